import PlainText
import SwiftExpressions

/// A guess prefers the state that shows most: loaded, with content, and with nothing wrong.
extension Evaluator {
  private static let unusualWords: Set = [
    "loading", "error", "errors", "empty", "failed", "failure", "disabled", "hidden", "hide", "syncing", "redacted",
    "presented", "presenting", "editing", "selected", "pressed", "focused", "accessibility", "pad", "catalyst", "mac",
    "landscape", "progress", "alert", "refreshing", "searching", "saving", "fetching", "notice", "warning", "none",
    "idle",
    "initial", "placeholder", "ghost", "offline", "unknown", "expanded", "debug", "banner", "negative",
  ]

  func guess(_ test: Expression, in scope: Scope) -> Bool {
    let holds = isLikely(test, in: scope)
    approximation?.note(guess: "`\(words(test, scope))` is taken as \(holds ? "true or present" : "false or nil")")
    return holds
  }

  func guess(matching pattern: Expression, in scope: Scope) -> Bool {
    declareUnknowns(of: pattern, in: scope)
    return guess(pattern, in: scope)
  }

  func guess(among cases: [Statement.Case], in scope: Scope) -> (position: Int, scope: Scope) {
    let position = cases.firstIndex { $0.patterns.contains { !isUnusual($0.pattern, in: scope) } } ?? cases.count - 1
    let (inner, patterns) = (self.scope(inside: scope), cases[position].patterns.map(\.pattern))
    for pattern in patterns { declareUnknowns(of: pattern, in: inner) }
    let chosen = patterns.first.map { "case " + words($0, scope) } ?? "default"
    approximation?.note(guess: "a `switch` is taken to choose `\(chosen)`")
    return (position, inner)
  }

  private func isLikely(_ test: Expression, in scope: Scope) -> Bool {
    switch test.form {
    case .prefix("!", let inner): return !isLikely(inner, in: scope)
    case .tuple(let items) where items.count == 1: return isLikely(items[0].value, in: scope)
    case .binary(let left, let sign, let right) where sign == "==" || sign == "!=":
      let isEqual =
        switch right.form {
        case .nil: isUnusual(left, in: scope)
        case .bool(let flag): isLikely(left, in: scope) == flag
        case .implicitMember(let name): ["phone", "compact", "fullColor", "loaded", "active"].contains(name)
        default: false
        }
      return isEqual == (sign == "==")
    case .binary(_, let sign, _): return sign.begins(with: ">") && !isUnusual(test, in: scope)
    default: return !isUnusual(test, in: scope)
    }
  }

  private func isUnusual(_ expression: Expression, in scope: Scope) -> Bool {
    let tokens = scope.unit.tokens
    let words = tokens.identifiers(in: expression.tokens.prefix(24)).flatMap { tokens.spelling(at: $0).identifierWords }
      .map(\.lowered)
    return words.contains(where: Self.unusualWords.contains) != words.contains("not")
  }

  private func declareUnknowns(of pattern: Expression, in scope: Scope) {
    let tokens = scope.unit.tokens
    for index in tokens.identifiers(in: pattern.tokens)
    where tokens.kind(at: index - 1) != .dot && tokens.kind(at: index + 1) != .dot {
      let name = tokens.spelling(at: index)
      scope.variables[name] = Scope.Variable(.unknown("`\(name)` is not known"), type: .foreign)
    }
  }
}

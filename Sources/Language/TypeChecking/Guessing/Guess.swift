import PlainText
import SwiftExpressions
import SwiftProgram

/// What a run that guesses takes a condition or a `switch` to do, if it turns out not to be known.
///
/// It goes by the words of the code, and prefers the state that shows most: loaded, with content, and with nothing wrong.
package final class Guess {
  private static let unusualWords: Set = [
    "accessibility", "alert", "banner", "catalyst", "debug", "disabled", "editing", "empty", "error", "errors",
    "expanded", "failed", "failure", "fetching", "focused", "ghost", "hidden", "hide", "idle", "initial", "landscape",
    "loading", "mac", "negative", "none", "notice", "offline", "pad", "placeholder", "presented", "presenting",
    "pressed", "progress", "redacted", "refreshing", "saving", "searching", "selected", "syncing", "unknown", "warning",
  ]
  private static let usualCases: Set = ["active", "compact", "fullColor", "loaded", "phone"]
  /// The start of a long condition says enough about it.
  private static let mostTokensRead = 24

  private let code: Expression
  private let file: SourceFile
  private let isCase: Bool

  /// - Parameter code: A test, the value that is unwrapped, or a pattern.
  init(about code: Expression, in file: SourceFile, isCase: Bool = false) {
    self.code = code
    self.file = file
    self.isCase = isCase
  }

  package private(set) lazy var holds = isLikely(code)

  /// What was guessed, as a sentence without its full stop.
  package var statement: Unknown {
    if let origin = file.hiddenOrigin { return Unknown("a condition in \(origin) is guessed") }
    let words = file.excerpt(code.tokens)
    let outcome = holds ? "true or present" : "false or nil"
    let text = isCase ? "a `switch` is taken to choose `\(words)`" : "`\(words)` is taken as \(outcome)"
    return Unknown(text, at: file.location(at: code.tokens.lowerBound))
  }

  private func isLikely(_ test: Expression) -> Bool {
    switch test.withoutParentheses.form {
    case .prefix("!", let inner): !isLikely(inner)
    case .binary(let left, "==", let right): isLikelyEqual(left, right)
    case .binary(let left, "!=", let right): !isLikelyEqual(left, right)
    case .binary(let left, "&&", let right): isLikely(left) && isLikely(right)
    case .binary(let left, "||", let right): isLikely(left) || isLikely(right)
    case .binary(_, let sign, _): sign.begins(with: ">") && !isUnusual(test)
    default: !isUnusual(test)
    }
  }

  private func isLikelyEqual(_ left: Expression, _ right: Expression) -> Bool {
    switch right.form {
    case .nil: isUnusual(left)
    case .bool(let flag): isLikely(left) == flag
    case .implicitMember(let name): Self.usualCases.contains(name)
    default: false
    }
  }

  private func isUnusual(_ expression: Expression) -> Bool {
    let names = file.tokens.identifiers(in: expression.tokens.prefix(Self.mostTokensRead))
    let words = names.flatMap { file.tokens.spelling(at: $0).identifierWords }.map(\.lowered)
    return words.contains(where: Self.unusualWords.contains) != words.contains("not")
  }
}

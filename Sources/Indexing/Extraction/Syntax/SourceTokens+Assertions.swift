import Containers
import PlainText
import SwiftOutline

extension SourceTokens {
  /// The first argument of a test's first snapshot assertion, then the values of the local variables that it needs.
  func snapshotArgument(in body: Range<Int>) -> [Range<Int>] {
    let assertion = body.first { index in
      guard kind(at: index + 1) == .openParen else { return false }
      let name = spelling(at: index)
      return name == "expect"
        || name.contains(text: "napshot") && (name.hasPrefix("assert") || name.contains(text: "erify"))
    }
    guard let argument = assertion.flatMap({ CallSyntax(named: $0, in: self) })?.arguments.first?.value else {
      return []
    }
    let locals = statements(in: body).filter { has("let", at: $0.lowerBound) || has("var", at: $0.lowerBound) }
    return following([argument], through: locals)
  }

  /// The ranges, then each `let` or `var` statement that they name, directly or through another.
  func following(_ ranges: [Range<Int>], through locals: [Range<Int>]) -> [Range<Int>] {
    var unused: [String: [Range<Int>]] = [:]
    for local in locals {
      let isBinding = has("let", at: local.lowerBound) || has("var", at: local.lowerBound)
      let pattern = local.lowerBound + (isBinding ? 1 : 0)
      for name in identifiers(in: pattern..<Swift.max(pattern, end(ofGroupAt: pattern))).map(spelling) {
        unused[name] = (isBinding ? [] : unused[name] ?? []) + [local]
      }
    }
    var found = ranges
    var next = 0
    while next < found.count, !unused.isEmpty {
      found += found[next].flatMap { isLabel(at: $0) ? [] : unused.removeValue(forKey: spelling(at: $0)) ?? [] }
      next += 1
    }
    return found.distinct(by: \.self)
  }

  /// Whether a string is given to an initialiser, as in `Card(title: "Error")`, under a label that is no name.
  func isContent(stringAt index: Int) -> Bool {
    if isLabel(at: index - 2), ["name", "named", "id", "identifier", "testName"].contains(spelling(at: index - 2)) {
      return false
    }
    var depth = 0
    // An initialiser with more before the string than this is not worth the search.
    for before in (Swift.max(0, index - 64)..<index).reversed() {
      switch self[before].kind {
      case .closeParen, .closeBracket, .closeBrace: depth += 1
      case .openParen, .openBracket, .openBrace:
        guard depth > 0 else {
          return self[before].kind == .openParen && isCapitalised(at: before - 1)
            && !spelling(at: before - 1).contains(text: "Verify")
        }
        depth -= 1
      default: break
      }
    }
    return false
  }
}

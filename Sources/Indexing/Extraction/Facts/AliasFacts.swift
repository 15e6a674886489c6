import SwiftOutline

/// A top-level type alias that gives a type another name, under which it may then be extended.
package struct AliasFacts: Sendable {
  package let name: String
  /// The last name of the type: `Order` for `Storage.Order`, and `Optional` for `Order?`.
  package let target: String

  static func all(in file: SwiftFile) -> [AliasFacts] {
    file.declarations.compactMap { declaration in
      guard declaration.kind == .typealias, declaration.parent == nil,
        let target = declaration.value.flatMap(file.tokens.lastName), target != declaration.name
      else { return nil }
      return AliasFacts(name: declaration.name, target: target)
    }
  }
}

extension SourceTokens {
  /// Returns nil for a function or a tuple, which cannot be extended.
  fileprivate func lastName(ofType range: Range<Int>) -> String? {
    guard let first = range.first, let last = range.last else { return nil }
    if kind(at: first) == .openParen { return nil }
    if has("?", at: last) { return "Optional" }
    if kind(at: first) == .openBracket { return positions(of: ":", in: range).isEmpty ? "Array" : "Dictionary" }
    return range.prefix { [.identifier, .dot].contains(kind(at: $0)) }.last.map(spelling)
  }
}

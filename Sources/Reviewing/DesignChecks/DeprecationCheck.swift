import Catalog
import Paths
import PlainText
import SwiftOutline

/// Finds the uses of components that are marked as deprecated. A baseline tells the new ones from the old.
struct DeprecationCheck {
  private let deprecated: [(name: String, isModifier: Bool, advice: String)]

  /// A name that another component shares does not tell which is used. Nor does a modifier's name of one word, such as
  /// `task`, which any type may have a method of.
  init(_ catalog: Catalog) {
    let byName = Dictionary(
      grouping: catalog.components.values.map(\.value).filter { $0.reference.role != nil }, by: \.name)
    deprecated = byName.compactMap { name, components in
      guard components.allSatisfy({ $0.reference.deprecation != nil || $0.status == "deprecated" }) else { return nil }
      let isModifier = name.first?.isLowercase == true
      guard !isModifier || name.contains(where: \.isUppercase) else { return nil }
      return (name, isModifier, components.first?.reference.deprecation?.nonEmpty ?? "use another component")
    }.sorted { $0.name < $1.name }
  }

  /// What is deprecated itself may go on using them, and so may their own previews.
  func findings(in text: [UInt8], at path: RepoPath) -> [Diagnostic] {
    let named = deprecated.filter { text.firstOffset(of: Array($0.name.utf8)) != nil }
    guard !named.isEmpty else { return [] }
    let outline = Outline(SourceText(text))
    let tokens = outline.tokens
    return named.flatMap { name, isModifier, advice in
      let parts = name.pieces(separatedBy: ".")
      let members = outline.membersOfProduct { declaration in
        let attributes = declaration.tokens.lowerBound..<declaration.keyword
        return declaration.name == name || declaration.name == parts.last
          || !tokens.positions(of: "deprecated", in: attributes).isEmpty
      }
      let uses = members.flatMap { tokens.identifiers(in: $0.tokens) }.filter { start in
        parts.indices.allSatisfy { tokens.spelling(at: start + 2 * $0) == parts[$0] }
          && (isModifier
            ? [.openParen, .openBrace].contains(tokens.kind(at: start + 1)) : tokens.kind(at: start - 1) != .dot)
      }
      return Set(uses.map(tokens.line(at:))).map {
        Diagnostic(.deprecatedComponent, file: path, line: $0, message: "`\(name)` is deprecated; \(advice)")
      }
    }
  }
}

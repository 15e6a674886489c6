import Catalog
import PlainText
import SwiftOutline

/// A declaration that looks like a design token. Only these are evaluated.
package struct DesignTokenCandidate: Sendable {
  /// Its place in the outline.
  package let index: Int
  /// The dotted name of its type; empty for a global.
  package let owner: String
  /// For an enum's case or a theme's instance, the property that gives its value.
  package var property: String?
  /// Nil when only its value can tell whether it is a colour, a font or no token.
  package let kind: DesignToken.Kind?
  package let isOfInstance: Bool
  package let documentation: String?
  /// Its value or its getter, on one line.
  package let source: String?

  private static let longestSource = 240

  static func all(in file: SwiftFile) -> [DesignTokenCandidate] {
    let types: [Int?] = file.declarations.indices.filter { file.declarations[$0].kind.hasMembers }
    return ([nil] + types).flatMap { DesignTokenHolder(at: $0, in: file)?.candidates ?? [] }.sorted {
      $0.index < $1.index
    }
  }

  init(_ index: Int, of owner: String, kind: DesignToken.Kind?, property: String? = nil, in file: SwiftFile) {
    let declaration = file.declarations[index]
    self.index = index
    self.owner = owner
    self.kind = kind
    self.property = property
    isOfInstance =
      declaration.kind == .variable && declaration.parent != nil && !declaration.modifiers.contains(.static)
    documentation = file.doc(of: declaration).markdown
    source = file.content(of: declaration).flatMap { range in
      let code = range.prefix(Self.longestSource).drop { file.tokens.has("return", at: $0) }
      let text = code.map {
        (file.tokens[$0].followsSpace || file.tokens[$0].startsLine ? " " : "")
          + file.tokens.text.string(file.tokens.bytes(of: $0..<$0 + 1))
      }.joined().trimmed
      return text.count > Self.longestSource ? text.prefix(Self.longestSource) + "…" : text.nonEmpty
    }
  }
}

import Catalog
import PlainText
import SwiftOutline

/// A declaration that looks like a design token. Only these are evaluated.
package struct DesignTokenCandidate: Sendable {
  /// The declaration's place in the file's outline.
  package let index: Int
  /// The dotted name of the type that declares it, which is empty for a global.
  package let owner: String
  /// For an enum's case or a theme's instance, this is the property that gives its value, such as `rawValue`.
  package var property: String?
  /// This is nil when only its value can tell whether it is a colour, a font or no token.
  package let kind: DesignToken.Kind?
  /// Whether it is a property of its type's instances, and not a static one.
  package let isOfInstance: Bool
  package let documentation: String?
  /// Its value or its getter, on one line.
  package let source: String?

  private static let longestSource = 240

  static func all(in file: SwiftFile) -> [DesignTokenCandidate] {
    let types = file.declarations.indices.filter { file.declarations[$0].kind.hasMembers }
    var found = DesignTokenHolder(typeAt: nil, in: file)?.candidates ?? []
    for index in types { found += DesignTokenHolder(typeAt: index, in: file)?.candidates ?? [] }
    return found.sorted { $0.index < $1.index }
  }

  init(_ index: Int, of owner: String, kind: DesignToken.Kind?, property: String? = nil, in file: SwiftFile) {
    let declaration = file.declarations[index]
    self.index = index
    self.owner = owner
    self.kind = kind
    self.property = property
    isOfInstance = declaration.isInstanceProperty
    documentation = file.doc(of: declaration).markdown
    source = file.content(of: declaration).flatMap { Self.oneLine(of: $0, in: file.tokens) }
  }

  private static func oneLine(of range: Range<Int>, in tokens: SourceTokens) -> String? {
    let code = range.prefix(longestSource).drop { tokens.has("return", at: $0) }
    let words = code.map { index in
      let space = tokens[index].followsSpace || tokens[index].startsLine ? " " : ""
      return space + tokens.text.string(tokens.bytes(of: index..<index + 1))
    }
    let text = words.joined().trimmed
    return text.count > longestSource ? text.prefix(longestSource) + "…" : text.nonEmpty
  }
}

extension Declaration {
  var isInstanceProperty: Bool { kind == .variable && parent != nil && !modifiers.contains(.static) }
}

import Catalog
import Evaluation
import PlainText
import SwiftOutline

/// A declaration that looks like a design token. Only these are evaluated.
package struct TokenCandidate: Sendable {
  /// Its place in the outline.
  package let index: Int
  /// The dotted name of its type; empty for a global.
  package let owner: String
  /// For an enum's case, the property that gives its value.
  package var property: String?
  /// Nil when only its value can tell whether it is a colour, a font or no token.
  package let kind: DesignToken.Kind?
  package let isOfInstance: Bool
  package let documentation: String?
  /// Its value or its getter, on one line.
  package let source: String?

  private static let kindsByType: [String: DesignToken.Kind] = [
    "Color": .color, "UIColor": .color, "NSColor": .color, "CGColor": .color, "#colorLiteral": .color, "Font": .font,
    "UIFont": .font, "NSFont": .font,
  ]
  private static let numberTypes: Set = ["CGFloat", "Double", "Float", "Int"]
  private static let paletteWords: Set = [
    "color", "colors", "colour", "colours", "palette", "theme", "font", "fonts", "typography", "tokens",
  ]
  private static let designWords: Set = ["design", "system", "theme", "tokens", "metrics", "dimensions"]
  private static let spacingWords: Set = [
    "spacing", "spacings", "space", "spaces", "padding", "paddings", "margin", "margins", "gap", "gutter",
  ]
  private static let radiusWords: Set = ["radius", "radii", "radiuses"]
  /// A type with such an ending keeps constants for itself, not for the team.
  private static let localEndings = [
    "View", "Controller", "Cell", "Row", "Model", "Screen", "Button", "Modifier", "Representable", "_Previews",
  ]
  private static let longestSource = 240

  static func all(in file: SwiftFile) -> [TokenCandidate] {
    var candidates: [TokenCandidate] = []
    for index in file.declarations.indices
    where file.declarations[index].kind == .variable || file.declarations[index].kind == .enumCase {
      let parent = file.declarations[index].parent
      guard
        parent == nil || file.declarations[index].modifiers.contains(.static)
          || mayHoldScale(file.declarations[parent ?? 0]),
        let owner = parent == nil ? "" : file.typeName(at: parent)?.withoutSystemModule
      else { continue }
      let declaration = file.declarations[index]
      let found =
        declaration.kind == .enumCase
        ? cases(at: index, of: owner, in: file) : variable(at: index, of: owner, in: file).map { [$0] } ?? []
      guard !found.isEmpty else { continue }
      let holders = sequence(first: declaration) { $0.parent.map { file.declarations[$0] } }
      guard !holders.contains(where: { $0.inherited.contains(where: isLocal) }) else { continue }
      if !file.isPrivate(declaration), !isLocal(owner), !file.doc(of: declaration).isHidden { candidates += found }
    }
    return candidates
  }

  private init(_ index: Int, of owner: String, kind: DesignToken.Kind?, property: String? = nil, in file: SwiftFile) {
    let declaration = file.declarations[index]
    (self.index, self.owner, self.kind, self.property) = (index, owner, kind, property)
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

  /// A quick test, since it is put to every property: whether a type's instances or cases may be tokens.
  private static func mayHoldScale(_ type: Declaration) -> Bool {
    func sounds(_ name: String) -> Bool {
      name.contains(text: "Colo") || name.contains(text: "Palette") || name.contains(text: "Theme")
        || name.contains(text: "Spac")
        || name.contains(text: "Radi") || name.contains(text: "Font") || name.contains(text: "Typography")
        || name.contains(text: "Padding")
    }
    return type.kind != .protocol && (sounds(type.name) || type.inherited.contains(where: sounds))
  }

  private static func variable(at index: Int, of owner: String, in file: SwiftFile) -> TokenCandidate? {
    let declaration = file.declarations[index]
    guard let content = file.content(of: declaration),
      declaration.parent.map({ file.declarations[$0].kind }) != .protocol
    else { return nil }
    let written = declaration.type.map { typeName(in: $0, of: file.tokens) }
    let isOfInstance = declaration.parent != nil && !declaration.modifiers.contains(.static)
    let first = file.tokens.has("SwiftUI", at: content.lowerBound) ? content.lowerBound + 2 : content.lowerBound
    if let kind = written.flatMap({ kindsByType[$0] }) {
      guard !isOfInstance || kindsByType[owner] == nil else { return nil }
      return TokenCandidate(index, of: owner, kind: isOfInstance ? nil : kind, in: file)
    }
    guard file.tokens.kind(at: first) != .stringStart, !file.tokens.spelling(at: first).ends(with: "Insets"),
      written.map(numberTypes.contains) != false
    else { return nil }
    if written == nil, let kind = kindsByType[file.tokens.spelling(at: first)] {
      // `Color("Ink")` is a colour even when its value is unknown. `Color.red.gradient` may be anything.
      let isSure = kindsByType[owner] != nil || file.tokens.end(ofGroupAt: first + 1) == content.upperBound
      return TokenCandidate(index, of: owner, kind: isSure && !isOfInstance ? kind : nil, in: file)
    }
    if written == nil, !isOfInstance, let kind = kindsByType[owner], file.tokens.kind(at: first) == .identifier {
      return TokenCandidate(index, of: owner, kind: file.tokens.isCapitalised(at: first) ? nil : kind, in: file)
    }
    guard !isOfInstance, !owner.isEmpty else { return nil }
    let isDesign = numberTypes.contains(owner) || owner.pieces(separatedBy: ".").contains(where: isDesignSystem)
    if let kind = lengthKind(named: owner.pieces(separatedBy: ".").last ?? "", byLastWord: true)
      ?? (isDesign ? lengthKind(named: declaration.name, byLastWord: false) : nil)
    {
      return TokenCandidate(index, of: owner, kind: kind, in: file)
    }
    return written == nil && file.tokens.kind(at: first) != .number && owner.holds(paletteWords)
      ? TokenCandidate(index, of: owner, kind: nil, in: file) : nil
  }

  /// `Spacing.small.rawValue`, or `Palette.red.color`.
  private static func cases(at index: Int, of owner: String, in file: SwiftFile) -> [TokenCandidate] {
    guard file.declarations[index].parameters == nil, let name = owner.pieces(separatedBy: ".").last else { return [] }
    let length = lengthKind(named: name, byLastWord: true)
    if let length, file.declarations[index].value != nil {
      return [TokenCandidate(index, of: owner, kind: length, property: "rawValue", in: file)]
    }
    let members = file.variables(of: owner).filter { member in
      guard member.kind == .variable, member.modifiers.isDisjoint(with: [.static, .private]), let type = member.type
      else { return false }
      let written = typeName(in: type, of: file.tokens)
      return length == nil ? kindsByType[written] != nil : numberTypes.contains(written)
    }
    return length == nil && !name.holds(paletteWords)
      ? [] : members.map { TokenCandidate(index, of: owner, kind: length, property: $0.name, in: file) }
  }

  private static func lengthKind(named name: String, byLastWord: Bool) -> DesignToken.Kind? {
    let all = name.identifierWords.map { $0.lowered.filter(\.isLetter) }.filter {
      !["", "tokens", "token", "scale", "values"].contains($0)
    }
    let words = byLastWord ? Array(all.suffix(1)) : all
    return !radiusWords.isDisjoint(with: words) ? .radius : !spacingWords.isDisjoint(with: words) ? .spacing : nil
  }

  /// `Color` for `SwiftUI.Color?`. Empty for what is not one name.
  private static func typeName(in range: Range<Int>, of tokens: Tokens) -> String {
    let names = range.filter { !tokens.has("?", at: $0) && !tokens.has("!", at: $0) }
    return names.count == 1 || names.count == 3 && tokens.kind(at: names[1]) == .dot
      ? names.last.map(tokens.spelling) ?? "" : ""
  }

  private static func isLocal(_ owner: String) -> Bool {
    let parts = owner.pieces(separatedBy: ".")
    return parts.contains { part in localEndings.contains(where: part.ends) }
      || parts.count > 1 && ["Constants", "Constant", "Defaults", "Layout"].contains(parts.last ?? "")
        && !parts.contains(where: isDesignSystem)
  }

  private static func isDesignSystem(_ name: String) -> Bool {
    designWords.contains(name.identifierWords.last?.lowered ?? "")
  }
}

extension String {
  fileprivate func holds(_ words: Set<String>) -> Bool { identifierWords.contains { words.contains($0.lowered) } }
}

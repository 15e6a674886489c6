import Catalog
import Evaluation
import PlainText
import SwiftOutline

/// A type, an extension or a file's top level, and what its name says of its members.
struct DesignTokenHolder {
  private static let kindsByType: [String: DesignToken.Kind] = [
    "Color": .color, "UIColor": .color, "NSColor": .color, "CGColor": .color, "#colorLiteral": .color, "Font": .font,
    "UIFont": .font, "NSFont": .font,
  ]
  private static let numberTypes: Set = ["CGFloat", "Double", "Float", "Int"]
  private static let paletteWords: Set = [
    "color", "colors", "colour", "colours", "palette", "theme", "font", "fonts", "typography", "tokens", "brand",
  ]
  private static let designWords: Set = ["design", "system", "theme", "tokens", "metrics", "dimensions"]
  private static let spacingWords: Set = [
    "spacing", "spacings", "space", "spaces", "padding", "paddings", "margin", "margins", "gap", "gutter", "insets",
  ]
  private static let radiusWords: Set = ["radius", "radii", "radiuses", "corner", "corners"]
  /// A type with such an ending keeps constants for itself, not for the team.
  private static let localEndings = [
    "View", "Controller", "Cell", "Row", "Model", "Screen", "Button", "Modifier", "Representable", "Shape", "_Previews",
  ]

  private let file: SwiftFile
  private let name: String
  private let members: [Int]
  /// What each number in it is.
  private let length: DesignToken.Kind?
  /// Whether a number's own name may say that.
  private let isDesignSystem: Bool
  private let isPalette: Bool

  /// Nil for most types, and quickly.
  init?(at index: Int?, in file: SwiftFile) {
    let isOfInstances = index.map { Self.mayHoldScale(file.declarations[$0]) } ?? true
    members = file.outline.children(of: index).filter { member in
      let kind = file.declarations[member].kind
      let modifiers = file.declarations[member].modifiers
      return (kind == .variable || kind == .enumCase) && !modifiers.contains(.private)
        && (isOfInstances || modifiers.contains(.static))
    }
    guard let first = members.first, !file.isPrivate(file.declarations[first]),
      index.map({ file.declarations[$0].kind }) != .protocol,
      let name = index == nil ? "" : file.typeName(at: index)?.withoutSystemModule
    else { return nil }
    let parts = name.pieces(separatedBy: ".")
    let outer = sequence(first: first) { file.declarations[$0].parent }.flatMap { file.declarations[$0].inherited }
    guard !(parts + outer).contains(where: { part in Self.localEndings.contains(where: part.ends) }) else { return nil }
    let words = parts.map { $0.identifierWords.map(\.lowered) }
    isDesignSystem =
      Self.numberTypes.contains(name) || ["Layout", "Constants", "DS"].contains(name)
      || words.contains { Self.designWords.contains($0.last ?? "") }
    guard isDesignSystem || parts.count < 2 || !["Constants", "Constant", "Defaults", "Layout"].contains(parts.last)
    else { return nil }
    self.file = file
    self.name = name
    length = Self.lengthKind(
      of: words.last?.filter { !["tokens", "token", "scale", "values"].contains($0) }.suffix(1) ?? [])
    isPalette = !Self.paletteWords.isDisjoint(with: words.joined()) || name.ends(with: "TextStyle")
  }

  var candidates: [DesignTokenCandidate] {
    let properties = isPalette || length != nil ? self.properties : []
    var names: Set<String> = []
    return members.flatMap { index -> [DesignTokenCandidate] in
      let declaration = file.declarations[index]
      let found =
        declaration.kind == .enumCase || !properties.isEmpty && isOwnInstance(declaration)
        ? candidates(inValueAt: index, properties) : variable(at: index, after: names).map { [$0] } ?? []
      guard !found.isEmpty else { return [] }
      names.insert(declaration.name)
      return file.doc(of: declaration).isHidden ? [] : found
    }
  }

  /// Whether a type's instances or cases may be tokens.
  private static func mayHoldScale(_ type: Declaration) -> Bool {
    let stems: [StaticString] = [
      "Colo", "Palette", "Theme", "Spac", "Radi", "Font", "Typography", "Padding", "Corner", "Brand", "TextStyle",
    ]
    func sounds(_ name: String) -> Bool { stems.contains(where: name.contains(text:)) }
    return sounds(type.name) || type.inherited.contains(where: sounds)
  }

  private static func lengthKind(of words: some Sequence<String>) -> DesignToken.Kind? {
    let words = words.map { String(utf8: $0.utf8.prefix { !$0.isDigit }) }
    return !radiusWords.isDisjoint(with: words) ? .radius : !spacingWords.isDisjoint(with: words) ? .spacing : nil
  }

  private func variable(at index: Int, after earlier: Set<String>) -> DesignTokenCandidate? {
    let declaration = file.declarations[index]
    let tokens = file.tokens
    guard let content = file.content(of: declaration) else { return nil }
    let first = tokens.has("SwiftUI", at: content.lowerBound) ? content.lowerBound + 2 : content.lowerBound
    guard tokens.kind(at: first) != .stringStart else { return nil }
    let written = declaration.type.map(typeName)
    let opener = tokens.spelling(at: first)
    let isOfInstance = declaration.parent != nil && !declaration.modifiers.contains(.static)
    let ownKind = Self.kindsByType[name == "ShapeStyle" ? ownType : name]
    func candidate(_ kind: DesignToken.Kind?) -> DesignTokenCandidate? {
      // An instance of `Color` itself, as in `var lighter: Color`, cannot be made.
      isOfInstance && ownKind != nil
        ? nil : DesignTokenCandidate(index, of: name, kind: kind, in: file)
    }
    if let kind = written.flatMap({ Self.kindsByType[$0] }) { return candidate(kind) }
    guard !opener.ends(with: "Insets"), written.map(Self.numberTypes.contains) != false else { return nil }
    if written == nil, let kind = Self.kindsByType[opener] {
      // `Color("Ink")` is a colour even when its value is unknown. `Color.red.gradient` may be anything.
      return candidate(ownKind != nil || tokens.end(ofGroupAt: first + 1) == content.upperBound ? kind : nil)
    }
    if written == nil, ownKind != nil, tokens.kind(at: first) == .identifier {
      return candidate(tokens.isCapitalised(at: first) && tokens.kind(at: first + 1) != .dot ? nil : ownKind)
    }
    guard !isOfInstance || length != nil && declaration.value != nil else { return nil }
    if let kind = length
      ?? (isDesignSystem ? Self.lengthKind(of: declaration.name.identifierWords.map(\.lowered)) : nil)
    {
      return candidate(kind)
    }
    return written == nil && tokens.kind(at: first) != .number && (isPalette || earlier.contains(opener))
      ? candidate(nil) : nil
  }

  /// `Spacing.small.rawValue`, `Palette.red.color` or `Theme.night.ink`.
  private func candidates(inValueAt index: Int, _ properties: [String]) -> [DesignTokenCandidate] {
    guard file.declarations[index].parameters == nil else { return [] }
    let chosen =
      length != nil && file.declarations[index].kind == .enumCase && file.declarations[index].value != nil
      ? ["rawValue"] : properties
    return chosen.map { DesignTokenCandidate(index, of: name, kind: length, property: $0, in: file) }
  }

  /// As in `static let night = Theme(ink: .white)`.
  private func isOwnInstance(_ declaration: Declaration) -> Bool {
    let written = declaration.type.map(typeName) ?? declaration.value.map { file.tokens.spelling(at: $0.lowerBound) }
    return declaration.modifiers.contains(.static) && Self.kindsByType[ownType] == nil
      && (written == ownType || written == "Self")
  }

  private var ownType: String { name == "ShapeStyle" ? "Color" : name.pieces(separatedBy: ".").last ?? "" }

  /// Those of an instance that may be tokens.
  private var properties: [String] {
    file.members(of: name).filter { member in
      guard member.kind == .variable, member.modifiers.isDisjoint(with: [.static, .private]),
        let written = member.type.map(typeName)
      else { return false }
      return length == nil ? isPalette && Self.kindsByType[written] != nil : Self.numberTypes.contains(written)
    }.map(\.name)
  }

  /// `Color` for `SwiftUI.Color?`. Empty for what is not one name.
  private func typeName(in range: Range<Int>) -> String {
    let names = range.filter { !file.tokens.has("?", at: $0) && !file.tokens.has("!", at: $0) }
    if names.count == 1, file.tokens.has("Self", at: names[0]) { return ownType }
    return names.count == 1 || names.count == 3 && file.tokens.kind(at: names[1]) == .dot
      ? names.last.map(file.tokens.spelling) ?? "" : ""
  }
}

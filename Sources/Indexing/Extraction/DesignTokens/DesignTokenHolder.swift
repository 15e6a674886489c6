import Catalog
import PlainText
import SwiftOutline

/// A type, an extension or a file's top level, whose members may be design tokens.
///
/// Its name says what to expect: the numbers in `enum Spacing` are spacings, and the members of `Palette` are colours.
struct DesignTokenHolder {
  private static let kindsByType: [String: DesignToken.Kind] = [
    "Color": .color, "UIColor": .color, "NSColor": .color, "CGColor": .color, "#colorLiteral": .color, "Font": .font,
    "UIFont": .font, "NSFont": .font,
  ]
  private static let numberTypes: Set = ["CGFloat", "Double", "Float", "Int"]
  private static let paletteWords: Set = [
    "color", "colors", "colour", "colours", "palette", "theme", "font", "fonts", "typography", "tokens", "brand",
  ]
  private static let designWords: Set = [
    "design", "system", "theme", "tokens", "metrics", "dimensions", "size", "sizes",
  ]
  private static let spacingWords: Set = [
    "spacing", "spacings", "space", "spaces", "padding", "paddings", "margin", "margins", "gap", "gutter", "insets",
  ]
  private static let radiusWords: Set = ["radius", "radii", "radiuses", "corner", "corners"]
  /// A type with such an ending keeps constants for itself, not for the team.
  private static let localEndings = [
    "View", "Controller", "Cell", "Row", "Model", "Screen", "Button", "Modifier", "Representable", "Shape", "_Previews",
  ]
  /// A type with such a name is the design system's at the top level.
  private static let designSystemNames = ["Layout", "Constants", "DS", "StyleDictionary"]
  /// A type with such a name, nested in another, keeps constants for that one.
  private static let localNames = ["Constants", "Constant", "Defaults", "Layout"]
  /// These words say nothing of what a type holds: `SpacingTokens` is read as `Spacing`.
  private static let fillerWords = ["tokens", "token", "scale", "values"]
  /// A type whose name has one of these in it may have design tokens as its instances or its cases.
  private static let scaleStems: [StaticString] = [
    "Colo", "Palette", "Theme", "Spac", "Radi", "Font", "Typography", "Padding", "Corner", "Brand", "TextStyle",
  ]

  private let file: SwiftFile
  /// The type's dotted name, which is empty for the top level.
  private let name: String
  /// The variables and cases that may be tokens, by their place in the outline.
  private let members: [Int]
  /// What each number in the type is, if the type's name says so, as `Spacing` and `CornerRadius` do.
  private let lengthKind: DesignToken.Kind?
  /// Whether a number's own name may say what it is, as in `Metrics.cardPadding`.
  private let isDesignSystem: Bool
  /// Whether the type's name promises colours or fonts.
  private let isPalette: Bool

  /// This fails for most types, and quickly.
  ///
  /// - Parameter index: Nil stands for the file's top level.
  init?(typeAt index: Int?, in file: SwiftFile) {
    members = Self.possibleMembers(ofTypeAt: index, in: file)
    guard let first = members.first, !file.isPrivate(file.declarations[first]) else { return nil }
    if let index, file.declarations[index].kind == .protocol { return nil }
    guard let name = index == nil ? "" : file.typeName(at: index)?.withoutSystemModule else { return nil }

    let parts = name.pieces(separatedBy: ".")
    let enclosing = sequence(first: first) { file.declarations[$0].parent }
    let supertypes = enclosing.flatMap { file.declarations[$0].inherited }
    guard !(parts + supertypes).contains(where: Self.hasLocalEnding) else { return nil }

    let wordsByPart = parts.map { $0.identifierWords.map(\.lowered) }
    let endsInDesignWord = wordsByPart.contains { Self.designWords.contains($0.last ?? "") }
    isDesignSystem = Self.numberTypes.contains(name) || Self.designSystemNames.contains(name) || endsInDesignWord
    let holdsLocalConstants = parts.count > 1 && Self.localNames.contains(parts.last ?? "")
    guard isDesignSystem || !holdsLocalConstants else { return nil }

    self.file = file
    self.name = name
    let lastWord = wordsByPart.last?.last { !Self.fillerWords.contains($0) }
    lengthKind = lastWord.flatMap { Self.lengthKind(of: [$0]) }
    isPalette = !Self.paletteWords.isDisjoint(with: wordsByPart.joined()) || name.ends(with: "TextStyle")
  }

  var candidates: [DesignTokenCandidate] {
    let properties = isPalette || lengthKind != nil ? tokenProperties : []
    var earlierNames: Set<String> = []
    return members.flatMap { index -> [DesignTokenCandidate] in
      let declaration = file.declarations[index]
      let isValueOfType = declaration.kind == .enumCase || (!properties.isEmpty && isOwnInstance(declaration))
      let found: [DesignTokenCandidate] =
        if isValueOfType {
          candidates(inValueAt: index, properties)
        } else {
          variable(at: index, after: earlierNames).map { [$0] } ?? []
        }
      guard !found.isEmpty else { return [] }
      earlierNames.insert(declaration.name)
      return file.doc(of: declaration).isHidden ? [] : found
    }
  }

  private static func possibleMembers(ofTypeAt index: Int?, in file: SwiftFile) -> [Int] {
    let needsStatic = index.map { !mayHoldScale(file.declarations[$0]) } ?? false
    return file.outline.children(of: index).filter { member in
      let kind = file.declarations[member].kind
      let modifiers = file.declarations[member].modifiers
      guard kind == .variable || kind == .enumCase, !modifiers.contains(.private) else { return false }
      return !needsStatic || modifiers.contains(.static)
    }
  }

  /// Whether a type's instances or cases may be tokens.
  static func mayHoldScale(_ type: Declaration) -> Bool {
    func hasStem(_ name: String) -> Bool { scaleStems.contains(where: name.contains(text:)) }
    return hasStem(type.name) || type.inherited.contains(where: hasStem)
  }

  private static func hasLocalEnding(_ name: String) -> Bool { localEndings.contains(where: name.ends) }

  /// Digits at the end of a word do not count, so `spacing16` is a spacing.
  private static func lengthKind(of words: [String]) -> DesignToken.Kind? {
    let stems = words.map { String(utf8: $0.utf8.prefix { !$0.isDigit }) }
    if !radiusWords.isDisjoint(with: stems) { return .radius }
    return spacingWords.isDisjoint(with: stems) ? nil : .spacing
  }

  /// Judges a variable by its written type, by how its value starts, and by the names around it, in that order.
  ///
  /// - Parameter earlier: The names of the candidates above it. A value that starts with one is likely an alias.
  private func variable(at index: Int, after earlier: Set<String>) -> DesignTokenCandidate? {
    let declaration = file.declarations[index]
    let tokens = file.tokens
    guard let content = file.content(of: declaration) else { return nil }
    let first = tokens.has("SwiftUI", at: content.lowerBound) ? content.lowerBound + 2 : content.lowerBound
    guard tokens.kind(at: first) != .stringStart else { return nil }
    // This is set in an extension of a colour or font type.
    let ownKind = Self.kindsByType[name == "ShapeStyle" ? ownType : name]
    // An instance of `Color` itself, as in `var lighter: Color`, cannot be made.
    if declaration.isInstanceProperty, ownKind != nil { return nil }
    func candidate(_ kind: DesignToken.Kind?) -> DesignTokenCandidate {
      DesignTokenCandidate(index, of: name, kind: kind, in: file)
    }

    let writtenType = declaration.type.map(typeName)
    if let writtenType {
      if let kind = Self.kindsByType[writtenType] { return candidate(kind) }
      guard Self.numberTypes.contains(writtenType) else { return nil }
    }
    let firstWord = tokens.spelling(at: first)
    guard !firstWord.ends(with: "Insets") else { return nil }
    if writtenType == nil, let kind = Self.kindsByType[firstWord] {
      // `Color("Ink")` is a colour even when its value is unknown. `Color.red.gradient` may be anything.
      let isOneCall = tokens.end(ofGroupAt: first + 1) == content.upperBound
      return candidate(ownKind != nil || isOneCall ? kind : nil)
    }
    if writtenType == nil, ownKind != nil, tokens.kind(at: first) == .identifier {
      let makesOtherType = tokens.isCapitalised(at: first) && tokens.kind(at: first + 1) != .dot
      return candidate(makesOtherType ? nil : ownKind)
    }

    let isStoredLength = lengthKind != nil && declaration.value != nil
    guard !declaration.isInstanceProperty || isStoredLength else { return nil }
    if let kind = lengthKind(ofMember: declaration.name) { return candidate(kind) }
    guard writtenType == nil, tokens.kind(at: first) != .number else { return nil }
    return isPalette || earlier.contains(firstWord) ? candidate(nil) : nil
  }

  private func lengthKind(ofMember name: String) -> DesignToken.Kind? {
    if let lengthKind { return lengthKind }
    return isDesignSystem ? Self.lengthKind(of: name.identifierWords.map(\.lowered)) : nil
  }

  /// The tokens inside one case or instance of the type: `Spacing.small.rawValue`, `Palette.red.color` or
  /// `Theme.night.ink`.
  private func candidates(inValueAt index: Int, _ properties: [String]) -> [DesignTokenCandidate] {
    let declaration = file.declarations[index]
    guard declaration.parameters == nil else { return [] }
    let hasRawLength = lengthKind != nil && declaration.kind == .enumCase && declaration.value != nil
    let chosen = hasRawLength ? ["rawValue"] : properties
    return chosen.map { DesignTokenCandidate(index, of: name, kind: lengthKind, property: $0, in: file) }
  }

  /// Whether a member is an instance of its own type, as in `static let night = Theme(ink: .white)`.
  private func isOwnInstance(_ declaration: Declaration) -> Bool {
    guard declaration.modifiers.contains(.static), Self.kindsByType[ownType] == nil else { return false }
    let written = declaration.type.map(typeName) ?? declaration.value.map { file.tokens.spelling(at: $0.lowerBound) }
    return written == ownType || written == "Self"
  }

  /// What `Self` means here. An extension of `ShapeStyle` is taken to be `where Self == Color`.
  private var ownType: String { name == "ShapeStyle" ? "Color" : name.pieces(separatedBy: ".").last ?? "" }

  /// The properties of an instance that may be tokens.
  private var tokenProperties: [String] {
    file.members(of: name).filter { member in
      guard member.kind == .variable, member.modifiers.isDisjoint(with: [.static, .private]),
        let written = member.type.map(typeName)
      else { return false }
      if lengthKind != nil { return Self.numberTypes.contains(written) }
      return isPalette && Self.kindsByType[written] != nil
    }.map(\.name)
  }

  /// `SwiftUI.Color?` gives `Color`. A type that is not one name, such as `[Color]`, gives an empty string.
  private func typeName(in range: Range<Int>) -> String {
    let tokens = file.tokens
    let parts = range.filter { !tokens.has("?", at: $0) && !tokens.has("!", at: $0) }
    guard let last = parts.last else { return "" }
    if parts.count == 1 { return tokens.has("Self", at: last) ? ownType : tokens.spelling(at: last) }
    let isQualified = parts.count == 3 && tokens.kind(at: parts[1]) == .dot
    return isQualified ? tokens.spelling(at: last) : ""
  }
}

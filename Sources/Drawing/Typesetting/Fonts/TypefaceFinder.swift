import Containers

/// Finds the typeface for a font's name, among the repository's files and then among the fonts that come with iOS.
struct TypefaceFinder {
  /// A face holds a copy of its file, so few are kept.
  private static let customFaces = Memo<String, Face?>(capacity: 32)
  /// The first word that a name contains counts, so `SemiBold` comes before `Bold`.
  private static let weightWords: KeyValuePairs<String, Int> = [
    "Thin": 100, "ExtraLight": 200, "UltraLight": 200, "Light": 300, "Medium": 500, "SemiBold": 600, "Semibold": 600,
    "DemiBold": 600, "ExtraBold": 800, "Bold": 700, "Heavy": 800, "Black": 900, "W6": 600,
  ]

  let customFont: (String) -> FontData?
  let installed: InstalledFonts

  /// This is nil for the system font, and for a name that is not known.
  func namedTypeface(for font: FontRequest) -> Typeface? {
    guard let name = font.name else { return nil }
    var styled = font
    if font.weight == 400 { styled.weight = Self.weightWords.first { name.contains($0.key) }?.value ?? 400 }
    styled.isItalic = font.isItalic || name.contains("Italic") || name.contains("Oblique")
    let isRestyled = font.weight != 400 || font.isItalic
    let names = (isRestyled ? Self.siblings(of: name, for: styled) : []) + [name]
    guard let face = names.lazy.compactMap({ customFace(named: $0, weight: styled.weight) }).first else {
      return StandIn.typeface(named: name, for: styled)
    }
    return Typeface(
      font: styled, source: .custom(face), widths: .own(stretch: 1), metrics: face.metrics.scaled(by: font.size))
  }

  /// Gives the usual names of the faces of one family that are near a weight, the nearest first.
  private static func siblings(of name: String, for font: FontRequest) -> [String] {
    let family = name.prefix { $0 != "-" }.filter { $0 != " " }
    let words = [(key: "", value: 400)] + Array(weightWords)
    let near = words.filter { abs($0.value - font.weight) <= 100 }
    let ordered = near.sorted { abs($0.value - font.weight) < abs($1.value - font.weight) }
    return ordered.map { "\(family)-\($0.key)\(font.isItalic ? "Italic" : "")" }
  }

  private func customFace(named name: String, weight: Int) -> Face? {
    guard let file = customFont(name) else { return nil }
    let key = "\(file.key)@\(weight)"
    return Self.customFaces.value(for: key) { file.bytes().flatMap { Face(key: key, bytes: $0, weight: weight) } }
  }
}

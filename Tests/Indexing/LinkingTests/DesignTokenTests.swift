import Catalog
import Linking
import Testing

private let palette = """
  import SwiftUI
  extension Color {
    static let brand = Color.shade(60)
    static let link = brand.opacity(0.5)
    private static let secret = Color.red
    static func shade(_ number: Int) -> Color { Color("Purple\\(number)") }
  }
  """
private let setPath = "App/Colours.xcassets/Purple60.colorset/Contents.json"

private func colourSet(red: String) -> String {
  #"{"colors": [{"color": {"components": {"red": "\#(red)", "green": "0", "blue": "0"}}}]}"#
}

extension Catalog {
  fileprivate var values: [String] {
    orderedDesignTokens.map { token in
      switch token.value {
      case .colour(let colour, let chain, _): ([token.name, colour.light.hex] + chain).joined(separator: " ")
      case .length(let points): "\(token.name) \(token.kind) \(points)"
      case .unknown: "\(token.name) unknown"
      case .font, .image: "\(token.name) \(token.kind)"
      }
    }
  }
}

@Test(arguments: [
  ("enum Spacing { static let small: CGFloat = 4 * 2 }", ["Spacing.small spacing 8.0"]),
  ("enum CornerRadius: CGFloat { case card = 12 }", ["CornerRadius.card.rawValue radius 12.0"]),
  (
    "extension CGFloat { static let cardPadding = 3.0; static let width: CGFloat = 9 }",
    ["CGFloat.cardPadding spacing 3.0"]
  ),
  ("struct NightTheme { var ink: Color = .white; var name = \"\" }", ["NightTheme().ink #FFFFFFFF Color.white"]),
  ("enum Palette { case ink; var color: Color { .black } }", ["Palette.ink.color #000000FF Color.black"]),
  ("extension ShapeStyle where Self == Color { static var ink: Color { Library.ink } }", ["Color.ink unknown"]),
  ("extension Font { static let lead = Font.system(size: 20) }", ["Font.lead font"]),
  ("#if os(macOS)\nlet ink = Color.white\n#else\nlet ink = Color.black\n#endif", ["ink #000000FF Color.black"]),
  ("struct Card: View { static let fill = Color.red; enum Spacing { static let top = 4.0 } }", []),
  (
    "extension Color { static let a: Self = .black; static let b = Library.ink }",
    ["Color.a #000000FF Color.black", "Color.b unknown"]
  ),
  ("struct Theme { let ink: Color; static let night = Theme(ink: .white) }", ["Theme.night.ink #FFFFFFFF Color.white"]),
  ("class DayTheme { var ink: UIColor = .black }", ["DayTheme().ink #000000FF UIColor.black"]),
  ("struct SpacingTokens { let small: CGFloat = 4 }", ["SpacingTokens().small spacing 4.0"]),
  ("enum Layout { static let cornerRadius = 6.0; static let width = 9.0 }", ["Layout.cornerRadius radius 6.0"]),
  (
    "enum Look { static let a = Color.black; static let b = a }",
    ["Look.a #000000FF Color.black", "Look.b #000000FF Look.a Color.black"]
  ),
  ("enum Form { enum Constants { static let fill = Color.red } }", []),
  ("class MaterialDesignIcons { static let radiusIcon = MaterialDesignIcons() }", []),
  ("/// storyshelf: hide\nlet ink = Color.black", []),
])
func whatCountsAsAToken(code: String, expected: [String]) throws {
  #expect(try catalog(["App/Tokens.swift": "import SwiftUI\n" + code]).values == expected)
}

@Test func aSaveEvaluatesOnlyWhatReadIt() throws {
  var files = [
    "App/Palette.swift": palette, setPath: colourSet(red: "0x80"),
    "App/Spacing.swift": "enum Spacing { static let small = 4.0 }",
    "App/Card.swift": view("Card", body: "Color.link"),
  ]
  let linker = try Linker(files)
  #expect(
    linker.catalog.values == [
      "Color.brand #800000FF Purple60", "Color.link #80000080 Color.brand Purple60", "Spacing.small spacing 4.0",
      "Purple60 #800000FF",
    ])
  let saves: [(path: String, text: String?, evaluated: Int, first: String)] = [
    ("App/Card.swift", view("Card", body: "Color.brand.padding(Spacing.small)"), 0, "Color.brand #800000FF Purple60"),
    (setPath, colourSet(red: "0xFF"), 2, "Color.brand #FF0000FF Purple60"), (setPath, nil, 2, "Color.brand unknown"),
    (setPath, colourSet(red: "0x01"), 2, "Color.brand #010000FF Purple60"),
    ("App/Palette.swift", nil, 1, "Spacing.small spacing 4.0"),
    ("App/Palette.swift", palette, 1, "Color.brand #010000FF Purple60"),
    ("App/Card.swift", nil, 0, "Color.brand #010000FF Purple60"),
  ]
  for save in saves {
    files[save.path] = save.text
    linker.save([save.path: save.text])
    #expect(linker.work.filesEvaluated == save.evaluated, "\(save.path)")
    #expect(linker.catalog.values.first == save.first)
    #expect(try linker.catalog == catalog(files))
  }
}

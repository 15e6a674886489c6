import Catalog
import Interpreter
import Styles

/// SwiftUI's `Font`.
enum SwiftUIFonts {
  private static let styles = TextStyle.allCases.map(\.rawValue)

  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct Font: Hashable", module: "SwiftUI",
      factories + modifiers + [
        .source("enum TextStyle { case \(styles.joined(separator: ", ")) }"),
        .source("enum Weight { case \(DesignToken.Font.weights.keys.sorted().joined(separator: ", ")) }"),
        .source("enum Design { case `default`, serif, rounded, monospaced }"),
        .source("enum Leading { case standard, tight, loose }"),
        .source(styles.map { "static var \($0): Font { system(.\($0)) }" }.joined(separator: "\n")),
      ])
  ]

  private static let factories: [LibraryTable.Entry] = [
    .native("init(_ font: UIFont)") { $0[0] },
    .native("static func system(_ style: TextStyle, design: Design? = nil, weight: Weight? = nil) -> Font") { call in
      var font = try call.font(ofStyleAt: 0)
      font.design = try call.design(1)
      font.weight = try call.weight(2) ?? font.weight
      return .wrapping(font)
    },
    .native("static func system(size: CGFloat, weight: Weight? = nil, design: Design? = nil) -> Font") { call in
      var font = DesignToken.Font(size: try call[0].asFinite)
      font.weight = try call.weight(1) ?? font.weight
      font.design = try call.design(2)
      return .wrapping(font)
    },
    .native("static func custom(_ name: String, size: CGFloat, relativeTo style: TextStyle = .body) -> Font") { call in
      var font = DesignToken.Font(size: try call[1].asFinite, name: try call[0].asString)
      font.textStyle = try call.font(ofStyleAt: 2).textStyle
      return .wrapping(font)
    },
    .native("static func custom(_ name: String, fixedSize: CGFloat) -> Font") { call in
      .wrapping(DesignToken.Font(size: try call[1].asFinite, name: try call[0].asString))
    },
  ]

  private static let modifiers: [LibraryTable.Entry] = [
    .changingFont("func weight(_ weight: Weight) -> Font") { $0.weight = try $1.weight(0) },
    .changingFont("func italic() -> Font") { font, _ in font.isItalic = true },
    .changingFont("func monospaced() -> Font") { font, _ in font.design = "monospaced" },
    .source(
      """
      func bold() -> Font { weight(.bold) }
      func monospacedDigit() -> Font { self }
      func leading(_ leading: Leading) -> Font { self }
      """),
  ]
}

extension LibraryTable.Entry {
  /// Gives a method whose result is its receiver, a font, with one change.
  static func changingFont(
    _ declaration: String, _ change: @escaping @Sendable (inout DesignToken.Font, NativeCall) throws -> Void
  ) -> Self {
    .native(declaration) { call in
      var font = try call.receiver.asNative(DesignToken.Font.self)
      try change(&font, call)
      return .wrapping(font)
    }
  }
}

extension NativeCall {
  func font(ofStyleAt position: Int) throws -> DesignToken.Font {
    guard let font = try caseName(position).flatMap(DesignToken.Font.init(textStyle:)) else {
      throw Abandon("a text style is not known")
    }
    return font
  }

  func weight(_ position: Int) throws -> Int? { try caseName(position).flatMap { DesignToken.Font.weights[$0] } }

  func design(_ position: Int) throws -> String? { try caseName(position).flatMap { $0 == "default" ? nil : $0 } }
}

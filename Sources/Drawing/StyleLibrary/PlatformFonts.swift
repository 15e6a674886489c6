import Catalog
import Interpreter
import Styles
import SwiftProgram

/// The reader's text size, for a run that is not at the default one.
package final class PreferredTextSize {
  let size: TextSize

  package init(_ size: TextSize) { self.size = size }
}

/// The fonts that a drawing can find.
package final class KnownFonts {
  package static let standInNote = "the system font stands in for a custom font that is not in the repository"

  let includes: (String) -> Bool

  package init(includes: @escaping (String) -> Bool) { self.includes = includes }
}

/// UIKit's fonts, descriptors and metrics, and AppKit's fonts.
enum PlatformFonts {
  static let tables: [LibraryTable] = [
    LibraryTable("struct UIFont: Hashable", module: "UIKit", shared + uiKit),
    LibraryTable("struct NSFont: Hashable", module: "AppKit", shared),
    LibraryTable("struct UIFontDescriptor", module: "UIKit", descriptor),
    LibraryTable("struct UIFontMetrics", module: "UIKit", metrics),
  ]

  private static let shared: [LibraryTable.Entry] = [
    .source("enum Weight { case \(DesignToken.Font.weights.keys.sorted().joined(separator: ", ")) }"),
    // An app may have a font that its repository lacks, such as one under a licence.
    .native("init?(name: String, size: CGFloat)") { call in
      let name = try call[0].asString
      if call.interpreter[state: KnownFonts.self]?.includes(name) == false {
        call.interpreter.guesses?.note(Unknown(KnownFonts.standInNote))
      }
      return .wrapping(DesignToken.Font(size: try call[1].asFinite, name: name))
    },
    .native("static func systemFont(ofSize size: CGFloat, weight: Weight = .regular) -> Self") { call in
      var font = DesignToken.Font(size: try call[0].asFinite)
      font.weight = try call.weight(1)
      return .wrapping(font)
    },
    .native("var pointSize: CGFloat") { .double(try $0.receiver.asNative(DesignToken.Font.self).pointSize) },
    .native("static func == (lhs: Self, rhs: Self) -> Bool") {
      .bool(try $0[0].asNative(DesignToken.Font.self) == $0[1].asNative(DesignToken.Font.self))
    },
    .source("func hash(into hasher: inout Hasher) { hasher.combine(pointSize) }"),
    .native("var fontName: String") { call in
      guard let name = try call.receiver.asNative(DesignToken.Font.self).name else {
        throw Abandon("the system font's name is not known")
      }
      return .string(name)
    },
    .changingFont("func withSize(_ size: CGFloat) -> Self") { $0.resize(to: try $1[0].asFinite) },
    .changingFont("func _monospaced() -> Self") { font, _ in font.design = "monospaced" },
    .source(
      """
      static func boldSystemFont(ofSize size: CGFloat) -> Self { systemFont(ofSize: size, weight: .bold) }
      static func monospacedDigitSystemFont(ofSize size: CGFloat, weight: Weight) -> Self {
        systemFont(ofSize: size, weight: weight)
      }
      static func monospacedSystemFont(ofSize size: CGFloat, weight: Weight) -> Self {
        systemFont(ofSize: size, weight: weight)._monospaced()
      }
      """),
  ]

  private static let uiKit: [LibraryTable.Entry] = [
    .source(
      """
      enum TextStyle {
        case largeTitle, title1, title2, title3, headline, subheadline, body, callout, footnote, caption1, caption2
      }
      static var labelFontSize: CGFloat { 17 }
      static var buttonFontSize: CGFloat { 18 }
      static var systemFontSize: CGFloat { 14 }
      static var smallSystemFontSize: CGFloat { 12 }
      static func italicSystemFont(ofSize size: CGFloat) -> UIFont {
        UIFont(descriptor: systemFont(ofSize: size).fontDescriptor.withSymbolicTraits(.traitItalic)!, size: 0)
      }
      """),
    .native("static func preferredFont(forTextStyle style: TextStyle) -> UIFont") {
      .wrapping(try $0.atPreferredSize($0.font(ofStyleAt: 0)))
    },
    .changingFont("func _scaled(toSizeAt position: Int) -> UIFont") { font, call in
      if font.textStyle != nil { font.textSize = try call[0].asInt }
    },
    .native("var fontDescriptor: UIFontDescriptor") { $0.receiver },
    .native("init(descriptor: UIFontDescriptor, size: CGFloat)") { call in
      var font = try call[0].asNative(DesignToken.Font.self)
      if case let size = try call[1].asFinite, size > 0, size != font.pointSize { font.resize(to: size) }
      return .wrapping(font)
    },
  ]

  private static let descriptor: [LibraryTable.Entry] = [
    .source(
      """
      enum SystemDesign { case `default`, serif, rounded, monospaced }
      enum AttributeName { case traits, name, family, size, featureSettings }
      enum TraitKey { case weight }
      struct SymbolicTraits: OptionSet {
        let rawValue: UInt32
        init(rawValue: UInt32) { self.rawValue = rawValue }
        static var traitItalic: SymbolicTraits { SymbolicTraits(rawValue: \(italicTrait)) }
        static var traitBold: SymbolicTraits { SymbolicTraits(rawValue: \(boldTrait)) }
      }
      func addingAttributes(_ attributes: [AttributeName: [TraitKey: UIFont.Weight]]) -> UIFontDescriptor {
        attributes[.traits]?[.weight].map { _withWeight($0) } ?? self
      }
      """),
    .native("static func preferredFontDescriptor(withTextStyle style: UIFont.TextStyle) -> UIFontDescriptor") {
      .wrapping(try $0.atPreferredSize($0.font(ofStyleAt: 0)))
    },
    .native("var pointSize: CGFloat") { .double(try $0.receiver.asNative(DesignToken.Font.self).pointSize) },
    .changingFont("func withSize(_ size: CGFloat) -> UIFontDescriptor") { $0.resize(to: try $1[0].asFinite) },
    .changingFont("func withDesign(_ design: SystemDesign) -> UIFontDescriptor?") { $0.design = try $1.design(0) },
    .changingFont("func _withWeight(_ weight: UIFont.Weight) -> UIFontDescriptor") { $0.weight = try $1.weight(0) },
    .changingFont("func withSymbolicTraits(_ traits: SymbolicTraits) -> UIFontDescriptor?") { font, call in
      let traits = try call[0].field(0).asInt
      // A drawing may come close, where a design token must be exact.
      let isCertain = font.weight == DesignToken.Font.weights["regular"] && !font.isItalic
      guard isCertain || call.interpreter.guesses != nil, traits & ~(italicTrait | boldTrait) == 0 else {
        throw Abandon("which face these traits pick is not known")
      }
      font.isItalic = traits & italicTrait != 0
      let wantsBold = traits & boldTrait != 0
      if wantsBold != font.hasBoldTrait { font.weight = DesignToken.Font.weights[wantsBold ? "bold" : "regular"] }
    },
    .native("var symbolicTraits: SymbolicTraits") { call in
      let font = try call.receiver.asNative(DesignToken.Font.self)
      guard font.name == nil || call.interpreter.guesses != nil else {
        throw Abandon("the traits of a custom font are not known")
      }
      return .fields(.int((font.isItalic ? italicTrait : 0) | (font.hasBoldTrait ? boldTrait : 0)))
    },
  ]

  private static let italicTrait = 1
  private static let boldTrait = 2

  /// Metrics hold the font of their style. At the default text size they scale nothing.
  private static let metrics: [LibraryTable.Entry] = [
    .source(
      """
      static var `default`: UIFontMetrics { UIFontMetrics(forTextStyle: .body) }
      func scaledValue(for value: CGFloat) -> CGFloat { _scaledValue(for: value, atSize: nil) }
      """),
    .native("func _scaledValue(for value: CGFloat, atSize position: Int?) -> CGFloat") { call in
      let style = try call.receiver.asNative(DesignToken.Font.self).textStyle.flatMap(TextStyle.init(name:)) ?? .body
      let asked = try call[1].asOptional.flatMap { TextSize(rawValue: try $0.asInt) }
      let size = asked ?? call.interpreter[state: PreferredTextSize.self]?.size ?? .large
      return .double(style.scaled(try call[0].asDouble, at: size))
    },
    .native("init(forTextStyle style: UIFont.TextStyle)") { .wrapping(try $0.font(ofStyleAt: 0)) },
    .native("func scaledFont(for font: UIFont, maximumPointSize: CGFloat = 0) -> UIFont") { call in
      var font = try call[0].asNative(DesignToken.Font.self)
      font.resize(to: font.pointSize)
      font.textStyle = try call.receiver.asNative(DesignToken.Font.self).textStyle
      font = call.atPreferredSize(font)
      if case let largest = try call[1].asDouble, largest > 0 {
        font.size = min(font.size, largest)
        if font.textSize != nil { font.largestSize = largest }
      }
      return .wrapping(font)
    },
  ]
}

extension DesignToken.Font {
  /// UIKit counts a font as bold from semibold on. A custom font says so in its name.
  fileprivate var hasBoldTrait: Bool { weight.map { $0 >= 600 } ?? (name?.lowercased().contains("bold") == true) }
}

extension NativeCall {
  /// In a drawing, a font of UIKit keeps the text size that it was made at.
  fileprivate func atPreferredSize(_ font: DesignToken.Font) -> DesignToken.Font {
    var scaled = font
    scaled.textSize = interpreter[state: PreferredTextSize.self]?.size.rawValue
    return scaled
  }
}

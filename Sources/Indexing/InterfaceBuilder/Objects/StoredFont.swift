import PlainText
import Styles
import XML

/// What a `<fontDescription>` or a `<font>` says. Text styles have their size at the default setting.
package struct StoredFont {
  package var size: Double
  /// The weight as in CSS, from 100 to 900.
  package var weight = 400
  package var isItalic = false
  /// The family is nil for the system font.
  package var family: String?
  private var style: String?

  package init(size: Double, weight: Int = 400) {
    self.size = size
    self.weight = weight
  }

  package init?(_ element: IBElement?) {
    guard let element, element.isNamed("fontDescription") || element.isNamed("font") else { return nil }
    let name = element["name"]
    style = (element["style"] ?? element["textStyle"]).map { $0.removingPrefix("UICTFontTextStyle") ?? $0 }
    let metaFont = element["metaFont"]?.lowered ?? ""
    let usualSize = Self.usualSize(on: element.platform, style: style, metaFont: metaFont)
    size = min(1000, max(1, element.number("pointSize") ?? element.number("size") ?? usualSize))
    // A name such as `Avenir-HeavyOblique` has its face after the last dash.
    let namedFace = name?.pieces(separatedBy: "-").dropFirst().last
    let face = [element["weight"], element["type"], metaFont, namedFace].compactMap { $0?.lowered }.joined()
    weight = Self.weights.first { face.contains($0.key) }?.value ?? (style == "Headline" ? 600 : 400)
    isItalic = face.contains(text: "italic") || face.contains(text: "oblique")
    // The names of the system's own fonts start with a dot.
    if let name, !name.begins(with: ".") { family = element["family"] ?? name.pieces(separatedBy: "-").first }
  }

  /// Gives the size of a font that states none. AppKit names its standard fonts in `metaFont`, such as `smallSystem`.
  private static func usualSize(on platform: Platform, style: String?, metaFont: String) -> Double {
    guard platform == .macOS else { return style.flatMap { styles[$0] }?.size(at: .large) ?? 17 }
    if metaFont.begins(with: "small") { return 11 }
    if metaFont.begins(with: "mini") { return 9 }
    return metaFont == "label" ? 10 : 13
  }

  var inWords: String {
    if let style { return style + " style" }
    let face = Self.weights.last { $0.value == weight }?.key
    return [family ?? "System", face, isItalic ? "italic" : nil, size.brief].compactMap(\.self).joined(separator: " ")
  }

  private static let styles: [String: TextStyle] = [
    "Title0": .largeTitle, "Title1": .title, "Title2": .title2, "Title3": .title3, "Headline": .headline, "Body": .body,
    "Callout": .callout, "Subhead": .subheadline, "Footnote": .footnote, "Caption1": .caption, "Caption2": .caption2,
  ]
  /// The first name that a face contains counts, so `semibold` comes before `bold`, and `ultralight` before `light`.
  private static let weights: KeyValuePairs<String, Int> = [
    "ultralight": 100, "thin": 200, "light": 300, "medium": 500, "demi": 600, "semibold": 600, "bold": 700,
    "heavy": 800,
    "black": 900,
  ]
}

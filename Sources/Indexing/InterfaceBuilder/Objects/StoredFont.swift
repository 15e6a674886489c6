import PlainText
import XML

/// What a `<fontDescription>` or a `<font>` says. Text styles have their size at the default setting.
package struct StoredFont {
  package var size: Double
  /// As in CSS, from 100 to 900.
  package var weight = 400
  package var isItalic = false
  /// Nil for the system's.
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
    let meta = element["metaFont"]?.lowered ?? ""
    let usual: Double =
      element.platform != .macOS
      ? style.flatMap { Self.styleSizes[$0] } ?? 17
      : meta.begins(with: "small") ? 11 : meta.begins(with: "mini") ? 9 : meta == "label" ? 10 : 13
    size = min(1000, max(1, element.number("pointSize") ?? element.number("size") ?? usual))
    let face = [element["weight"], element["type"], meta, name?.pieces(separatedBy: "-").dropFirst().last]
      .compactMap { $0?.lowered }.joined()
    weight = Self.weights.first { face.contains($0.key) }?.value ?? (style == "Headline" ? 600 : 400)
    isItalic = face.contains(text: "italic") || face.contains(text: "oblique")
    if name?.begins(with: ".") == false { family = element["family"] ?? name?.pieces(separatedBy: "-").first }
  }

  var inWords: String {
    if let style { return style + " style" }
    let face = Self.weights.last { $0.value == weight }?.key
    return [family ?? "System", face, isItalic ? "italic" : nil, size.brief].compactMap(\.self).joined(separator: " ")
  }

  private static let styleSizes: [String: Double] = [
    "Title0": 34, "Title1": 28, "Title2": 22, "Title3": 20, "Headline": 17, "Body": 17, "Callout": 16, "Subhead": 15,
    "Footnote": 13, "Caption1": 12, "Caption2": 11,
  ]
  /// A name comes before those that it holds.
  private static let weights: KeyValuePairs<String, Int> = [
    "ultralight": 100, "thin": 200, "light": 300, "medium": 500, "demi": 600, "semibold": 600, "bold": 700,
    "heavy": 800,
    "black": 900,
  ]
}

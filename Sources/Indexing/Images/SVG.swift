import Catalog
import PlainText
import XML

/// Reads the size that an SVG asks for from its root element. Only documents show SVGs, so a near size will do.
enum SVG {
  /// Browsers give this size to an image that names none.
  private static let defaultSize = (width: 300.0, height: 150.0)
  private static let pixelsPerUnit: [String: Double] = [
    "": 1, "px": 1, "pt": 96 / 72, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4,
  ]
  /// This range keeps a size from the file within what an integer and a page can hold.
  private static let sides = 0.001...1_000_000
  private static let cutOff = ImageInfo.Content.unreadable("the SVG is cut off; export it again")

  /// Returns nil when the file is some other markup, or is not XML.
  static func content(of file: OpenImage) -> ImageInfo.Content? {
    guard let text = file.whole.map(CleanText.bytes), text.contains(text: "<svg") else { return nil }
    let root: XMLRootTag
    do {
      root = try XMLRootTag(text)
    } catch {
      return error.cause == .cutOff ? cutOff : nil
    }
    guard root.name == "svg" || root.name == "svg:svg" else { return nil }
    guard root.closesItself || text.contains(text: "</svg") else { return cutOff }
    return picture(sizedBy: root.attributes)
  }

  /// A side that is not given follows from the other and from the shape of the view box.
  private static func picture(sizedBy attributes: [String: String]) -> ImageInfo.Content {
    let shape = attributes["viewBox"].flatMap(size(ofViewBox:)) ?? defaultSize
    let width = attributes["width"].flatMap(length)
    let height = attributes["height"].flatMap(length)
    var scale = 1.0
    if let width {
      scale = width / shape.width
    } else if let height {
      scale = height / shape.height
    }
    func pixels(_ side: Double) -> Int { max(1, Int(min(side, sides.upperBound).rounded())) }
    return .picture(
      .svg, width: pixels(width ?? shape.width * scale), height: pixels(height ?? shape.height * scale), density: nil)
  }

  /// A view box is an origin and a size, as in `0 0 30 20`.
  private static func size(ofViewBox text: String) -> (width: Double, height: Double)? {
    let lengths = text.split { $0 == " " || $0 == "," }.dropFirst(2).compactMap { length(String($0)) }
    return lengths.count == 2 ? (width: lengths[0], height: lengths[1]) : nil
  }

  /// Converts a length such as `12pt` to pixels. Returns nil for one such as `100%`, which depends on the page.
  private static func length(_ text: String) -> Double? {
    let digits = text.prefix { $0.isNumber || $0 == "." }
    guard let number = Double(digits), let unit = pixelsPerUnit[String(text[digits.endIndex...])] else { return nil }
    return sides.contains(number * unit) ? number * unit : nil
  }
}

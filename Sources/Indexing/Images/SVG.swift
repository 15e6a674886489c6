import Catalog
import PlainText

/// Finds an SVG's root element and the size that it asks for. Only documents show SVGs, so a near size will do.
enum SVG {
  /// What browsers give an image that names no size.
  private static let defaultSize = (width: 300.0, height: 150.0)
  private static let pixelsPerUnit: [String: Double] = [
    "": 1, "px": 1, "pt": 96 / 72, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4,
  ]
  /// Keeps a size from the file within what an integer and a page can hold.
  private static let sides = 0.001...1_000_000

  /// Nil when the file is some other markup.
  static func content(of file: OpenImage) -> ImageInfo.Content? {
    guard let text = file.whole.map(CleanText.bytes), let root = rootElement(in: text[...]) else { return nil }
    guard let tagEnd = root.firstIndex(of: UInt8(ascii: ">")),
      root[tagEnd - 1] == UInt8(ascii: "/") || root.reversed().firstRange(of: "</svg".utf8.reversed()) != nil
    else { return .unreadable("the SVG is cut off; export it again") }

    let tag = Array(root[..<tagEnd].map { $0 < 0x20 ? 0x20 : $0 })
    let box = attribute("viewBox", in: tag).split { $0 == " " || $0 == "," }.dropFirst(2).compactMap { length($0) }
    let shape = box.count == 2 ? (width: box[0], height: box[1]) : defaultSize
    let width = length(attribute("width", in: tag))
    let height = length(attribute("height", in: tag))
    let scale = width.map { $0 / shape.width } ?? height.map { $0 / shape.height } ?? 1
    func pixels(_ side: Double) -> Int { max(1, Int(min(side, sides.upperBound).rounded())) }
    return .picture(
      .svg, width: pixels(width ?? shape.width * scale), height: pixels(height ?? shape.height * scale), density: nil)
  }

  /// The text from `<svg` on, if only declarations and comments come before it.
  private static func rootElement(in text: ArraySlice<UInt8>) -> ArraySlice<UInt8>? {
    var rest = text
    while let start = rest.firstIndex(of: UInt8(ascii: "<")) {
      rest = rest[start...]
      if rest.starts(with: "<svg".utf8) { return rest }
      if rest.starts(with: "<!--".utf8) {
        guard let end = rest.firstRange(of: "-->".utf8) else { return nil }
        rest = rest[end.upperBound...]
      } else {
        guard rest.starts(with: "<?".utf8) || rest.starts(with: "<!".utf8) else { return nil }
        rest.removeFirst()
      }
    }
    return nil
  }

  private static func attribute(_ name: String, in tag: [UInt8]) -> Substring {
    guard let key = tag.firstRange(of: " \(name)".utf8) else { return "" }
    let quoted = tag[key.upperBound...].drop { $0.isBlank || $0 == UInt8(ascii: "=") }
    return String(utf8: quoted.dropFirst().prefix { $0 != quoted.first })[...]
  }

  private static func length(_ text: Substring) -> Double? {
    let digits = text.prefix { $0.isNumber || $0 == "." }
    guard let number = Double(digits), let unit = pixelsPerUnit[String(text[digits.endIndex...])] else { return nil }
    return sides.contains(number * unit) ? number * unit : nil
  }
}

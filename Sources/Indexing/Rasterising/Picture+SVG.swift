import DisplayList
import Foundation
import XML

extension Picture {
  /// librsvg turns an embedded SVG into as many pixels as it says it has, and then stretches those. So the file is made
  /// to claim this many for each point, within `claimedSides` along its longer side.
  private static let claimedScale = 8.0
  private static let claimedSides = 384.0...1536.0

  /// Makes a picture of an SVG file that stays sharp when it is enlarged. `roughSize` is its size in whole pixels.
  convenience init(svg bytes: [UInt8], roughSize: Size, key: String) throws(PictureError) {
    guard let root = try? XMLRootTag(bytes), let tag = Self.rangeOfStartTag(named: root.name, in: bytes) else {
      throw PictureError(description: "the SVG cannot be read; export it again, in UTF-8")
    }
    var attributes = root.attributes
    var size = roughSize
    if let width = Self.points(attributes["width"]), let height = Self.points(attributes["height"]) {
      size = Size(width: width, height: height)
    }
    let longer = max(size.width, size.height)
    let claimed = min(Self.claimedSides.upperBound, max(Self.claimedSides.lowerBound, longer * Self.claimedScale))
    attributes["viewBox"] = attributes["viewBox"] ?? "0 0 \(roughSize.width) \(roughSize.height)"
    attributes["width"] = "\(max(1, (size.width * claimed / longer).rounded()))"
    attributes["height"] = "\(max(1, (size.height * claimed / longer).rounded()))"
    attributes["xmlns"] = attributes["xmlns"] ?? "http://www.w3.org/2000/svg"
    let spelt = attributes.sorted { $0.key < $1.key }.map { " \($0.key)=\"\(Self.escaped($0.value))\"" }
    var rewritten = bytes
    rewritten.replaceSubrange(tag, with: "<\(root.name)\(spelt.joined())\(root.closesItself ? "/" : "")>".utf8)
    self.init(key: key, format: .svg, bytes: rewritten, size: size)
  }

  private static func points(_ length: String?) -> Double? {
    guard let length else { return nil }
    let number = Double(length.hasSuffix("pt") || length.hasSuffix("px") ? String(length.dropLast(2)) : length)
    return number.flatMap { (0.001...1_000_000).contains($0) ? $0 : nil }
  }

  private static func escaped(_ value: String) -> String {
    value.unicodeScalars.map { "&<\"".unicodeScalars.contains($0) || !$0.isASCII ? "&#\($0.value);" : String($0) }
      .joined()
  }

  /// Finds the first tag of that name outside comments.
  private static func rangeOfStartTag(named name: String, in bytes: [UInt8]) -> ClosedRange<Int>? {
    let opening = Array("<\(name)".utf8)
    var isInComment = false
    let start = bytes.indices.first { index in
      isInComment = isInComment ? !bytes[index...].starts(with: "-->".utf8) : bytes[index...].starts(with: "<!--".utf8)
      return !isInComment && bytes[index...].starts(with: opening)
    }
    guard let start else { return nil }
    var quote: UInt8?
    for index in start..<bytes.count {
      let byte = bytes[index]
      if let open = quote {
        if byte == open { quote = nil }
      } else if "\"'".utf8.contains(byte) {
        quote = byte
      } else if byte == UInt8(ascii: ">") {
        return start...index
      }
    }
    return nil
  }
}

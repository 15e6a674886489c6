import Catalog
import PlainText

/// Reads a PNG's size and density from its first chunks, and from its last bytes whether it is whole.
enum PNG {
  static let signature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]
  private static let endChunk: [UInt8] = [0, 0, 0, 0, 0x49, 0x45, 0x4E, 0x44, 0xAE, 0x42, 0x60, 0x82]
  /// A chunk's length and type come before its data, and its checksum after.
  private static let framing = (before: 8, after: 4)
  /// At the usual 8 KB a chunk this is 2 GB of pixels.
  private static let mostChunks = 1 << 18

  static func content(of file: OpenImage) -> ImageInfo.Content {
    let endsCleanly = file.bytes(at: max(0, file.size - endChunk.count), count: endChunk.count) == endChunk
    if file.head.has("CgBI", at: 12) {
      return .unreadable("the PNG is in Apple's CgBI form, which most browsers cannot show; use the original image")
    }
    guard let width = file.head.number(at: 16, bytes: 4), let height = file.head.number(at: 20, bytes: 4) else {
      return .cutOff("PNG")
    }
    let sides = 1...Int(Int32.max)
    guard file.head.has("IHDR", at: 12), sides.contains(width), sides.contains(height) else { return .damaged("PNG") }

    var offset = signature.count
    var density = Int?.none
    var hasPixels = false
    for _ in 0..<mostChunks {
      let chunk = file.bytes(at: offset, count: framing.before + 9)
      guard let length = chunk.number(at: 0, bytes: 4), chunk.count >= endChunk.count else { break }
      guard chunk[4..<8].allSatisfy(\.isAlphanumeric) else { return .damaged("PNG") }
      if chunk.has("pHYs", at: 4) { density = Self.density(in: chunk) }
      hasPixels = hasPixels || chunk.has("IDAT", at: 4)
      offset += framing.before + length + framing.after
      guard offset <= file.size else { break }
      if hasPixels && endsCleanly || chunk.has("IEND", at: 4) {
        return hasPixels ? .picture(.png, width: width, height: height, density: density) : .damaged("PNG")
      }
    }
    return .cutOff("PNG")
  }

  /// Apple's encoders write 72 dots an inch for each pixel to a point. Other values say nothing about scale.
  private static func density(in chunk: [UInt8]) -> Int? {
    let metres = 1
    guard let perMetre = chunk.number(at: 8, bytes: 4), chunk.number(at: 16, bytes: 1) == metres else { return nil }
    let perInch = (perMetre * 254 + 5000) / 10_000
    return (1...3).first { $0 * 72 == perInch }
  }
}

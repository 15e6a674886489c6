import Catalog
import PlainText

/// Reads a PNG's size and density from its first chunks, and from its last bytes whether it is whole.
enum PNG {
  static let signature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]
  private static let endChunk: [UInt8] = [0, 0, 0, 0, 0x49, 0x45, 0x4E, 0x44, 0xAE, 0x42, 0x60, 0x82]
  /// At the usual 8 KB a chunk this is 2 GB of pixels.
  private static let mostChunks = 1 << 18
  /// A `pHYs` chunk's data is the pixels per unit across and down, in four bytes each, and one byte for the unit.
  private static let densityData = (size: 9, unitOffset: 8)

  /// The layout of a chunk: the length of its data, its type, the data and a checksum. All but the data take four
  /// bytes.
  enum Chunk {
    static let typeOffset = 4
    static let dataOffset = 8
    /// The size of a chunk without its data.
    static let framingSize = 12
  }

  static func content(of file: OpenImage) -> ImageInfo.Content {
    let endsCleanly = file.bytes(at: max(0, file.size - endChunk.count), count: endChunk.count) == endChunk
    let firstType = signature.count + Chunk.typeOffset
    let firstData = signature.count + Chunk.dataOffset
    if file.head.has("CgBI", at: firstType) {
      return .unreadable("the PNG is in Apple's CgBI form, which most browsers cannot show; use the original image")
    }
    guard let width = file.head.number(at: firstData, bytes: 4),
      let height = file.head.number(at: firstData + 4, bytes: 4)
    else { return .cutOff("PNG") }
    let sides = 1...Int(Int32.max)
    guard file.head.has("IHDR", at: firstType), sides.contains(width), sides.contains(height) else {
      return .damaged("PNG")
    }

    var offset = signature.count
    var density: Int?
    var hasPixels = false
    for _ in 0..<mostChunks {
      let chunk = file.bytes(at: offset, count: Chunk.dataOffset + densityData.size)
      guard let length = chunk.number(at: 0, bytes: 4), chunk.count >= Chunk.framingSize else { break }
      guard chunk[Chunk.typeOffset..<Chunk.dataOffset].allSatisfy(\.isAlphanumeric) else { return .damaged("PNG") }
      if chunk.has("pHYs", at: Chunk.typeOffset) { density = Self.density(in: chunk) }
      if chunk.has("IDAT", at: Chunk.typeOffset) { hasPixels = true }
      offset += Chunk.framingSize + length
      guard offset <= file.size else { break }
      // In a file that ends cleanly, the chunks after the first pixels need not be followed.
      if (hasPixels && endsCleanly) || chunk.has("IEND", at: Chunk.typeOffset) {
        return hasPixels ? .picture(.png, width: width, height: height, density: density) : .damaged("PNG")
      }
    }
    return .cutOff("PNG")
  }

  /// Returns the pixels to a point: 1, 2 or 3. Apple's encoders write 72 dots an inch for each, and other values say
  /// nothing about scale.
  private static func density(in chunk: [UInt8]) -> Int? {
    let metres = 1
    let unit = chunk.number(at: Chunk.dataOffset + densityData.unitOffset, bytes: 1)
    guard unit == metres, let perMetre = chunk.number(at: Chunk.dataOffset, bytes: 4) else { return nil }
    let metresPerInch = 0.0254
    let perInch = Int((Double(perMetre) * metresPerInch).rounded())
    return (1...3).first { $0 * 72 == perInch }
  }
}

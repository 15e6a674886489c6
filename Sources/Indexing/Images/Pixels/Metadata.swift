/// The parts of a file that come before its pixels and bear on how they look.
struct Metadata {
  /// Profiles of screens are a few kilobytes. Only printers' are larger than this.
  private static let largestColourSpace = 1 << 20
  /// Real files have about ten chunks or segments before their pixels.
  private static let mostParts = 1024

  private static let colourChunkTypes = ["iCCP", "sRGB", "gAMA", "cHRM", "cICP"]

  private(set) var orientation = Orientation.upright
  /// The whole chunks or segments that describe the colours, ready to be put into another file of the same format.
  private(set) var colourSpace: [UInt8] = []

  init(png file: OpenImage) {
    var offset = PNG.signature.count
    for _ in 0..<Self.mostParts {
      let chunk = file.bytes(at: offset, count: PNG.Chunk.dataOffset)
      guard let length = chunk.number(at: 0, bytes: 4), !chunk.has("IDAT", at: PNG.Chunk.typeOffset) else { break }
      let size = PNG.Chunk.framingSize + length
      if Self.colourChunkTypes.contains(where: { chunk.has($0, at: PNG.Chunk.typeOffset) }) {
        keep(at: offset, count: size, of: file)
      }
      offset += size
    }
  }

  init(jpeg file: OpenImage) {
    var offset = JPEG.firstSegmentOffset
    for _ in 0..<Self.mostParts {
      let segment = file.bytes(at: offset, count: JPEG.dataOffset + JPEG.profileLabel.utf8.count)
      guard let length = segment.number(at: JPEG.markerSize, bytes: 2) else { break }
      let marker = segment[1]
      // Decoders pass over padding between segments.
      guard segment[0] == JPEG.Marker.fill, marker != JPEG.Marker.fill else {
        offset += 1
        continue
      }
      if marker == JPEG.Marker.scan { break }
      let size = JPEG.markerSize + length
      if marker == JPEG.Marker.exif, segment.has(JPEG.exifLabel, at: JPEG.dataOffset) {
        let exifOffset = JPEG.dataOffset + JPEG.exifLabel.utf8.count
        orientation = Orientation(exif: file.bytes(at: offset + exifOffset, count: size - exifOffset))
      } else if marker == JPEG.Marker.profile, segment.has(JPEG.profileLabel, at: JPEG.dataOffset) {
        keep(at: offset, count: size, of: file)
      }
      offset += size
    }
  }

  private mutating func keep(at offset: Int, count: Int, of file: OpenImage) {
    if colourSpace.count + count <= Self.largestColourSpace { colourSpace += file.bytes(at: offset, count: count) }
  }
}

/// How stored pixels map to what is shown: flip them as it says, then swap the axes.
package struct Orientation: Equatable, Sendable {
  package let flipsColumns: Bool
  package let flipsRows: Bool
  package let swapsAxes: Bool

  /// From EXIF's number; anything but 2 to 8 is upright.
  init(tag: Int) {
    flipsColumns = [2, 3, 7, 8].contains(tag)
    flipsRows = [3, 4, 6, 7].contains(tag)
    swapsAxes = (5...8).contains(tag)
  }

  init(exif: [UInt8]) {
    let orientationTag = 0x0112
    let entrySize = 12
    let isLittleEndian = exif.has("II", at: 0)
    func short(at offset: Int) -> Int { exif.number(at: offset, bytes: 2, littleEndian: isLittleEndian) ?? 0 }
    let directory = exif.number(at: 4, bytes: 4, littleEndian: isLittleEndian) ?? exif.count
    let end = min(exif.count, directory + 2 + short(at: directory) * entrySize)
    let entry = stride(from: directory + 2, to: end, by: entrySize).first { short(at: $0) == orientationTag }
    self.init(tag: entry.map { short(at: $0 + 8) } ?? 1)
  }
}

/// What stands before a file's pixels and bears on how they look.
struct Metadata {
  /// Profiles of screens are a few kilobytes. Only printers' are larger than this.
  private static let largestColourSpace = 1 << 20
  /// Real files have about ten chunks or segments before their pixels.
  private static let mostParts = 1024

  private(set) var orientation = Orientation(tag: 1)
  /// Whole chunks or segments, ready to be put into another file of the same format.
  private(set) var colourSpace: [UInt8] = []

  init(png file: OpenImage) {
    var offset = PNG.signature.count
    for _ in 0..<Self.mostParts {
      let start = file.bytes(at: offset, count: 8)
      guard let length = start.number(at: 0, bytes: 4), !start.has("IDAT", at: 4) else { break }
      if ["iCCP", "sRGB", "gAMA", "cHRM", "cICP"].contains(where: { start.has($0, at: 4) }) {
        keep(at: offset, count: length + 12, of: file)
      }
      offset += length + 12
    }
  }

  init(jpeg file: OpenImage) {
    let fill: UInt8 = 0xFF
    let exif: UInt8 = 0xE1
    let profile: UInt8 = 0xE2
    let scan: UInt8 = 0xDA
    var offset = 2
    for _ in 0..<Self.mostParts {
      let start = file.bytes(at: offset, count: 16)
      guard let length = start.number(at: 2, bytes: 2), start[0] != fill || start[1] != scan else { break }
      guard start[0] == fill, start[1] != fill else {
        offset += 1
        continue
      }
      if start[1] == exif, start.has("Exif\0\0", at: 4) {
        orientation = Orientation(exif: file.bytes(at: offset + 10, count: length - 8))
      } else if start[1] == profile, start.has("ICC_PROFILE\0", at: 4) {
        keep(at: offset, count: length + 2, of: file)
      }
      offset += length + 2
    }
  }

  private mutating func keep(at offset: Int, count: Int, of file: OpenImage) {
    if colourSpace.count + count <= Self.largestColourSpace { colourSpace += file.bytes(at: offset, count: count) }
  }
}

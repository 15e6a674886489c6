/// How to turn stored pixels so that they are upright: first flip them as it says, then swap the axes.
package struct Orientation: Equatable, Sendable {
  static let upright = Orientation(tag: 1)

  package let flipsColumns: Bool
  package let flipsRows: Bool
  package let swapsAxes: Bool

  /// Takes the value of EXIF's orientation tag. Anything but 2 to 8 is upright.
  init(tag: Int) {
    flipsColumns = [2, 3, 7, 8].contains(tag)
    flipsRows = [3, 4, 6, 7].contains(tag)
    swapsAxes = (5...8).contains(tag)
  }

  /// Finds the orientation in EXIF data, whose header gives the byte order and the offset of a directory of tags.
  init(exif: [UInt8]) {
    let orientationTag = 0x0112
    let entrySize = 12
    let valueOffset = 8
    let isLittleEndian = exif.has("II", at: 0)
    func short(at offset: Int) -> Int { exif.number(at: offset, bytes: 2, littleEndian: isLittleEndian) ?? 0 }
    let directory = exif.number(at: 4, bytes: 4, littleEndian: isLittleEndian) ?? exif.count
    let entryCount = short(at: directory)
    let firstEntry = directory + 2
    let entries = stride(from: firstEntry, to: min(exif.count, firstEntry + entryCount * entrySize), by: entrySize)
    let entry = entries.first { short(at: $0) == orientationTag }
    self = entry.map { Orientation(tag: short(at: $0 + valueOffset)) } ?? .upright
  }
}

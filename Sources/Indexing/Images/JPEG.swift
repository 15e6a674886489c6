import Catalog

/// Reads the size at which a browser shows a JPEG.
///
/// A JPEG is a run of segments. Each has the byte 0xFF, a marker that gives its kind, two bytes of length, and data.
/// The length counts itself and the data.
enum JPEG {
  static let signature: [UInt8] = [0xFF, 0xD8, 0xFF]

  /// The first segment comes after the two bytes that mark the start of the image.
  static let firstSegmentOffset = 2
  static let markerSize = 2
  static let dataOffset = 4
  /// An EXIF segment's data starts with this.
  static let exifLabel = "Exif\0\0"
  /// A colour profile segment's data starts with this.
  static let profileLabel = "ICC_PROFILE\0"

  enum Marker {
    static let fill: UInt8 = 0xFF
    static let exif: UInt8 = 0xE1
    static let profile: UInt8 = 0xE2
    static let scan: UInt8 = 0xDA
    static let end: UInt8 = 0xD9
    /// A frame segment holds the image's size. Three markers in their range are for other things.
    static let frames = Set<UInt8>(0xC0...0xCF).subtracting([0xC4, 0xC8, 0xCC])
  }

  static func content(of bytes: [UInt8]) -> ImageInfo.Content {
    var offset = firstSegmentOffset
    var width = 0
    var height = 0
    var isTurned = false
    while let length = bytes.number(at: offset + markerSize, bytes: 2) {
      let marker = bytes[offset + 1]
      // Decoders pass over padding between segments.
      guard bytes[offset] == Marker.fill, marker != Marker.fill else {
        offset += 1
        continue
      }
      let start = offset + dataOffset
      let end = offset + markerSize + length
      guard start <= end else { return .damaged("JPEG") }
      guard end <= bytes.count else { break }
      if Marker.frames.contains(marker) {
        // A frame's data is one byte of precision, the height and the width.
        height = bytes.number(at: start + 1, bytes: 2) ?? 0
        width = bytes.number(at: start + 3, bytes: 2) ?? 0
      } else if marker == Marker.exif, bytes.has(exifLabel, at: start) {
        isTurned = Orientation(exif: Array(bytes[start..<end].dropFirst(exifLabel.utf8.count))).swapsAxes
      } else if marker == Marker.scan {
        guard width > 0, height > 0 else { return .damaged("JPEG") }
        // Looking only after the scan's start passes over the end mark of an embedded thumbnail.
        guard hasEndMark(bytes, after: end) else { break }
        if isTurned { swap(&width, &height) }
        return .picture(.jpeg, width: width, height: height, density: nil)
      }
      offset = end
    }
    return .cutOff("JPEG")
  }

  /// This searches backwards, since the mark is nearly always the last thing in the file.
  private static func hasEndMark(_ bytes: [UInt8], after start: Int) -> Bool {
    (start..<bytes.count).reversed().contains { bytes[$0] == Marker.end && bytes[$0 - 1] == Marker.fill }
  }
}

import Catalog

/// Reads the size at which a browser shows a JPEG.
enum JPEG {
  static let signature: [UInt8] = [0xFF, 0xD8, 0xFF]

  private enum Marker {
    static let fill = 0xFF
    static let exif = 0xE1
    static let scan = 0xDA
    static let end = 0xD9
    static let frames = Set(0xC0...0xCF).subtracting([0xC4, 0xC8, 0xCC])
  }

  static func content(of bytes: [UInt8]) -> ImageInfo.Content {
    var offset = 2
    var width = 0
    var height = 0
    var isTurned = false
    while let marker = bytes.number(at: offset + 1, bytes: 1), let length = bytes.number(at: offset + 2, bytes: 2) {
      // Decoders pass over padding between segments.
      guard bytes[offset] == Marker.fill, marker != Marker.fill else {
        offset += 1
        continue
      }
      let start = offset + 4
      let end = offset + 2 + length
      guard length >= 2 else { return .damaged("JPEG") }
      guard end <= bytes.count else { break }
      if Marker.frames.contains(marker) {
        height = bytes.number(at: start + 1, bytes: 2) ?? 0
        width = bytes.number(at: start + 3, bytes: 2) ?? 0
      } else if marker == Marker.exif, bytes.has("Exif\0\0", at: start) {
        isTurned = Orientation(exif: Array(bytes[start..<end].dropFirst(6))).swapsAxes
      } else if marker == Marker.scan {
        guard width > 0, height > 0 else { return .damaged("JPEG") }
        // Looking only after the scan's start passes over the end mark of an embedded thumbnail.
        let isWhole = (end..<bytes.count).reversed().contains {
          bytes[$0] == Marker.end && bytes[$0 - 1] == Marker.fill
        }
        guard isWhole else { break }
        return .picture(.jpeg, width: isTurned ? height : width, height: isTurned ? width : height, density: nil)
      }
      offset = end
    }
    return .cutOff("JPEG")
  }
}

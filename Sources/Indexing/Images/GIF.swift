import Catalog

/// Reads a GIF's size, and follows its blocks to the trailer to see that it is whole.
enum GIF {
  static let signature = Array("GIF8".utf8)

  static func content(of bytes: [UInt8]) -> ImageInfo.Content {
    guard let width = bytes.number(at: 6, bytes: 2, littleEndian: true),
      let height = bytes.number(at: 8, bytes: 2, littleEndian: true)
    else { return .cutOff("GIF") }
    guard width > 0, height > 0 else { return .damaged("GIF") }

    func paletteSize(flagsAt offset: Int) -> Int {
      let flags = bytes.number(at: offset, bytes: 1) ?? 0
      return flags & 0x80 == 0 ? 0 : 6 << (flags & 7)
    }
    var offset = 13 + paletteSize(flagsAt: 10)
    while offset < bytes.count {
      switch bytes[offset] {
      case UInt8(ascii: ";"): return .picture(.gif, width: width, height: height, density: nil)
      case UInt8(ascii: "!"): offset += 2
      case UInt8(ascii: ","): offset += 11 + paletteSize(flagsAt: offset + 9)
      default: return .damaged("GIF")
      }
      while offset < bytes.count, bytes[offset] != 0 { offset += 1 + Int(bytes[offset]) }
      offset += 1
    }
    return .cutOff("GIF")
  }
}

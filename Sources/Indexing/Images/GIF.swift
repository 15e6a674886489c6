import Catalog

/// Reads a GIF's size, and follows its blocks to the trailer to see that it is whole.
enum GIF {
  static let signature = Array("GIF8".utf8)

  private static let widthOffset = 6
  private static let heightOffset = 8
  /// The file's header and the descriptor of each frame are followed by a palette if their flags say so.
  private static let header = (size: 13, flagsOffset: 10)
  private static let frameDescriptor = (size: 11, flagsOffset: 9)
  private static let extensionHeaderSize = 2

  /// The first byte of each kind of block.
  private enum Block {
    static let trailer = UInt8(ascii: ";")
    static let `extension` = UInt8(ascii: "!")
    static let frame = UInt8(ascii: ",")
  }

  static func content(of bytes: [UInt8]) -> ImageInfo.Content {
    guard let width = bytes.number(at: widthOffset, bytes: 2, littleEndian: true),
      let height = bytes.number(at: heightOffset, bytes: 2, littleEndian: true)
    else { return .cutOff("GIF") }
    guard width > 0, height > 0 else { return .damaged("GIF") }

    var offset = header.size + paletteSize(flagsAt: header.flagsOffset, in: bytes)
    while offset < bytes.count {
      switch bytes[offset] {
      case Block.trailer: return .picture(.gif, width: width, height: height, density: nil)
      case Block.extension: offset += extensionHeaderSize
      case Block.frame:
        offset += frameDescriptor.size + paletteSize(flagsAt: offset + frameDescriptor.flagsOffset, in: bytes)
      default: return .damaged("GIF")
      }
      // A block's data is a run of pieces that each start with their length. An empty piece ends it.
      while offset < bytes.count, bytes[offset] != 0 { offset += 1 + Int(bytes[offset]) }
      offset += 1
    }
    return .cutOff("GIF")
  }

  /// The top bit of the flags says whether there is a palette, and the lowest three give its number of RGB colours.
  private static func paletteSize(flagsAt offset: Int, in bytes: [UInt8]) -> Int {
    guard let flags = bytes.number(at: offset, bytes: 1), flags & 0x80 != 0 else { return 0 }
    let colourCount = 2 << (flags & 0b111)
    return 3 * colourCount
  }
}

import CZlib

/// Writes the chunks that say what a PNG's colours mean, for pictures that come from other formats.
extension PNG {
  private static let displayP3Primaries = 12

  /// The chunk holds a name, a zero, the method of compression, and the ICC profile.
  static func chunk(ofProfile profile: [UInt8]) -> [UInt8] {
    let compressed = [UInt8](unsafeUninitializedCapacity: Int(compressBound(uLong(profile.count)))) { buffer, count in
      var size = uLongf(buffer.count)
      count = compress(buffer.baseAddress, &size, profile, uLong(profile.count)) == Z_OK ? Int(size) : 0
    }
    return chunk("iCCP", holding: Array("ICC".utf8) + [0, 0] + compressed)
  }

  /// Takes a code of ITU-T H.273. A screen's picture is in Display P3 or else in sRGB, which needs no chunk.
  static func chunk(ofPrimaries code: Int) -> [UInt8] {
    let sRGBCurve: UInt8 = 13
    let noMatrix: UInt8 = 0
    let fullRange: UInt8 = 1
    return code == displayP3Primaries ? chunk("cICP", holding: [UInt8(code), sRGBCurve, noMatrix, fullRange]) : []
  }

  private static func chunk(_ type: String, holding data: [UInt8]) -> [UInt8] {
    func bytes(of number: UInt32) -> [UInt8] { withUnsafeBytes(of: number.bigEndian, Array.init) }
    let body = Array(type.utf8) + data
    return bytes(of: UInt32(data.count)) + body + bytes(of: UInt32(crc32(0, body, uInt(body.count))))
  }
}

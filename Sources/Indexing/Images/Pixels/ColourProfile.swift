import CZlib
import Hashing
import PlainText

extension RowReader {
  /// The name of the file's colour profile. Every way to say sRGB, including saying nothing, gives `sRGB`.
  var profileName: String {
    let name =
      format == .jpeg ? ColourProfile.name(inSegments: colourSpace) : ColourProfile.name(inChunks: colourSpace)
    // Apple's encoder gives the grey form of an sRGB picture the profile Generic Gray Gamma 2.2.
    guard let name, !name.hasPrefix("sRGB"), !name.hasPrefix("Generic Gray Gamma 2.2") else { return "sRGB" }
    return name
  }
}

/// Finds the name of a colour profile in the chunks of a PNG or the segments of a JPEG.
private enum ColourProfile {
  /// A `cICP` chunk starts with the codes of its primaries and of its transfer function.
  private static let namesByCodes: [[UInt8]: String] = [[1, 13]: "sRGB", [12, 13]: "Display P3"]
  /// A `gAMA` chunk holds the gamma times 100,000. That of sRGB is 1 / 2.2, which encoders round differently.
  private static let sRGBGammas = 45_445...45_465
  /// A longer name is cut to this many bytes.
  private static let longestName = 160

  static func name(inChunks bytes: [UInt8]) -> String? {
    let chunks = dataByType(inChunks: bytes)
    if let chunk = chunks["iCCP"] {
      // The chunk holds a name, a zero, the method of compression, and the profile.
      let compressed = chunk.drop { $0 != 0 }.dropFirst(2)
      return name(ofICC: inflatedStart(of: Array(compressed)))
    }
    if let chunk = chunks["cICP"] {
      let codes = Array(chunk.prefix(2))
      return namesByCodes[codes] ?? "cICP \(codes)"
    }
    guard chunks["sRGB"] == nil, let gamma = chunks["gAMA"]?.number(at: 0, bytes: 4), !sRGBGammas.contains(gamma)
    else { return nil }
    return "gamma \(Double(gamma) / 100_000)"
  }

  /// A profile may be split over several segments, but its name is in the first.
  static func name(inSegments bytes: [UInt8]) -> String? {
    // Two bytes after the label say which segment this is, and of how many.
    let profileOffset = JPEG.dataOffset + JPEG.profileLabel.utf8.count + 2
    return bytes.isEmpty ? nil : name(ofICC: Array(bytes.dropFirst(profileOffset)))
  }

  private static func dataByType(inChunks bytes: [UInt8]) -> [String: [UInt8]] {
    var chunks = [String: [UInt8]]()
    var offset = 0
    while let length = bytes.number(at: offset, bytes: 4) {
      let start = offset + PNG.Chunk.dataOffset
      guard start + length <= bytes.count else { break }
      let type = String(utf8: bytes[offset + PNG.Chunk.typeOffset..<start])
      chunks[type] = Array(bytes[start..<start + length])
      offset += PNG.Chunk.framingSize + length
    }
    return chunks
  }

  /// Inflates only the first 64 KB of a profile, which hold its name.
  private static func inflatedStart(of bytes: [UInt8]) -> [UInt8] {
    [UInt8](unsafeUninitializedCapacity: 64 << 10) { buffer, count in
      var size = uLongf(buffer.count)
      let status = uncompress(buffer.baseAddress, &size, bytes, uLong(bytes.count))
      count = status == Z_OK || status == Z_BUF_ERROR ? Int(size) : 0
    }
  }

  private static func name(ofICC profile: [UInt8]) -> String {
    let name = descriptionOffset(in: profile).map { description(at: $0, in: profile) } ?? ""
    return name.trimmed.nonEmpty ?? "an unnamed profile (\(StableHash(profile).hex.prefix(6)))"
  }

  /// Finds the `desc` tag. After the header come the number of tags and then each one's name, offset and size.
  private static func descriptionOffset(in profile: [UInt8]) -> Int? {
    let headerSize = 128
    let entrySize = 12
    let firstEntry = headerSize + 4
    let entryCount = profile.number(at: headerSize, bytes: 4) ?? 0
    let entries = stride(from: firstEntry, to: min(profile.count, firstEntry + entryCount * entrySize), by: entrySize)
    guard let entry = entries.first(where: { profile.has("desc", at: $0) }) else { return nil }
    return profile.number(at: entry + 4, bytes: 4)
  }

  /// Reads a `desc` tag. In version 4 of ICC it has the type `mluc` and UTF-16 texts, and in version 2 an ASCII text.
  private static func description(at tag: Int, in profile: [UInt8]) -> String {
    let asciiTextOffset = 12
    let firstText = (lengthOffset: 20, startOffset: 24)
    guard profile.has("mluc", at: tag), let length = profile.number(at: tag + firstText.lengthOffset, bytes: 4),
      let start = profile.number(at: tag + firstText.startOffset, bytes: 4)
    else { return String(utf8: profile.dropFirst(tag + asciiTextOffset).prefix(longestName).prefix { $0 != 0 }) }
    let offsets = stride(from: 0, to: min(length, longestName), by: 2)
    let units = offsets.compactMap { profile.number(at: tag + start + $0, bytes: 2) }
    return String(decoding: units.prefix { $0 != 0 }.map { UInt16($0) }, as: UTF16.self)
  }
}

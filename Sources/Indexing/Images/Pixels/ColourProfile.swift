import CZlib
import Hashing
import PlainText

extension RowReader {
  /// What the file says that its colours mean, in words. Every way to say sRGB, silence included, gives `sRGB`.
  var profileName: String {
    let name = format == .png ? Self.profileName(inChunks: colourSpace) : Self.profileName(inSegments: colourSpace)
    // The second is what Apple's encoder gives the grey form of an sRGB picture.
    return name.flatMap { $0.hasPrefix("sRGB") || $0.hasPrefix("Generic Gray Gamma 2.2") ? nil : $0 } ?? "sRGB"
  }

  private static func profileName(inChunks bytes: [UInt8]) -> String? {
    var chunks = [String: [UInt8]]()
    var offset = 0
    while let length = bytes.number(at: offset, bytes: 4), offset + length + 8 <= bytes.count {
      chunks[String(utf8: bytes[offset + 4..<offset + 8])] = Array(bytes[offset + 8..<offset + 8 + length])
      offset += length + 12
    }
    if let chunk = chunks["iCCP"] {
      // A name, a zero, the method of compression, and the profile.
      return description(of: inflated(Array(chunk.drop { $0 != 0 }.dropFirst(2))))
    }
    if let code = chunks["cICP"]?.prefix(2) {
      return [[1, 13]: "sRGB", [12, 13]: "Display P3"][Array(code)] ?? "cICP \(Array(code))"
    }
    guard chunks["sRGB"] == nil, let gamma = chunks["gAMA"]?.number(at: 0, bytes: 4), abs(gamma - 45_455) > 10 else {
      return nil
    }
    return "gamma \(Double(gamma) / 100_000)"
  }

  private static func profileName(inSegments bytes: [UInt8]) -> String? {
    // The marker, the length, `ICC_PROFILE`, a zero and two counters. The description is in the first segment.
    bytes.isEmpty ? nil : description(of: Array(bytes.dropFirst(18)))
  }

  /// The start of it, which holds the description.
  private static func inflated(_ bytes: [UInt8]) -> [UInt8] {
    [UInt8](unsafeUninitializedCapacity: 64 << 10) { buffer, count in
      var size = uLongf(buffer.count)
      count =
        [Z_OK, Z_BUF_ERROR].contains(uncompress(buffer.baseAddress, &size, bytes, uLong(bytes.count))) ? Int(size) : 0
    }
  }

  /// An ICC profile's `desc` tag, which is ASCII in version 2 and UTF-16 in version 4.
  private static func description(of profile: [UInt8]) -> String {
    let table = 132
    let entrySize = 12
    let longest = 160
    let entries = stride(
      from: table, to: min(profile.count, table + (profile.number(at: 128, bytes: 4) ?? 0) * entrySize), by: entrySize)
    let tag = entries.first { profile.has("desc", at: $0) }.flatMap { profile.number(at: $0 + 4, bytes: 4) }
    var name = ""
    if let tag, profile.has("mluc", at: tag), let length = profile.number(at: tag + 20, bytes: 4),
      let start = profile.number(at: tag + 24, bytes: 4)
    {
      let units = stride(from: 0, to: min(length, longest), by: 2).compactMap {
        profile.number(at: tag + start + $0, bytes: 2)
      }
      name = String(decoding: units.prefix { $0 != 0 }.map { UInt16($0) }, as: UTF16.self)
    } else if let tag {
      name = String(utf8: profile.dropFirst(tag + 12).prefix(longest).prefix { $0 != 0 })
    }
    return name.trimmed.nonEmpty ?? "an unnamed profile (\(StableHash(profile).hex.prefix(6)))"
  }
}

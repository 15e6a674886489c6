import Foundation

/// Turns a text file, however it was saved, into the bytes that a clean save would have given.
///
/// Text is UTF-8, or UTF-16 when it starts with that encoding's byte order mark. No other encoding is guessed.
package enum CleanText {
  /// Gives UTF-8 with no byte order mark, `\n` line ends and composed accents. Every line keeps its number.
  ///
  /// A byte that is not UTF-8 becomes U+FFFD, and `firstUndecodableLine` tells of it.
  package static func bytes(from raw: [UInt8]) -> [UInt8] {
    var bytes = transcodedToUTF8(raw)
    if bytes.contains(byte: UInt8(ascii: "\r")) { bytes = withUnixLineEnds(bytes) }
    guard !bytes.withUnsafeBufferPointer(\.isASCII) else { return bytes }
    return String(decoding: bytes, as: UTF8.self).composed.withBytes { Array($0) }
  }

  /// The cause and the way out, for a file that has an undecodable line.
  package static let encodingAdvice = "this line is not UTF-8; save the file as UTF-8"

  /// The number of the first line that is in some other encoding. It is nil for text that can be read whole.
  package static func firstUndecodableLine(in raw: [UInt8]) -> Int? {
    let bytes = transcodedToUTF8(raw)
    guard !bytes.withUnsafeBufferPointer(\.isASCII), String(validating: bytes, as: UTF8.self) == nil else { return nil }
    let lines = withUnixLineEnds(bytes).split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
    return lines.firstIndex { String(validating: $0, as: UTF8.self) == nil }.map { $0 + 1 }
  }

  package static func string(from raw: [UInt8]) -> String {
    String(decoding: bytes(from: raw), as: UTF8.self)
  }

  /// Only removes a byte order mark and converts UTF-16, for a pass that looks at nothing but ASCII.
  package static func transcodedToUTF8(_ raw: [UInt8]) -> [UInt8] {
    if raw.starts(with: [0xEF, 0xBB, 0xBF]) { return Array(raw.dropFirst(3)) }
    let isLittleEndian = raw.starts(with: [0xFF, 0xFE])
    guard isLittleEndian || raw.starts(with: [0xFE, 0xFF]) else { return raw }
    let units = stride(from: 2, to: raw.count - 1, by: 2).map { index in
      let first = UInt16(raw[index])
      let second = UInt16(raw[index + 1])
      return isLittleEndian ? second << 8 | first : first << 8 | second
    }
    // Going through a `String` takes several times as long.
    var bytes: [UInt8] = []
    bytes.reserveCapacity(units.count)
    _ = transcode(units.makeIterator(), from: UTF16.self, to: UTF8.self, stoppingOnError: false) { bytes.append($0) }
    return bytes
  }

  private static func withUnixLineEnds(_ bytes: [UInt8]) -> [UInt8] {
    var result: [UInt8] = []
    result.reserveCapacity(bytes.count)
    var followsReturn = false
    for byte in bytes {
      let isReturn = byte == UInt8(ascii: "\r")
      if !(followsReturn && byte == UInt8(ascii: "\n")) { result.append(isReturn ? UInt8(ascii: "\n") : byte) }
      followsReturn = isReturn
    }
    return result
  }
}

extension String {
  /// The text in Unicode normalisation form C. File names from a Mac are often decomposed.
  package var composed: String {
    // Foundation's normaliser is slow, and almost all text is composed already.
    guard hasScalarThatMayCompose else { return self }
    return String(decoding: Array(precomposedStringWithCanonicalMapping.utf8), as: UTF8.self)
  }

  private var hasScalarThatMayCompose: Bool {
    let firstByteOfFirstMark: UInt8 = 0xCC
    // A string from Objective-C has no quick offsets in UTF-8.
    var text = self
    text.makeContiguousUTF8()
    return text.withBytes { bytes in
      !bytes.isASCII
        && bytes.indices.contains { offset in
          bytes[offset] >= firstByteOfFirstMark
            && text.unicodeScalars[text.utf8.index(text.startIndex, offsetBy: offset)].mayCompose
        }
    }
  }
}

extension Unicode.Scalar {
  /// Whether this may join the character before it, as an accent or the second half of a vowel does.
  fileprivate var mayCompose: Bool {
    // These are most of what is not ASCII in a repository, and this spares looking up their properties.
    let greekAndCyrillic: ClosedRange<UInt32> = 0x370...0x482
    let punctuation: ClosedRange<UInt32> = 0x2000...0x206F
    let ideographs: ClosedRange<UInt32> = 0x4E00...0x9FFF
    let hangulVowelsAndFinals: ClosedRange<UInt32> = 0x1161...0x11C2
    if greekAndCyrillic.contains(value) || punctuation.contains(value) || ideographs.contains(value) { return false }
    if hangulVowelsAndFinals.contains(value) { return true }
    // Every emoji may have a variation selector, which counts as a mark and joins nothing.
    return [.nonspacingMark, .spacingMark].contains(properties.generalCategory) && !properties.isVariationSelector
  }
}

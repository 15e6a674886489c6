import CMemmem
import Foundation

extension [UInt8] {
  package func contains(byte: UInt8) -> Bool { firstOffset(ofByte: byte, from: 0) != nil }

  package func contains(text: StaticString) -> Bool { withUnsafeBytes { $0.contains(text: text) } }

  /// Returns the offset at which a byte first occurs, at or after `start`.
  package func firstOffset(ofByte wanted: UInt8, from start: Int) -> Int? {
    withUnsafeBytes { buffer in
      guard start < buffer.count, let base = buffer.baseAddress else { return nil }
      return memchr(base + start, Int32(wanted), buffer.count - start).map { UnsafeRawPointer($0) - base }
    }
  }

  /// Returns the offset at which `wanted` first occurs, at or after `start`.
  package func firstOffset(of wanted: [UInt8], from start: Int = 0) -> Int? {
    let distance = dropFirst(start).withUnsafeBytes { rest in wanted.withUnsafeBufferPointer(rest.firstOffset(of:)) }
    return distance.map { start + $0 }
  }
}

extension UnsafeBufferPointer<UInt8> {
  /// Whether no byte has its high bit set. It looks at eight bytes at a time.
  package var isASCII: Bool {
    let raw = UnsafeRawBufferPointer(self)
    let wordCount = count / 8
    var bits: UInt64 = 0
    for word in 0..<wordCount { bits |= raw.loadUnaligned(fromByteOffset: word &* 8, as: UInt64.self) }
    for index in wordCount * 8..<count { bits |= UInt64(self[index]) }
    return bits & 0x8080_8080_8080_8080 == 0
  }
}

extension UnsafeRawBufferPointer {
  package func contains(text: StaticString) -> Bool { text.withUTF8Buffer(contains(bytes:)) }

  package func contains(bytes: UnsafeBufferPointer<UInt8>) -> Bool { firstOffset(of: bytes) != nil }

  /// Returns the offset at which `wanted` first occurs.
  package func firstOffset(of wanted: UnsafeBufferPointer<UInt8>) -> Int? {
    // glibc finds an empty needle at the start, and Darwin does not find it.
    guard let needle = wanted.baseAddress, !wanted.isEmpty else { return 0 }
    guard let start = baseAddress, let found = memmem(start, count, needle, wanted.count) else { return nil }
    return UnsafeRawPointer(found) - start
  }
}

extension String {
  /// Decodes UTF-8, and replaces what is invalid with U+FFFD.
  @inlinable package init(utf8 bytes: some Collection<UInt8>) {
    self.init(decoding: bytes, as: UTF8.self)
  }

  /// This overload exists for speed: the generic one copies a slice a byte at a time.
  package init(utf8 bytes: Slice<UnsafeBufferPointer<UInt8>>) {
    self.init(decoding: UnsafeBufferPointer(rebasing: bytes), as: UTF8.self)
  }

  /// Calls `body` with the string's UTF-8. Unlike `withUTF8`, it can be called on a constant.
  @inlinable @inline(__always)
  package func withBytes<Result>(_ body: (UnsafeBufferPointer<UInt8>) -> Result) -> Result {
    var copy = self
    return copy.withUTF8(body)
  }

  /// Searches the string's bytes. Plain `contains` goes through Foundation, and takes a hundred times as long.
  package func contains(text: StaticString) -> Bool { withBytes { UnsafeRawBufferPointer($0).contains(text: text) } }
}

/// Returns a negative number, zero or a positive number as `left` sorts before, with or after `right`.
package func byteOrder(_ left: UnsafeBufferPointer<UInt8>, _ right: UnsafeBufferPointer<UInt8>) -> Int {
  guard let first = left.baseAddress, let second = right.baseAddress else { return left.count - right.count }
  let order = Int(memcmp(first, second, min(left.count, right.count)))
  return order == 0 ? left.count - right.count : order
}

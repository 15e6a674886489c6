import Foundation

extension UInt8 {
  @inlinable package var isDigit: Bool { self &- 0x30 < 10 }
  @inlinable package var isUppercase: Bool { self &- 0x41 < 26 }
  @inlinable package var isLowercase: Bool { self &- 0x61 < 26 }
  @inlinable package var isAlphanumeric: Bool { isDigit || isUppercase || isLowercase }
  @inlinable package var isBlank: Bool { self == 0x20 || self == 0x09 }
  @inlinable package var lowercased: UInt8 { isUppercase ? self | 0x20 : self }
}

extension [UInt8] {
  package func contains(byte: UInt8) -> Bool {
    withUnsafeBytes { buffer in buffer.baseAddress.flatMap { memchr($0, Int32(byte), buffer.count) } != nil }
  }

  package func contains(text: StaticString) -> Bool { withUnsafeBytes { $0.contains(text: text) } }
}

extension UnsafeBufferPointer<UInt8> {
  package var isASCII: Bool {
    let raw = UnsafeRawBufferPointer(self)
    var bits: UInt64 = 0
    for word in 0..<count / 8 { bits |= raw.loadUnaligned(fromByteOffset: word &* 8, as: UInt64.self) }
    for index in count / 8 * 8..<count { bits |= UInt64(self[index]) }
    return bits & 0x8080_8080_8080_8080 == 0
  }
}

extension UnsafeRawBufferPointer {
  package func contains(text: StaticString) -> Bool { text.withUTF8Buffer(contains(bytes:)) }

  package func contains(bytes: UnsafeBufferPointer<UInt8>) -> Bool {
    guard let first = bytes.first, let wanted = bytes.baseAddress else { return true }
    guard var start = baseAddress else { return false }
    let end = start + count
    let length = bytes.count
    while end - start >= length, let hit = memchr(start, Int32(first), end - start - length + 1) {
      if memcmp(hit, wanted, length) == 0 { return true }
      start = UnsafeRawPointer(hit) + 1
    }
    return false
  }
}

extension String {
  @inlinable package init(utf8 bytes: some Collection<UInt8>) {
    self.init(decoding: bytes, as: UTF8.self)
  }

  /// The generic form copies a slice a byte at a time.
  package init(utf8 bytes: Slice<UnsafeBufferPointer<UInt8>>) {
    self.init(decoding: UnsafeBufferPointer(rebasing: bytes), as: UTF8.self)
  }

  /// Compares bytes. Plain `contains` goes through Foundation, and takes a hundred times as long.
  package func contains(text: StaticString) -> Bool {
    var copy = self
    return copy.withUTF8 { UnsafeRawBufferPointer($0).contains(text: text) }
  }
}

/// Negative, zero or positive as `left` sorts before, with or after `right`.
package func byteOrder(_ left: UnsafeBufferPointer<UInt8>, _ right: UnsafeBufferPointer<UInt8>) -> Int {
  guard let first = left.baseAddress, let second = right.baseAddress else { return left.count - right.count }
  let order = Int(memcmp(first, second, min(left.count, right.count)))
  return order == 0 ? left.count - right.count : order
}

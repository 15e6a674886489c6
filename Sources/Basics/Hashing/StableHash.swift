import PlainText

/// A 64-bit hash that is the same in every run, for ids, ETags and fingerprints. It is not cryptographic.
///
/// Ids hold its output, so the function must never change.
public struct StableHash: Sendable {
  public var value: UInt64

  @inlinable public init() { value = 0x9E37_79B9_7F4A_7C15 }

  public init(_ text: String) {
    self.init()
    add(text)
  }

  public init(_ bytes: [UInt8]) {
    self.init()
    add(bytes)
  }

  public mutating func add(_ text: String) { text.withBytes { add(UnsafeRawBufferPointer($0)) } }

  public mutating func add(_ bytes: [UInt8]) { bytes.withUnsafeBytes { add($0) } }

  /// Mixes in the bytes eight at a time, then those that are left over, then their count.
  public mutating func add(_ bytes: UnsafeRawBufferPointer) {
    var offset = 0
    var rest = UInt64(0)
    while offset &+ 8 <= bytes.count {
      add(UInt64(littleEndian: bytes.loadUnaligned(fromByteOffset: offset, as: UInt64.self)))
      offset &+= 8
    }
    for index in offset..<bytes.count { rest = rest << 8 | UInt64(bytes[index]) }
    add(rest)
    add(UInt64(bytes.count))
  }

  @inlinable public mutating func add(_ word: UInt64) {
    let product = (value ^ word).multipliedFullWidth(by: 0xD6E8_FEB8_6659_FD93)
    value = (product.high ^ product.low) &+ 0x2545_F491_4F6C_DD1D
  }

  @inlinable public static func == (left: StableHash, right: StableHash) -> Bool { left.value == right.value }

  /// The value as sixteen lower-case hexadecimal digits.
  public var hex: String { value.paddedHex() }
}

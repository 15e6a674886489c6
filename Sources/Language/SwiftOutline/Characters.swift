import PlainText

extension UInt8 {
  static var newline: UInt8 { 0x0A }

  /// Whether this is an ASCII character that can continue an identifier. Setting bit 0x20 puts a letter in lower case.
  @inline(__always) var isWordCharacter: Bool { (self | 0x20).isLowercase || self == "_" || isDigit || self == "$" }

  /// Whether this is an ASCII character that can be part of any operator. The dot has rules of its own.
  var isOperatorCharacter: Bool {
    switch self {
    case "/", "=", "-", "+", "!", "*", "%", "<", ">", "&", "|", "^", "~", "?": true
    default: false
    }
  }

  // These let a byte be compared with a character literal, as in `byte == "/"`.
  @inline(__always) static func == (byte: UInt8, scalar: Unicode.Scalar) -> Bool { UInt32(byte) == scalar.value }
  @inline(__always) static func != (byte: UInt8, scalar: Unicode.Scalar) -> Bool { UInt32(byte) != scalar.value }
  @inline(__always) static func ~= (scalar: Unicode.Scalar, byte: UInt8) -> Bool { byte == scalar }
}

/// A character beyond ASCII, and the part that it plays in Swift's grammar.
struct WideCharacter {
  enum Role { case space, `operator`, combining, letter }

  let role: Role
  /// The number of its bytes in UTF-8.
  let length: Int

  /// Decodes the character at an offset. The bytes need not be valid UTF-8: at least one is always taken.
  init(in bytes: UnsafeBufferPointer<UInt8>, at offset: Int) {
    // The first byte starts with as many 1 bits as the character has bytes. Each later byte holds six bits.
    let lead = bytes[offset]
    length = min(max(1, (~lead).leadingZeroBitCount), 4, bytes.count - offset)
    var value = UInt32(lead & (0x7F >> UInt8(length)))
    for index in 1..<length { value = value << 6 | UInt32(bytes[offset + index] & 0x3F) }
    role =
      switch value {
      case 0xA0, 0xFEFF: .space
      case 0xA1...0xA7, 0xA9, 0xAB, 0xAC, 0xAE, 0xB0, 0xB1, 0xB6, 0xBB, 0xBF, 0xD7, 0xF7, 0x2016, 0x2017,
        0x2020...0x2027, 0x2030...0x203E, 0x2041...0x2053, 0x2055...0x205E, 0x2190...0x23FF, 0x2500...0x2775,
        0x2794...0x2BFF, 0x2E00...0x2E7F, 0x3001...0x3003, 0x3008...0x3020, 0x3030:
        .operator
      case 0x300...0x36F, 0x1DC0...0x1DFF, 0x20D0...0x20FF, 0xFE00...0xFE0F, 0xFE20...0xFE2F, 0xE0100...0xE01EF:
        .combining
      default: .letter
      }
  }
}

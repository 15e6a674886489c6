// These treat a byte as an ASCII character. A byte of a longer UTF-8 sequence passes none of the tests.
extension UInt8 {
  @inlinable package var isASCII: Bool { self < 0x80 }
  @inlinable package var isDigit: Bool { self &- UInt8(ascii: "0") < 10 }
  @inlinable package var isUppercase: Bool { self &- UInt8(ascii: "A") < 26 }
  @inlinable package var isLowercase: Bool { self &- UInt8(ascii: "a") < 26 }
  @inlinable package var isAlphanumeric: Bool { isDigit || isUppercase || isLowercase }
  @inlinable package var isHexDigit: Bool { hexDigitValue != nil }
  @inlinable package var isBlank: Bool { self == UInt8(ascii: " ") || self == UInt8(ascii: "\t") }
  @inlinable package var isLineEnd: Bool { self == UInt8(ascii: "\n") || self == UInt8(ascii: "\r") }
  /// Whether this is the space or any character below it, which includes tabs and line ends.
  @inlinable package var isSpaceOrControl: Bool { self <= UInt8(ascii: " ") }

  /// The two cases of a letter differ in one bit.
  @inlinable package var lowercased: UInt8 { isUppercase ? self | 0x20 : self }

  /// The value, from 0 to 15, of a hexadecimal digit in either case.
  @inlinable package var hexDigitValue: UInt8? {
    if isDigit { return self &- UInt8(ascii: "0") }
    let letter = lowercased &- UInt8(ascii: "a")
    return letter < 6 ? letter &+ 10 : nil
  }
}

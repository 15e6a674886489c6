import PlainText

extension ArraySlice<UInt8> {
  /// The bytes as lower-case hexadecimal digits.
  package var hex: String {
    let digits = Array("0123456789abcdef".utf8)
    var text: [UInt8] = []
    text.reserveCapacity(2 * count)
    for byte in self {
      text.append(digits[Int(byte >> 4)])
      text.append(digits[Int(byte & 15)])
    }
    return String(utf8: text)
  }

  mutating func take(_ length: Int) -> ArraySlice<UInt8>? {
    guard length <= count else { return nil }
    defer { self = dropFirst(length) }
    return prefix(length)
  }

  /// Reads a big-endian number of at most four bytes.
  mutating func takeNumber(bytes length: Int) -> Int? { take(length)?.reduce(0) { $0 << 8 | Int($1) } }

  /// Reads seven bits from each byte for as long as its high bit is set, in the form that git's packs use.
  mutating func takeVariableNumber() -> Int? {
    var number = -1
    for _ in 0..<4 {
      guard let byte = popFirst() else { return nil }
      number = (number + 1) << 7 | Int(byte & 0x7F)
      if byte < 0x80 { return number }
    }
    return nil
  }
}

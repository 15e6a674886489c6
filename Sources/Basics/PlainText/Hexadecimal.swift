extension FixedWidthInteger where Self: UnsignedInteger {
  /// The number in hexadecimal, with two digits for each byte of its type: `0a` for a `UInt8` of ten.
  package func paddedHex(uppercase: Bool = false) -> String {
    let digits = String(self, radix: 16, uppercase: uppercase)
    return String(repeating: "0", count: Self.bitWidth / 4 - digits.utf8.count) + digits
  }
}

extension String {
  /// The path with every byte escaped, apart from slashes and the characters that URLs never reserve.
  package var percentEncodedPath: String {
    var encoded: [UInt8] = []
    encoded.reserveCapacity(utf8.count)
    for byte in utf8 {
      switch Unicode.Scalar(byte) {
      case "a"..."z", "A"..."Z", "0"..."9", "/", "-", ".", "_", "~": encoded.append(byte)
      default: encoded += ("%" + byte.paddedHex(uppercase: true)).utf8
      }
    }
    return String(decoding: encoded, as: UTF8.self)
  }
}

import PlainText

/// Percent-decoding. libmicrohttpd's own gives C strings, in which `/a%00b` would pass for `/a`.
enum URLDecoding {
  typealias Bytes = Slice<UnsafeBufferPointer<UInt8>>

  /// The decoded path of a target, which a proxy may send whole, as in `http://host/path`.
  static func path(_ bytes: Bytes) -> String {
    let slash = UInt8(ascii: "/")
    guard bytes.first != slash, let scheme = bytes.firstRange(of: "://".utf8) else {
      return decoded(bytes, plusIsSpace: false)
    }
    return decoded(bytes[scheme.upperBound...].drop { $0 != slash }, plusIsSpace: false).nonEmpty ?? "/"
  }

  static func fields(_ bytes: Bytes) -> [String: String] {
    var fields: [String: String] = [:]
    for field in bytes.split(separator: UInt8(ascii: "&")).reversed() {
      let equals = field.firstIndex(of: UInt8(ascii: "=")) ?? field.endIndex
      fields[decoded(field[..<equals], plusIsSpace: true)] = decoded(field[equals...].dropFirst(), plusIsSpace: true)
    }
    return fields
  }

  /// A `%` that starts no escape stays as it is, as in browsers.
  private static func decoded(_ bytes: Bytes, plusIsSpace: Bool) -> String {
    var result: [UInt8] = []
    result.reserveCapacity(bytes.count)
    var index = bytes.startIndex
    while index < bytes.endIndex {
      if bytes[index] == UInt8(ascii: "%"), index + 2 < bytes.endIndex,
        let high = hexValue(bytes[index + 1]), let low = hexValue(bytes[index + 2])
      {
        result.append(high << 4 | low)
        index += 3
      } else {
        result.append(plusIsSpace && bytes[index] == UInt8(ascii: "+") ? UInt8(ascii: " ") : bytes[index])
        index += 1
      }
    }
    return String(decoding: result, as: UTF8.self)
  }

  private static func hexValue(_ byte: UInt8) -> UInt8? {
    if byte.isDigit { return byte - UInt8(ascii: "0") }
    let letter = byte.lowercased &- UInt8(ascii: "a")
    return letter < 6 ? letter + 10 : nil
  }
}

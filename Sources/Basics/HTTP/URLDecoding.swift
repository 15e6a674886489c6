import PlainText

/// Decodes percent escapes.
///
/// libmicrohttpd's own decoding gives C strings, in which `/a%00b` would pass for `/a`, and Foundation's refuses a
/// whole text for one stray `%`.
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

  /// Decodes `name=value&other=value`. The first value of a repeated name wins.
  static func fields(_ bytes: Bytes) -> [String: String] {
    bytes.isEmpty ? [:] : Dictionary(pairs(bytes)) { first, _ in first }
  }

  static func pairs(_ bytes: Bytes) -> [(name: String, value: String)] {
    bytes.split(separator: UInt8(ascii: "&")).map { field in
      let equals = field.firstIndex(of: UInt8(ascii: "=")) ?? field.endIndex
      return (decoded(field[..<equals], plusIsSpace: true), decoded(field[equals...].dropFirst(), plusIsSpace: true))
    }
  }

  /// A `%` that starts no escape stays as it is, as in browsers.
  private static func decoded(_ bytes: Bytes, plusIsSpace: Bool) -> String {
    var result: [UInt8] = []
    result.reserveCapacity(bytes.count)
    var index = bytes.startIndex
    while index < bytes.endIndex {
      if bytes[index] == UInt8(ascii: "%"), index + 2 < bytes.endIndex,
        let high = bytes[index + 1].hexDigitValue, let low = bytes[index + 2].hexDigitValue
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
}

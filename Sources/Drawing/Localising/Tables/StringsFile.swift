import PlainText

/// The `"key" = "text";` entries of a `.strings` file, up to its first fault.
package struct StringsFile {
  package private(set) var entries: [String: String] = [:]
  /// This is false when the file has a fault, or is in another format.
  private(set) var isWhole = true

  private static let controlCharacters = [
    UInt8(ascii: "n"): UInt8(ascii: "\n"), UInt8(ascii: "r"): UInt8(ascii: "\r"), UInt8(ascii: "t"): UInt8(ascii: "\t"),
  ]

  package init(_ bytes: [UInt8], keeping isWanted: (String) -> Bool) {
    var scanner = StringsScanner(bytes)
    do {
      while let entry = try scanner.next() {
        let key = Self.unescaped(bytes[entry.key])
        if isWanted(key) { entries[key] = Self.unescaped(bytes[entry.text]) }
      }
    } catch {
      isWhole = false
    }
  }

  private static func unescaped(_ written: ArraySlice<UInt8>) -> String {
    var rest = written
    var text: [UInt8] = []
    while let backslash = rest.firstIndex(of: UInt8(ascii: "\\")) {
      text += rest[..<backslash]
      rest = rest[(backslash + 1)...]
      text += takeEscape(from: &rest)
    }
    return String(utf8: text + rest)
  }

  /// Reads one escape, from after its backslash, and gives the bytes that it stands for.
  private static func takeEscape(from rest: inout ArraySlice<UInt8>) -> [UInt8] {
    guard let byte = rest.popFirst() else { return [] }
    guard byte.lowercased == UInt8(ascii: "u"), let unit = takeUnit(from: &rest) else {
      return [controlCharacters[byte] ?? byte]
    }
    var units = [unit]
    if UTF16.isLeadSurrogate(unit), rest.first == UInt8(ascii: "\\") {
      rest = rest.dropFirst(2)
      if let trail = takeUnit(from: &rest) { units.append(trail) }
    }
    return Array(String(decoding: units, as: UTF16.self).utf8)
  }

  /// Reads the four hexadecimal digits of a UTF-16 code unit.
  private static func takeUnit(from rest: inout ArraySlice<UInt8>) -> UInt16? {
    guard let unit = UInt16(String(utf8: rest.prefix(4)), radix: 16) else { return nil }
    rest = rest.dropFirst(4)
    return unit
  }
}

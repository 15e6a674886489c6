import PlainText

/// The `"key" = "text";` entries of a `.strings` file, up to its first fault.
struct StringsFile {
  private(set) var entries: [String: String] = [:]
  /// False when the file has a fault, or is in another format.
  private(set) var isWhole = true

  init(_ bytes: [UInt8], keeping isWanted: (String) -> Bool) {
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

  /// Reads from after the backslash.
  private static func takeEscape(from rest: inout ArraySlice<UInt8>) -> [UInt8] {
    guard let byte = rest.popFirst() else { return [] }
    guard byte.lowercased == UInt8(ascii: "u"), let unit = takeUnit(from: &rest) else {
      return [[UInt8(ascii: "n"): 0x0A, UInt8(ascii: "r"): 0x0D, UInt8(ascii: "t"): 0x09][byte] ?? byte]
    }
    var units = [unit]
    if UTF16.isLeadSurrogate(unit), rest.first == UInt8(ascii: "\\") {
      rest = rest.dropFirst(2)
      units += takeUnit(from: &rest).map { [$0] } ?? []
    }
    return Array(String(decoding: units, as: UTF16.self).utf8)
  }

  private static func takeUnit(from rest: inout ArraySlice<UInt8>) -> UInt16? {
    guard let unit = UInt16(String(utf8: rest.prefix(4)), radix: 16) else { return nil }
    rest = rest.dropFirst(4)
    return unit
  }
}

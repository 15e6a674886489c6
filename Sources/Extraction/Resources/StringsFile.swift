import PlainText

/// The `"key" = "text";` entries of a `.strings` file, up to its first fault.
struct StringsFile {
  private(set) var entries: [String: String] = [:]
  private(set) var faultLine: Int?
  private var rest: ArraySlice<UInt8>

  init(_ bytes: [UInt8], keeping isWanted: (String) -> Bool) {
    rest = bytes[...]
    while skipTrivia() {
      let start = rest.startIndex
      if let key = word() {
        // A key alone stands for itself.
        if take(";") { continue }
        if take("="), let text = word(), take(";") || rest.isEmpty {
          if isWanted(key) { entries[key] = text }
          continue
        }
      }
      faultLine = bytes[..<start].count { $0 == UInt8(ascii: "\n") } + 1
      return
    }
  }

  /// Whether anything follows.
  @discardableResult private mutating func skipTrivia() -> Bool {
    while true {
      rest = rest.drop { $0 <= 0x20 }
      guard rest.first == UInt8(ascii: "/") else { return !rest.isEmpty }
      if rest.starts(with: "//".utf8) {
        rest = rest.drop { $0 != UInt8(ascii: "\n") }
      } else if rest.starts(with: "/*".utf8) {
        let end = rest.indices.dropFirst(3).first { rest[$0] == UInt8(ascii: "/") && rest[$0 - 1] == UInt8(ascii: "*") }
        rest = rest[(end.map { $0 + 1 } ?? rest.endIndex)...]
      } else {
        return true
      }
    }
  }

  private mutating func take(_ mark: Unicode.Scalar) -> Bool {
    guard skipTrivia(), rest.first == UInt8(ascii: mark) else { return false }
    rest.removeFirst()
    return true
  }

  private mutating func word() -> String? {
    guard take("\"") else {
      let bare = rest.prefix { $0.isAlphanumeric || "._-".utf8.contains($0) }
      rest = rest[bare.endIndex...]
      return String(utf8: bare).nonEmpty
    }
    var text: [UInt8] = []
    while let end = rest.firstIndex(where: { $0 == UInt8(ascii: "\"") || $0 == UInt8(ascii: "\\") }) {
      text += rest[..<end]
      let isClosed = rest[end] == UInt8(ascii: "\"")
      rest = rest[(end + 1)...]
      if isClosed { return String(utf8: text) }
      text += escaped()
    }
    return nil
  }

  private mutating func escaped() -> [UInt8] {
    guard let byte = rest.popFirst() else { return [] }
    guard byte.lowercased == UInt8(ascii: "u"), let unit = takeUnit() else {
      return [[UInt8(ascii: "n"): 0x0A, UInt8(ascii: "r"): 0x0D, UInt8(ascii: "t"): 0x09][byte] ?? byte]
    }
    var units = [unit]
    if UTF16.isLeadSurrogate(unit), rest.first == UInt8(ascii: "\\") {
      rest = rest.dropFirst(2)
      units += takeUnit().map { [$0] } ?? []
    }
    return Array(String(decoding: units, as: UTF16.self).utf8)
  }

  private mutating func takeUnit() -> UInt16? {
    guard let unit = UInt16(String(utf8: rest.prefix(4)), radix: 16) else { return nil }
    rest = rest.dropFirst(4)
    return unit
  }
}

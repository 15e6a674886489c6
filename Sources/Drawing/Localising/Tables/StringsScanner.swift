import PlainText

/// Finds the entries of a `.strings` file in UTF-8, by the grammar of old-style property lists. It copies nothing, so
/// that checking every table of an app adds little to a scan.
package struct StringsScanner {
  /// The ranges leave out the quotes, and their escapes are as they were written.
  package struct Entry {
    let key: Range<Int>
    let text: Range<Int>
  }

  package struct Fault: Error {
    package let offset: Int
    /// The message gives the cause and the way out.
    package let message: String
  }

  private let bytes: [UInt8]
  private var offset = 0
  private var isInBraces = false

  package init(_ bytes: [UInt8]) { self.bytes = bytes }

  /// Gives the next entry, or nil at the end of the table.
  package mutating func next() throws(Fault) -> Entry? {
    if offset == 0 { isInBraces = try take("{") }
    if isInBraces, try take("}") {
      isInBraces = false
      _ = try take(";")
    }
    try skipTrivia()
    let start = offset
    guard offset < bytes.count else {
      guard isInBraces else { return nil }
      throw Fault(offset: offset, message: "the table's `{` is never closed; add `}`")
    }
    guard let key = try word() else { throw unexpected(inPlaceOf: "key") }
    // A key alone stands for itself.
    if try take(";") { return Entry(key: key, text: key) }
    guard try take("=") else {
      throw Fault(offset: start, message: "`=` is missing after this key; write the entry as `\"key\" = \"text\";`")
    }
    try skipTrivia()
    guard let text = try word() else { throw unexpected(inPlaceOf: "text") }
    guard try take(";") else {
      throw Fault(
        offset: start,
        message: "a semicolon is missing after this entry's text; add one, or write `\\\"` for a quote inside the text")
    }
    return Entry(key: key, text: text)
  }

  private func unexpected(inPlaceOf wanted: String) -> Fault {
    let rest = bytes[offset...]
    let message =
      if ["<<<<<<<", "=======", ">>>>>>>", "|||||||"].contains(where: { rest.starts(with: $0.utf8) }) {
        "this is a git conflict mark; resolve the conflict"
      } else if ["“", "”", "„"].contains(where: { rest.starts(with: $0.utf8) }) {
        "curly quotes do not enclose a \(wanted); use straight ones (\")"
      } else {
        "a \(wanted) is missing here; write each entry as `\"key\" = \"text\";`"
      }
    return Fault(offset: offset, message: message)
  }

  private mutating func take(_ mark: Unicode.Scalar) throws(Fault) -> Bool {
    try skipTrivia()
    guard has(mark, at: offset) else { return false }
    offset += 1
    return true
  }

  /// Reads a key or a text, with or without quotes.
  private mutating func word() throws(Fault) -> Range<Int>? {
    let start = offset
    guard has("\"", at: start) || has("'", at: start) else {
      while offset < bytes.count, bytes[offset].isAlphanumeric || "_$/:.-".utf8.contains(bytes[offset]) { offset += 1 }
      return offset > start ? start..<offset : nil
    }
    var end = start
    repeat {
      guard let quote = bytes.firstOffset(ofByte: bytes[start], from: end + 1) else {
        throw Fault(offset: start, message: "this text is never closed; add its last quote")
      }
      end = quote
    } while isEscaped(at: end)
    offset = end + 1
    return start + 1..<end
  }

  /// The offset must lie after a quote.
  private func isEscaped(at offset: Int) -> Bool {
    var backslashes = 0
    while has("\\", at: offset - backslashes - 1) { backslashes += 1 }
    return !backslashes.isMultiple(of: 2)
  }

  private mutating func skipTrivia() throws(Fault) {
    while offset < bytes.count {
      if bytes[offset] <= UInt8(ascii: " ") {
        offset += 1
      } else if has("/", at: offset), has("/", at: offset + 1) {
        while offset < bytes.count, !has("\n", at: offset), !has("\r", at: offset) { offset += 1 }
      } else if has("/", at: offset), has("*", at: offset + 1) {
        try skipBlockComment()
      } else if !UTF8.isASCII(bytes[offset]), let length = lengthOfUnicodeLineBreak() {
        offset += length
      } else {
        return
      }
    }
  }

  private func lengthOfUnicodeLineBreak() -> Int? {
    ["\u{2028}", "\u{2029}"].first { bytes[offset...].starts(with: $0.utf8) }?.utf8.count
  }

  private mutating func skipBlockComment() throws(Fault) {
    // The first star does not count, so `/*/` is still open.
    var end = offset + 2
    repeat {
      guard let slash = bytes.firstOffset(ofByte: UInt8(ascii: "/"), from: end + 1) else {
        throw Fault(offset: offset, message: "this comment is never closed; add `*/`")
      }
      end = slash
    } while !has("*", at: end - 1)
    offset = end + 1
  }

  private func has(_ mark: Unicode.Scalar, at index: Int) -> Bool {
    index < bytes.count && bytes[index] == UInt8(ascii: mark)
  }
}

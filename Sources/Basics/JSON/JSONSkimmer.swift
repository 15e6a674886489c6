import PlainText

/// Confirms that a text is JSON, in one pass and without building anything.
///
/// It accepts only plain JSON. For anything else, `JSONNode.parse` decides and says what is wrong. Each `skip` method
/// returns false when it meets something that it does not accept.
package struct JSONSkimmer {
  private let bytes: [UInt8]
  private var offset = 0
  /// The closing mark of each container that is open.
  private var closers: [Unicode.Scalar] = []

  /// When this is true, `JSONNode.parse(_:asFoundation: true)` gives a value.
  package static func isSurelyValid(_ bytes: [UInt8]) -> Bool {
    var skimmer = JSONSkimmer(bytes)
    return skimmer.skipDocument()
  }

  private init(_ bytes: [UInt8]) { self.bytes = bytes }

  private mutating func skipDocument() -> Bool {
    while true {
      if closers.last == "}", !skipKey() { return false }
      if let closer = takeOpener() {
        guard closers.count < JSONParser.deepest else { return false }
        guard take(closer) else {
          closers.append(closer)
          continue
        }
      } else {
        guard take("\"") ? skipString() : skipWord() else { return false }
      }
      while let closer = closers.last, take(closer) { closers.removeLast() }
      guard !closers.isEmpty else { break }
      guard take(",") else { return false }
    }
    skipSpace()
    return offset == bytes.count
  }

  private mutating func skipKey() -> Bool { take("\"") && skipString() && take(":") }

  /// Steps over a `{` or a `[`, and returns the mark that will close it.
  private mutating func takeOpener() -> Unicode.Scalar? {
    if take("{") { return "}" }
    if take("[") { return "]" }
    return nil
  }

  private mutating func take(_ mark: Unicode.Scalar) -> Bool {
    skipSpace()
    guard offset < bytes.count, UInt32(bytes[offset]) == mark.value else { return false }
    offset += 1
    return true
  }

  private mutating func skipSpace() {
    var end = offset
    while end < bytes.count, bytes[end].isBlank || bytes[end].isLineEnd { end += 1 }
    offset = end
  }

  /// Steps over a string, starting after its opening quote.
  private mutating func skipString() -> Bool {
    var end = offset
    while end < bytes.count, bytes[end] != UInt8(ascii: "\"") {
      guard bytes[end] >= UInt8(ascii: " ") else { return false }
      guard let length = bytes[end] == UInt8(ascii: "\\") ? lengthOfEscape(at: end) : 1 else { return false }
      end += length
    }
    guard end < bytes.count else { return false }
    offset = end + 1
    return true
  }

  private func lengthOfEscape(at backslash: Int) -> Int? {
    let rest = bytes[(backslash + 1)...]
    guard let letter = rest.first else { return nil }
    guard letter == UInt8(ascii: "u") else { return #""\/bfnrt"#.utf8.contains(letter) ? 2 : nil }
    let hasFourDigits = rest.dropFirst().prefix(4).count(where: \.isHexDigit) == 4
    return hasFourDigits ? #"\u0000"#.utf8.count : nil
  }

  /// Steps over `true`, `false`, `null`, or a whole number of at most nine digits, which cannot overflow.
  private mutating func skipWord() -> Bool {
    let word = bytes[offset...].prefix(9).prefix { $0.isAlphanumeric }
    offset = word.endIndex
    if ["true", "false", "null", "0"].contains(where: { word.elementsEqual($0.utf8) }) { return true }
    return !word.isEmpty && word.first != UInt8(ascii: "0") && word.allSatisfy(\.isDigit)
  }
}

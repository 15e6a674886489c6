import PlainText

/// Tells in one pass, and without building anything, that a text is JSON.
///
/// It takes only plain JSON. For anything else, `JSONNode.parse` decides and says what is wrong.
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
      if closers.last == "}" { guard take("\""), skipString(), take(":") else { return false } }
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

  /// Gives the mark that will close the container.
  private mutating func takeOpener() -> Unicode.Scalar? { take("{") ? "}" : take("[") ? "]" : nil }

  private mutating func take(_ mark: Unicode.Scalar) -> Bool {
    skipSpace()
    guard offset < bytes.count, UInt32(bytes[offset]) == mark.value else { return false }
    offset += 1
    return true
  }

  private mutating func skipSpace() {
    var end = offset
    while end < bytes.count, bytes[end].isBlank || bytes[end] == 0x0A || bytes[end] == 0x0D { end += 1 }
    offset = end
  }

  /// Reads from after the opening quote.
  private mutating func skipString() -> Bool {
    var end = offset
    while end < bytes.count, bytes[end] != UInt8(ascii: "\"") {
      guard bytes[end] >= 0x20 else { return false }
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
    return rest.dropFirst().prefix(4).count { "0123456789abcdef".utf8.contains($0.lowercased) } == 4 ? 6 : nil
  }

  /// Of numbers, only small whole ones are taken.
  private mutating func skipWord() -> Bool {
    let word = bytes[offset...].prefix(9).prefix { $0.isAlphanumeric }
    offset = word.endIndex
    if ["true", "false", "null", "0"].contains(where: { word.elementsEqual($0.utf8) }) { return true }
    return !word.isEmpty && word.first != UInt8(ascii: "0") && word.allSatisfy(\.isDigit)
  }
}

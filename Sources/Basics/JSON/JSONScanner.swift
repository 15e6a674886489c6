import PlainText

/// Splits JSON text into tokens, passing over comments.
struct JSONScanner {
  private static let marks = Array("{}[],:".utf8)
  private static let numberCharacters = Array("0123456789+-.eE".utf8)
  private static let wordEnds = marks + "\"/".utf8
  /// Pasting from a web page or a chat brings no-break, zero-width and ideographic spaces.
  private static let wideSpaces = ["\u{A0}", "\u{200B}", "\u{3000}", "\u{FEFF}"]
  /// This is the first byte of a no-break space in UTF-8.
  private static let noBreakSpaceLead: UInt8 = 0xC2
  /// A message need not repeat a whole line of a file that was never JSON.
  private static let longestQuotedWord = 40
  private static let curlyQuotes = "curly quotes are not JSON; use straight ones (\") and turn off smart quotes"
  private static let escapes = Dictionary(uniqueKeysWithValues: zip(#""\/bfnrt"#.utf8, "\"\\/\u{8}\u{C}\n\r\t".utf8))

  private var rest: ArraySlice<UInt8>
  private var line = 1
  /// The first flaw of the token that is being read.
  private var flaw: JSONFlaw?
  /// The error for the first text that ran over a line end, which Foundation allows in a value that it skips.
  private(set) var unclosedText: JSONSyntaxError?

  /// Whether to accept just what `JSONDecoder` does. See `JSONNode.parse(_:asFoundation:)`.
  let isStrict: Bool

  init(_ bytes: [UInt8], isStrict: Bool) {
    rest = bytes[...]
    self.isStrict = isStrict
  }

  mutating func next() throws(JSONSyntaxError) -> JSONToken {
    try skipSpaceAndComments()
    guard let byte = rest.first else { return JSONToken(kind: .end, line: line) }
    if Self.marks.contains(byte) {
      rest.removeFirst()
      return JSONToken(kind: .mark(String(Unicode.Scalar(byte))), line: line)
    }
    flaw = nil
    let firstLine = line
    let kind = try skip("\"") ? .scalar(.string(string())) : word()
    return JSONToken(kind: kind, line: firstLine, flaw: flaw)
  }

  private mutating func skipSpaceAndComments() throws(JSONSyntaxError) {
    while let byte = rest.first {
      if byte.isSpaceOrControl, byte != 0 {
        if isStrict, !" \t\r\n".utf8.contains(byte) { throw error("there is a control character here; remove it") }
        skipByte()
      } else if isStrict {
        if isAt(["//", "/*"]) { throw error("JSON has no comments; remove this one") }
        if isAt(Self.wideSpaces) { throw error("there is an invisible space here; replace it with a plain one") }
        return
      } else if skip("//") {
        rest = rest.drop { $0 != UInt8(ascii: "\n") }
      } else if skip("/*") {
        try skipRestOfBlockComment()
      } else if byte.isASCII || !Self.wideSpaces.contains(where: { skip($0) }) {
        return
      }
    }
  }

  private mutating func skipRestOfBlockComment() throws(JSONSyntaxError) {
    let unclosed = error("this comment is never closed; add */")
    while !skip("*/") {
      guard !rest.isEmpty else { throw unclosed }
      skipByte()
    }
  }

  /// Reads unquoted text: `null`, a Boolean, a number or a mistake.
  private mutating func word() throws(JSONSyntaxError) -> JSONToken.Kind {
    if isAt(["<<<<<<<", "=======", ">>>>>>>", "|||||||"]) {
      throw error("this is a git conflict mark; resolve the conflict")
    }
    if isAt(["“", "”", "„", "‘", "’"]) { throw error(Self.curlyQuotes) }
    if isAt(["'"]) { throw error("single quotes are not JSON; use double quotes (\")") }
    if isAt(["#"]) { throw error("# does not start a comment; use //") }
    if isAt(["\0"]) { throw error("the file is not text; save it as UTF-8") }
    let length = 1 + rest.dropFirst().prefix { !Self.endsWord($0) }.count
    let text = String(decoding: rest.prefix(length), as: UTF8.self)
    rest.removeFirst(length)
    switch text {
    case "null": return .scalar(.null)
    case "true", "false": return .scalar(.bool(text == "true"))
    default:
      let number = isStrict ? foundationNumber(text) : Self.number(text)
      return number.map { .scalar($0) } ?? .word(String(text.prefix(Self.longestQuotedWord)))
    }
  }

  private static func endsWord(_ byte: UInt8) -> Bool {
    byte.isSpaceOrControl || byte == noBreakSpaceLead || wordEnds.contains(byte)
  }

  /// Foundation takes any run of `numberCharacters` for a number, and checks it only when it decodes that value.
  private mutating func foundationNumber(_ text: String) -> JSON? {
    let startsAsNumber = text.utf8.first.map { $0.isDigit || $0 == UInt8(ascii: "-") } == true
    guard startsAsNumber, text.utf8.allSatisfy(Self.numberCharacters.contains) else { return nil }
    guard Self.isStrictNumber(text), let value = Double(text) else {
      flaw = .malformedNumber
      return .double(.nan)
    }
    let digits = text.utf8.prefix { $0.lowercased != UInt8(ascii: "e") }
    if value.isInfinite { flaw = .overflow }
    if value == 0, digits.contains(where: "123456789".utf8.contains) { flaw = .underflow }
    return Int(text).map(JSON.int) ?? .double(value)
  }

  /// Returns false for `+1`, `.5`, `5.` and `05`, which `Double` accepts and JSON does not.
  private static func isStrictNumber(_ text: String) -> Bool {
    let parts = (text.removingPrefix("-") ?? text).utf8.split(
      separator: UInt8(ascii: "."), omittingEmptySubsequences: false)
    let hasLeadingZero = parts[0].first == UInt8(ascii: "0") && parts[0].dropFirst().first?.isDigit == true
    return !hasLeadingZero && parts.allSatisfy { $0.first?.isDigit == true }
  }

  private static func number(_ text: String) -> JSON? {
    guard text.utf8.allSatisfy(numberCharacters.contains) else { return nil }
    return Int(text).map(JSON.int) ?? Double(text).flatMap { $0.isFinite ? .double($0) : nil }
  }

  /// Reads a string, starting after its opening quote.
  private mutating func string() throws(JSONSyntaxError) -> String {
    var bytes: [UInt8] = []
    while let byte = rest.popFirst() {
      switch byte {
      case UInt8(ascii: "\""): return String(decoding: bytes, as: UTF8.self)
      case UInt8(ascii: "\\"): bytes += try escape()
      case UInt8(ascii: "\n"):
        guard isStrict else { throw unclosed(after: bytes) }
        unclosedText = unclosedText ?? unclosed(after: bytes)
        note(.controlCharacter)
        line += 1
      case ..<UInt8(ascii: " "):
        note(.controlCharacter)
        bytes.append(byte)
      default: bytes.append(byte)
      }
    }
    throw unclosed(after: bytes)
  }

  private func unclosed(after bytes: [UInt8]) -> JSONSyntaxError {
    let endsCurly = String(decoding: bytes, as: UTF8.self).contains { $0 == "”" || $0 == "“" }
    return error(endsCurly ? Self.curlyQuotes : "this text is never closed; add \" before the end of the line")
  }

  /// Reads an escape, starting after its backslash, and returns the bytes that it stands for.
  private mutating func escape() throws(JSONSyntaxError) -> [UInt8] {
    guard skip("u") else {
      if let byte = rest.popFirst().flatMap({ Self.escapes[$0] }) { return [byte] }
      guard isStrict else { throw error(JSONFlaw.unknownEscape.message) }
      note(.unknownEscape)
      return []
    }
    var units = [try codeUnit()]
    while units.last.map(UTF16.isLeadSurrogate) == true, skip("\\u") { units.append(try codeUnit()) }
    if String(validating: units, as: UTF16.self) == nil { note(.loneSurrogate) }
    return Array(String(decoding: units, as: UTF16.self).utf8)
  }

  /// Reads the four digits after `\u`.
  private mutating func codeUnit() throws(JSONSyntaxError) -> UInt16 {
    let written = rest.prefix(4)
    let digits = written.compactMap(\.hexDigitValue)
    if digits.count < 4 {
      guard isStrict, written.count == 4, !written.contains(UInt8(ascii: "\"")) else {
        throw error(#"\u needs four hexadecimal digits; write / in a path"#)
      }
      note(.unknownEscape)
    }
    rest.removeFirst(4)
    return digits.reduce(0) { $0 << 4 | UInt16($1) }
  }

  private mutating func note(_ found: JSONFlaw) {
    if isStrict, flaw == nil { flaw = found }
  }

  private func isAt(_ texts: [String]) -> Bool { texts.contains { rest.starts(with: $0.utf8) } }

  private mutating func skip(_ text: String) -> Bool {
    guard rest.starts(with: text.utf8) else { return false }
    rest.removeFirst(text.utf8.count)
    return true
  }

  private mutating func skipByte() {
    if rest.popFirst() == UInt8(ascii: "\n") { line += 1 }
  }

  private func error(_ message: String) -> JSONSyntaxError { JSONSyntaxError(line: line, message: message) }
}

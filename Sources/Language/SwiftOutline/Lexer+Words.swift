import PlainText

// These read identifiers, numbers, attributes and whatever starts with `#`.
extension Lexer {
  @inline(__always) func endOfWord(from start: Int) -> Int {
    var end = start
    while true {
      while self[end].isWordCharacter { end &+= 1 }
      if self[end].isASCII { return end }
      let character = WideCharacter(in: bytes, at: end)
      guard character.role == .letter || character.role == .combining else { return end }
      end += character.length
    }
  }

  func endOfNumber() -> Int {
    var end = endOfWord(from: position)
    // In `pair.0.1` each number is a member.
    if tokens.last?.kind == .dot, !followsSpace { return end }
    let isHexadecimal = self[position] == "0" && self[position + 1] == "x"
    let exponent: Unicode.Scalar = isHexadecimal ? "p" : "e"
    if self[end] == "." {
      let fractionEnd = endOfWord(from: end + 1)
      let hasHexadecimalFraction = isHexadecimal && isHexadecimalFraction(end + 1..<fractionEnd)
      if self[end + 1].isDigit || hasHexadecimalFraction { end = fractionEnd }
    }
    if self[end - 1].lowercased == exponent, self[end] == "-" || self[end] == "+", self[end + 1].isDigit {
      end = endOfWord(from: end + 1)
    }
    return end
  }

  /// Tells `0x1.fp3` from `0x1.description`.
  private func isHexadecimalFraction(_ range: Range<Int>) -> Bool {
    let rest = bytes[range].drop { $0.isHexDigit || $0 == "_" }
    return rest.count < range.count && rest.first?.lowercased == UInt8(ascii: "p")
      && rest.dropFirst().allSatisfy(\.isDigit)
  }

  mutating func readBackticks() {
    guard let end = endOfBackticks(from: position) else { return emit(.unknown, to: position + 1) }
    emit(.identifier, to: end)
  }

  private func endOfBackticks(from start: Int) -> Int? {
    guard self[start] == "`" else { return nil }
    var end = start + 1
    while end < bytes.count, self[end] != "`", self[end] != "\n" { end += 1 }
    return self[end] == "`" ? end + 1 : nil
  }

  /// Swift has no character literals, but the highlighter also reads Objective-C, where `'"'` must not open a string.
  func endOfCharacterLiteral() -> Int {
    let closer = position + (self[position + 1] == "\\" ? 3 : 2)
    return self[closer] == "'" && self[closer - 1] != "\n" ? closer + 1 : position + 1
  }

  mutating func readAttribute() {
    let end = endOfBackticks(from: position + 1) ?? endOfWord(from: position + 1)
    emit(end > position + 1 ? .attribute : .unknown, to: end)
  }

  mutating func readPound() {
    let afterHashes = end(ofRun: "#", from: position)
    switch self[afterHashes] {
    case "\"": openString(hashes: afterHashes - position)
    case "/": readExtendedRegex(hashes: afterHashes - position)
    default:
      let end = endOfBackticks(from: afterHashes) ?? endOfWord(from: afterHashes)
      emit(end > afterHashes ? .pound : .unknown, to: end)
    }
  }

  mutating func readWideCharacter() {
    let character = WideCharacter(in: bytes, at: position)
    switch character.role {
    case .space:
      position += character.length
      followsSpace = true
    case .operator: readOperator()
    case .letter, .combining: emit(.identifier, to: endOfWord(from: position))
    }
  }

  /// The last token's text, when it is an identifier.
  var previousWord: PackedWord {
    guard let token = tokens.last, token.kind == .identifier else { return PackedWord() }
    return PackedWord(bytes[token.start..<token.end])
  }
}

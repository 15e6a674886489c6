import PlainText

// These read operators, and the regular expressions that look like them.
extension Lexer {
  mutating func readOperator() {
    let first = bytes[position]
    if startsLine, position == 0 || self[position - 1] == "\n", skipConflictMark() { return }
    if first == "?" || first == "!", isLeftBound { return emit(.operator, to: position + 1) }
    var end = endOfOperator()
    if first == ".", end == position + 1 { return emit(.dot, to: end) }
    if let regex = bareRegex(inOperatorEndingAt: end) {
      if regex.lowerBound > position { emit(.operator, to: regex.lowerBound) }
      return emit(.regex, to: regex.upperBound)
    }
    // In `func ==<T>` the last character opens the generic parameters.
    if end > position + 1, self[end - 1] == "<", self[end].isWordCharacter, previousWord.is("func") { end -= 1 }
    emit(.operator, to: end)
  }

  /// Whether an operator here touches an operand on its left, as the `?` of `value?` does.
  private var isLeftBound: Bool {
    guard !followsSpace, let previous = tokens.last else { return false }
    switch previous.kind {
    case .openParen, .openBracket, .openBrace, .interpolationStart, .comma, .colon, .semicolon: return false
    default: return true
    }
  }

  private func endOfOperator() -> Int {
    let allowsDots = bytes[position] == "."
    var end = position
    while true {
      let byte = self[end]
      if !byte.isASCII {
        let character = WideCharacter(in: bytes, at: end)
        guard character.role == .operator || character.role == .combining else { return end }
        end += character.length
      } else {
        guard byte.isOperatorCharacter || (allowsDots && byte == "."), !startsComment(at: end) else { return end }
        end += 1
      }
    }
  }

  private func startsComment(at offset: Int) -> Bool {
    self[offset] == "/" && (self[offset + 1] == "/" || self[offset + 1] == "*")
  }

  /// The `/.../` literal that starts in the operator here, if its place and its shape both allow one.
  private func bareRegex(inOperatorEndingAt operatorEnd: Int) -> Range<Int>? {
    guard let slash = bytes[position..<operatorEnd].firstIndex(where: { $0 == "/" }), !isLeftBound,
      !self[slash + 1].isBlank
    else { return nil }
    switch previousWord {
    case "func", "operator": return nil
    default: break
    }
    if self[operatorEnd].isSpaceOrControl, slash > position || !expectsOperand { return nil }
    return endOfBareRegex(from: slash + 1).map { slash..<$0 }
  }

  private var expectsOperand: Bool {
    guard let previous = tokens.last else { return true }
    switch previous.kind {
    case .openParen, .openBracket, .openBrace, .interpolationStart, .comma, .colon, .semicolon: return true
    case .operator: return previous.followsSpace
    default:
      switch previousWord {
      case "return", "try", "await", "case", "in", "if", "guard", "while", "switch", "where", "throw": return true
      default: return false
      }
    }
  }

  private func endOfBareRegex(from start: Int) -> Int? {
    var end = start
    // These count the open `(` and `[` of the regular expression.
    var groups = 0
    var classes = 0
    var endsInBlank = false
    while end < bytes.count, bytes[end] != "\n" {
      switch bytes[end] {
      case "/": return endsInBlank || startsComment(at: end) ? nil : end + 1
      case "[": classes += 1
      case "]" where classes > 0: classes -= 1
      case "(" where classes == 0: groups += 1
      case ")" where classes == 0: groups -= 1
      default: break
      }
      // An unmatched `)` means an operator passed as an argument, as in `reduce(1, /) / 2`.
      if groups < 0 { return nil }
      endsInBlank = bytes[end].isBlank
      end = endOfRegexCharacter(at: end)
    }
    return nil
  }

  /// A backslash takes the next byte with it, unless that ends the line.
  private func endOfRegexCharacter(at offset: Int) -> Int {
    bytes[offset] == "\\" && self[offset + 1] != "\n" ? offset + 2 : offset + 1
  }

  /// Reads `#/.../#`, with this many `#` at each end.
  mutating func readExtendedRegex(hashes: Int) {
    var end = position + hashes + 1
    let isMultiline = isRestOfLineBlank(from: end)
    while end < bytes.count, isMultiline || bytes[end] != "\n" {
      if bytes[end] == "/", hasHashes(hashes, at: end + 1) { return emit(.regex, to: end + 1 + hashes) }
      end = endOfRegexCharacter(at: end)
    }
    report(.regex, at: position)
    if isMultiline { end = guessEnd(ofUnclosedAt: position) ?? end }
    emit(.regex, to: min(end, bytes.count))
  }
}

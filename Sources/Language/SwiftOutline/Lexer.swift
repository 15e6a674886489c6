import PlainText

/// Splits bytes into tokens and matches their brackets in one pass, with explicit stacks in place of recursion.
///
/// A group is a bracket, a string literal or an interpolation, with all that it holds.
struct Lexer {
  /// Token offsets are 32 bits wide.
  private static let largestFile = Int(Int32.max)

  let text: SourceText
  let bytes: UnsafeBufferPointer<UInt8>
  var position = 0
  var tokens: [SourceToken] = []
  var comments: [Range<Int>] = []
  /// The indices of the brackets, strings and interpolations that are open.
  var openers: [Int] = []
  /// The string literals that are open. One can stand in another's interpolation.
  var strings: [OpenString] = []
  var fault: SyntaxFault?
  /// Whether every closer so far has matched its opener. If not, `BracketRepair` matches them again.
  var isBalanced = true
  /// Whether the position is in the first side of a merge conflict.
  var isInConflict = false
  /// Whether the next token will be the first on its line.
  var startsLine = true
  /// Whether blanks, a line end or a comment have come since the last token.
  var followsSpace = false
  /// After a search for a closer has run to the end of the file, the lexer goes back and reads that text again.
  /// Allowing only a few such retries keeps the time linear.
  var retriesLeft = 8

  static func read(_ text: SourceText) -> (tokens: [SourceToken], comments: [Range<Int>], fault: SyntaxFault?) {
    guard text.bytes.count <= largestFile else { return ([], [], SyntaxFault(cause: .tooLarge, offset: 0)) }
    return text.bytes.withUnsafeBufferPointer { bytes in
      var lexer = Lexer(text: text, bytes: bytes)
      lexer.readAll()
      guard !lexer.isBalanced else { return (lexer.tokens, lexer.comments, lexer.fault) }
      var repair = BracketRepair(lexer.tokens, in: text)
      repair.run()
      return (repair.tokens, lexer.comments, lexer.fault ?? repair.fault)
    }
  }

  /// The byte at an offset, or zero outside the file. One unsigned comparison checks both bounds.
  @inline(__always) subscript(offset: Int) -> UInt8 {
    UInt(bitPattern: offset) < UInt(bitPattern: bytes.count) ? bytes[offset] : 0
  }

  private mutating func readAll() {
    // Real code has a token for every eight to ten bytes.
    tokens.reserveCapacity(bytes.count / 7)
    if self[0] == "#", self[1] == "!" { readLineComment() }
    // Abandoning a multi-line string moves the position back, so the reading may start again.
    repeat {
      while position < bytes.count { readNext() }
      while position == bytes.count, !strings.isEmpty { abandonString() }
    } while position < bytes.count
    abandonGroups(above: 0)
  }

  @inline(__always) private mutating func readNext() {
    let byte = bytes[position]
    switch byte {
    case " ", "\t", "\r", "\0", "\u{B}", "\u{C}":
      position = end(ofRun: " ", from: position + 1)
      followsSpace = true
    case "\n":
      if strings.last?.isMultiline == false { return abandonString() }
      position = end(ofRun: " ", from: position + 1)
      startsLine = true
      followsSpace = true
    case "(":
      if !strings.isEmpty { strings[strings.count - 1].parenDepth += 1 }
      open(.openParen, to: position + 1)
    case ")":
      if strings.last?.parenDepth == 0 { return closeInterpolation() }
      if !strings.isEmpty { strings[strings.count - 1].parenDepth -= 1 }
      close(.openParen, with: .closeParen, to: position + 1)
    case "[": open(.openBracket, to: position + 1)
    case "]": close(.openBracket, with: .closeBracket, to: position + 1)
    case "{": open(.openBrace, to: position + 1)
    case "}": close(.openBrace, with: .closeBrace, to: position + 1)
    case ",": emit(.comma, to: position + 1)
    case ":": emit(.colon, to: position + 1)
    case ";": emit(.semicolon, to: position + 1)
    case "\\": emit(.operator, to: position + 1)
    case "\"": openString(hashes: 0)
    case "#": readPound()
    case "@": readAttribute()
    case "`": readBackticks()
    case "'": emit(.unknown, to: endOfCharacterLiteral())
    case "/" where self[position + 1] == "/": readLineComment()
    case "/" where self[position + 1] == "*": readBlockComment()
    case _ where byte.isDigit: emit(.number, to: endOfNumber())
    case _ where byte.isWordCharacter: emit(.identifier, to: endOfWord(from: position + 1))
    case _ where byte.isOperatorCharacter || byte == ".": readOperator()
    case 0x80...: readWideCharacter()
    default: emit(.unknown, to: position + 1)
    }
  }

  /// Adds a token from the position to `end`, and moves past it.
  @inline(__always) mutating func emit(_ kind: SourceToken.Kind, to end: Int) {
    tokens.append(
      SourceToken(
        kind, firstByte: self[position], start: position, end: end, index: tokens.count, startsLine: startsLine,
        followsSpace: followsSpace))
    position = end
    startsLine = false
    followsSpace = false
  }

  mutating func open(_ kind: SourceToken.Kind, to end: Int) {
    openers.append(tokens.count)
    emit(kind, to: end)
  }

  mutating func close(_ opener: SourceToken.Kind, with kind: SourceToken.Kind, to end: Int) {
    emit(kind, to: end)
    guard let index = openers.last, tokens[index].kind == opener else {
      isBalanced = false
      return
    }
    openers.removeLast()
    tokens[index].endGroup(at: tokens.count, isClosed: true)
  }

  /// Ends the innermost groups here, unclosed, until only `depth` are open.
  mutating func abandonGroups(above depth: Int) {
    while openers.count > depth, let index = openers.popLast() {
      tokens[index].endGroup(at: tokens.count, isClosed: false)
      isBalanced = false
    }
  }

  /// Keeps the first fault, which the others usually follow from. A merge conflict explains any other.
  mutating func report(_ cause: SyntaxFault.Cause, at offset: Int) {
    switch (fault?.cause, cause) {
    case (.mergeConflict, _): break
    case (nil, _), (_, .mergeConflict): fault = SyntaxFault(cause: cause, offset: offset)
    default: break
    }
  }

  @inline(__always) func end(ofRun character: Unicode.Scalar, from start: Int) -> Int {
    var end = start
    while self[end] == character { end &+= 1 }
    return end
  }
}

import PlainText

/// The arguments and trailing closures that follow a name, as in `Card(title: "Hi") { … } footer: { … }`.
///
/// Its positions and ranges count tokens, not bytes.
package struct CallSyntax {
  package struct Argument {
    package let label: String?
    package let value: Range<Int>
  }

  package private(set) var arguments: [Argument] = []
  /// The open brace of the first trailing closure.
  package private(set) var closure: Int?
  /// The further, labelled trailing closures, each from its label on.
  package private(set) var labelledClosures: [Range<Int>] = []
  /// The token after the call.
  package private(set) var end: Int
  private let tokens: SourceTokens

  /// Fails when neither arguments nor a closure follow the name.
  package init?(named name: Int, in tokens: SourceTokens) {
    self.tokens = tokens
    let start = tokens.skippingGenerics(at: name + 1)
    end = start
    if tokens.kind(at: end) == .openParen {
      arguments = tokens.items(inGroupAt: end).map { item in
        let afterLabel = item.dropFirst(2)
        guard !afterLabel.isEmpty, tokens.isLabel(at: item.lowerBound) else { return Argument(label: nil, value: item) }
        return Argument(label: tokens.spelling(at: item.lowerBound), value: afterLabel)
      }
      end = tokens.end(ofGroupAt: end)
    }
    if tokens.kind(at: end) == .openBrace {
      closure = end
      end = tokens.end(ofGroupAt: end)
      while tokens.isLabelledClosure(at: end) {
        let label = end
        let brace = label + 2
        end = tokens.end(ofGroupAt: brace)
        labelledClosures.append(label..<end)
      }
    }
    if end == start { return nil }
  }

  /// The value of the first argument with this label. A nil label finds the first argument that has none.
  package subscript(label: String?) -> Range<Int>? { arguments.first { $0.label == label }?.value }

  /// The argument's text, when it is a plain string literal.
  package func string(_ label: String?) -> String? { self[label].flatMap(tokens.string) }

  /// The calls chained after this one.
  package var modifiers: [(name: Int, call: CallSyntax)] {
    Array(
      sequence(state: end) { end in
        guard tokens.kind(at: end) == .dot, let call = CallSyntax(named: end + 1, in: tokens) else { return nil }
        defer { end = call.end }
        return (end + 1, call)
      })
  }

  /// The token after the call and all the calls that are chained to it.
  package var endOfChain: Int { modifiers.last?.call.end ?? end }

  /// The open brace of the trailing closure, else of the last argument that is a closure.
  package var body: Int? {
    closure ?? arguments.last { tokens.kind(at: $0.value.lowerBound) == .openBrace }?.value.lowerBound
  }
}

extension SourceTokens {
  /// Every call of the function or initialiser with this name.
  package func calls(of name: StaticString, in range: Range<Int>) -> [(start: Int, call: CallSyntax)] {
    positions(of: name, in: range).compactMap { index in
      guard !isDeclaredName(at: index) else { return nil }
      return CallSyntax(named: index, in: self).map { (index, $0) }
    }
  }

  /// The names of the functions that are called with a string literal among their arguments.
  package var callsGivenAString: Set<String> {
    var names: Set<String> = []
    var open: [Int] = []
    for index in indices {
      switch self[index].kind {
      case .openParen: open.append(index)
      case .closeParen: _ = open.popLast()
      case .stringStart:
        guard let parenthesis = open.last else { break }
        let name = parenthesis - 1
        if kind(at: name) == .identifier, !isCapitalised(at: name) { names.insert(spelling(at: name)) }
      default: break
      }
    }
    return names
  }

  /// The text of a range that is one string literal without interpolation.
  package func string(_ range: Range<Int>) -> String? {
    guard kind(at: range.lowerBound) == .stringStart, end(ofGroupAt: range.lowerBound) == range.upperBound
    else { return nil }
    return stringLiteral(at: range.lowerBound)?.value?.composed
  }

  /// The comma-separated parts of a bracketed list.
  package func items(inGroupAt open: Int) -> [Range<Int>] {
    let list = inside(groupAt: open)
    var items: [Range<Int>] = []
    var start = list.lowerBound
    var index = list.lowerBound
    while index < list.upperBound {
      if self[index].kind == .comma {
        items.append(start..<index)
        start = index + 1
      }
      // The comma in `Dictionary<Key, Value>` separates no items.
      index = isCapitalised(at: index) ? skippingGenerics(at: index + 1) : end(ofGroupAt: index)
    }
    return (items + [Swift.min(start, list.upperBound)..<list.upperBound]).filter { !$0.isEmpty }
  }

  /// The token after the generic arguments that start at `start`, or `start` when none do.
  package func skippingGenerics(at start: Int) -> Int {
    guard kind(at: start) == .operator, !self[start].followsSpace, self[start].firstByte == UInt8(ascii: "<")
    else { return start }
    // A comparison written without spaces never closes, so the search gives up early.
    let longest = 120
    var depth = 0
    var index = start
    while index < Swift.min(count, start + longest), self[index].kind != .openBrace {
      if self[index].kind == .operator, !has("->", at: index) {
        // One operator token may hold several angle brackets, as `>>` does.
        for byte in text.bytes[self[index].start..<self[index].end] {
          if byte == UInt8(ascii: "<") { depth += 1 }
          if byte == UInt8(ascii: ">") { depth -= 1 }
        }
        if depth <= 0 { return index + 1 }
      }
      index = end(ofGroupAt: index)
    }
    return start
  }

  package func isLetOrVar(at index: Int) -> Bool { has("let", at: index) || has("var", at: index) }

  /// Whether a name and a colon start here. What they label is then at `index + 2`.
  @inlinable package func isLabel(at index: Int) -> Bool {
    kind(at: index) == .identifier && kind(at: index + 1) == .colon
  }

  /// Whether a name labels an argument, and is no key of a dictionary or branch of a condition.
  package func isArgumentLabel(at index: Int) -> Bool {
    guard isLabel(at: index), let before = kind(at: index - 1) else { return false }
    guard before == .comma else { return before == .openParen || before == .closeBrace }
    var depth = 0
    // Each label of an endless list must not go back to its start.
    let farthest = 2000
    for earlier in (Swift.max(0, index - farthest)..<index).reversed() {
      switch self[earlier].kind {
      case .closeParen, .closeBracket, .closeBrace: depth += 1
      case .openParen, .openBracket, .openBrace:
        guard depth > 0 else { return self[earlier].kind == .openParen || isSubscript(at: earlier) }
        depth -= 1
      default: break
      }
    }
    return true
  }

  private func isSubscript(at open: Int) -> Bool {
    self[open].kind == .openBracket && kind(at: open - 1) == .identifier && !self[open].followsSpace
  }

  package func isLabelledClosure(at index: Int) -> Bool { isLabel(at: index) && kind(at: index + 2) == .openBrace }

  @inlinable package func isCapitalised(at index: Int) -> Bool {
    guard let token = token(at: index) else { return false }
    return token.kind == .identifier && token.firstByte.isUppercase
  }

  /// Whether the name here is being declared, extended or imported, and not used.
  package func isDeclaredName(at index: Int) -> Bool {
    let before = index - 1
    guard kind(at: before) == .identifier else { return false }
    return has("struct", at: before) || has("class", at: before) || has("enum", at: before) || has("func", at: before)
      || has("extension", at: before) || has("protocol", at: before) || has("import", at: before)
  }
}

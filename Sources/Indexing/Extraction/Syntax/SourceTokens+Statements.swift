import SwiftOutline

extension SourceTokens {
  /// The tokens of a range that lie in none of its brackets.
  func topLevel(of range: Range<Int>) -> [Int] {
    Array(sequence(first: range.lowerBound, next: end(ofGroupAt:)).prefix { $0 < range.upperBound })
  }

  /// Splits a body into statements, each with the modifiers chained to it. `#if` lines belong to none.
  func statements(in body: Range<Int>) -> [Range<Int>] {
    var statements: [Range<Int>] = []
    var isInDirective = false
    var previous: Int?
    for index in topLevel(of: body) {
      if self[index].startsLine { isInDirective = isDirective(at: index) }
      guard !isInDirective else { continue }
      guard self[index].kind != .semicolon else {
        previous = nil
        continue
      }
      let continues = previous.map { !self[index].startsLine || joins(index, to: $0) } ?? false
      let start = continues ? statements.removeLast().lowerBound : index
      statements.append(start..<Swift.min(end(ofGroupAt: index), body.upperBound))
      previous = index
    }
    return statements
  }

  /// The bytes of a closure's body, without its `context in`.
  func code(ofClosureAt open: Int) -> Range<Int> {
    let body = inside(groupAt: open)
    let whole = bytes(insideGroupAt: open)
    let heading = topLevel(of: body.prefix(16)).prefix { !has("for", at: $0) && !self[$0].startsLine }
    guard let keyword = heading.first(where: { has("in", at: $0) }) else { return whole }
    return self[keyword].end..<whole.upperBound
  }

  /// The tokens that start within a range of bytes.
  func tokens(in bytes: Range<Int>) -> Range<Int> {
    firstIndex(startingFrom: bytes.lowerBound)..<firstIndex(startingFrom: bytes.upperBound)
  }

  /// The source of a range on one line, as a type or a default value is shown.
  func inline(_ range: Range<Int>) -> String {
    range.map { index in
      let hugs =
        index == range.lowerBound || !self[index].followsSpace
        || self[index].startsLine
          && ([.dot, .closeParen, .closeBracket].contains(self[index].kind)
            || [.openParen, .openBracket].contains(self[index - 1].kind))
      return (hugs ? "" : " ") + text.string(self[index].start..<self[index].end)
    }.joined()
  }

  private func firstIndex(startingFrom offset: Int) -> Int {
    var low = 0
    var high = count
    while low < high {
      let middle = (low + high) / 2
      if self[middle].start < offset { low = middle + 1 } else { high = middle }
    }
    return low
  }

  /// Whether the line that starts at `index` carries on from the one that ended at `previous`.
  private func joins(_ index: Int, to previous: Int) -> Bool {
    [.dot, .operator, .openBrace].contains(self[index].kind) || has("else", at: index) || has("catch", at: index)
      || self[previous].kind == .openBrace && isLabelledClosure(at: index)
      || [.comma, .dot, .attribute].contains(self[previous].kind) || has("return", at: previous)
      || self[previous].kind == .operator && self[previous].followsSpace
  }
}

import Containers

extension SourceTokens {
  /// The tokens of a range that lie in none of its brackets.
  package func topLevel(of range: Range<Int>) -> [Int] {
    Array(sequence(first: range.lowerBound, next: end(ofGroupAt:)).prefix { $0 < range.upperBound })
  }

  /// Splits a body into statements, each with the modifiers chained to it. `#if` lines belong to none.
  package func statements(in body: Range<Int>) -> [Range<Int>] {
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

  /// Returns the ranges, then each statement among `locals` that they need, directly or through another.
  ///
  /// Code that names `card` needs `let card = Card()`, and the later statements that start with that name, such as
  /// `card.title = "Hi"`.
  package func addingNeededLocals(to ranges: [Range<Int>], from locals: [Range<Int>]) -> [Range<Int>] {
    var unused: [String: [Range<Int>]] = [:]
    for local in locals {
      let isBinding = isLetOrVar(at: local.lowerBound)
      // The pattern is one name, or a tuple of names.
      let patternStart = isBinding ? local.lowerBound + 1 : local.lowerBound
      let pattern = patternStart..<Swift.max(patternStart, end(ofGroupAt: patternStart))
      for name in identifiers(in: pattern).map(spelling) {
        if isBinding {
          unused[name] = [local]
        } else {
          unused[name, default: []].append(local)
        }
      }
    }
    var found = ranges
    var next = 0
    while next < found.count, !unused.isEmpty {
      for index in found[next] where !isLabel(at: index) {
        if let statements = unused.removeValue(forKey: spelling(at: index)) { found += statements }
      }
      next += 1
    }
    return found.distinct(by: \.self)
  }

  /// The bytes of a closure's body, without a signature such as `context in`.
  package func code(ofClosureAt open: Int) -> Range<Int> {
    let longestSignature = 16
    let body = inside(groupAt: open)
    let whole = bytes(insideGroupAt: open)
    let heading = topLevel(of: body.prefix(longestSignature)).prefix { !has("for", at: $0) && !self[$0].startsLine }
    guard let keyword = heading.first(where: { has("in", at: $0) }) else { return whole }
    return self[keyword].end..<whole.upperBound
  }

  /// The tokens that start within a range of bytes.
  package func tokens(in bytes: Range<Int>) -> Range<Int> {
    firstIndex(startingFrom: bytes.lowerBound)..<firstIndex(startingFrom: bytes.upperBound)
  }

  /// The source of a range on one line, as a type or a default value is shown.
  package func inline(_ range: Range<Int>) -> String {
    range.map { index in
      let hasSpace = index != range.lowerBound && keepsSpaceOnOneLine(before: index)
      return (hasSpace ? " " : "") + text.string(self[index].start..<self[index].end)
    }.joined()
  }

  /// A line break becomes a space, except before a dot and just inside parentheses or square brackets.
  private func keepsSpaceOnOneLine(before index: Int) -> Bool {
    guard self[index].followsSpace else { return false }
    guard self[index].startsLine else { return true }
    return ![.dot, .closeParen, .closeBracket].contains(self[index].kind)
      && ![.openParen, .openBracket].contains(self[index - 1].kind)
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
    if cannotStartStatement(at: index) || cannotEndStatement(at: previous) { return true }
    return self[previous].kind == .openBrace && isLabelledClosure(at: index)
  }

  private func cannotStartStatement(at index: Int) -> Bool {
    [.dot, .operator, .openBrace].contains(self[index].kind) || has("else", at: index) || has("catch", at: index)
  }

  private func cannotEndStatement(at index: Int) -> Bool {
    let isInfixOperator = self[index].kind == .operator && self[index].followsSpace
    return isInfixOperator || [.comma, .dot, .attribute].contains(self[index].kind) || has("return", at: index)
  }
}

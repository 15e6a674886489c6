import Interpreter

enum PatternAnchor {
  case start
  case end
  case endOrFinalNewline
  case lineStart
  case lineEnd
  case wordBoundary
  case notWordBoundary
}

/// The text that a pattern is matched against, as the elements that its dialect sees.
struct PatternSubject {
  let elements: [Character]
  private let dialect: Pattern.Dialect
  private var byteOffsets = [0]

  init(_ text: String, _ dialect: Pattern.Dialect) {
    self.dialect = dialect
    elements = dialect == .swift ? Array(text) : text.unicodeScalars.map(Character.init)
    for (position, element) in elements.enumerated() { byteOffsets.append(byteOffsets[position] + element.utf8.count) }
  }

  var count: Int { elements.count }

  func offsets(of range: Range<Int>) -> Range<Int> { byteOffsets[range.lowerBound]..<byteOffsets[range.upperBound] }

  func has(_ anchor: PatternAnchor, at position: Int) throws -> Bool {
    let before = element(at: position - 1)
    let after = element(at: position)
    let splitsLineEnd = before == "\r" && after == "\n"
    switch anchor {
    case .start: return before == nil
    case .end: return after == nil
    case .lineEnd: return after?.isNewline != false && !splitsLineEnd
    case .wordBoundary: return try isWordBoundary(position)
    case .notWordBoundary: return try !isWordBoundary(position)
    case .lineStart:
      guard let before else { return true }
      guard !splitsLineEnd else { throw Abandon("whether a line starts inside a line's end is not known") }
      return before.isNewline && (after != nil || dialect == .swift)
    case .endOrFinalNewline:
      let length = after == "\r" && element(at: position + 1) == "\n" ? 2 : 1
      return try after == nil || (position + length == count && has(.lineEnd, at: position))
    }
  }

  private func element(at position: Int) -> Character? {
    elements.indices.contains(position) ? elements[position] : nil
  }

  private func isWordBoundary(_ position: Int) throws -> Bool {
    let unsure = Abandon("whether a word ends here is not known")
    let sides = [element(at: position - 1), element(at: position)]
    let isWord = sides.map { $0.map { PatternClasses.isWord($0, dialect) } == true }
    guard dialect == .swift else {
      // ICU looks past marks and invisible scalars.
      guard !sides.contains(where: { $0.map { Self.skipped.includes($0.firstScalar) } == true }) else { throw unsure }
      return isWord[0] != isWord[1]
    }
    // Swift follows Unicode's rules for words, under which `can't` and `3.14` are one word each.
    guard let before = sides[0], let after = sides[1] else { return true }
    guard before.isASCII, after.isASCII else { throw unsure }
    guard isWord[0] != isWord[1] else { return !isWord[0] && (before != " " || after != " ") }
    let beyond = element(at: isWord[0] ? position + 1 : position - 2)
    let mayJoin = "'.,:;".contains(isWord[0] ? after : before) && beyond.map { $0.isLetter || $0.isNumber } == true
    guard !mayJoin else { throw unsure }
    return true
  }

  private static let skipped = ScalarCategories(named: "M", "Cf")
}

extension Character {
  var firstScalar: Unicode.Scalar { unicodeScalars[unicodeScalars.startIndex] }
}

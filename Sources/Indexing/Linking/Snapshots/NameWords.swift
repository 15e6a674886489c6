import PlainText

/// A name as its runs of letters and digits.
///
/// Snapshot libraries differ in what they put between words, but all keep the words, so names are compared by these.
struct NameWords {
  private let source: String
  /// The bytes of each word in `source`.
  private let ranges: [Range<Int>]
  /// The words in lower case: `testEmpty.dark-2` gives `testempty`, `dark` and `2`.
  let all: [String]

  init(_ text: String) {
    var ranges: [Range<Int>] = []
    ranges.reserveCapacity(6)
    var offset = 0
    var start = 0
    func pass(_ length: Int, isPartOfWord: Bool) {
      if !isPartOfWord {
        if start < offset { ranges.append(start..<offset) }
        start = offset + length
      }
      offset += length
    }
    text.withBytes { bytes in
      if bytes.isASCII {
        for byte in bytes { pass(1, isPartOfWord: byte.isAlphanumeric) }
      } else {
        for scalar in text.unicodeScalars {
          pass(
            scalar.utf8.count, isPartOfWord: scalar.isASCII ? UInt8(scalar.value).isAlphanumeric : scalar.isPartOfWord)
        }
      }
    }
    pass(0, isPartOfWord: false)
    source = text
    self.ranges = ranges
    all = text.withBytes { bytes in ranges.map { String(utf8: bytes[$0]).lowered } }
  }

  var count: Int { all.count }

  subscript(index: Int) -> String? { all.indices.contains(index) ? all[index] : nil }

  /// The words as written, with what stood between them.
  func text(_ words: Range<Int>) -> String {
    let span = ranges[words.clamped(to: ranges.indices)]
    guard let first = span.first, let last = span.last else { return "" }
    return source.withBytes { String(utf8: $0[first.lowerBound..<last.upperBound]) }
  }

  func text(from word: Int) -> String { text(min(word, count)..<count) }

  /// One word as written; empty when there is no such word.
  func text(at word: Int) -> String { text(word..<word + 1) }

  /// What stands between a word and the one before it; empty at either end.
  func separator(before word: Int) -> String {
    guard word > 0, word < count else { return "" }
    return source.withBytes { String(utf8: $0[ranges[word - 1].upperBound..<ranges[word].lowerBound]) }
  }

  /// The first word that follows a dot.
  var firstAfterDot: Int? { all.indices.first { separator(before: $0).utf8.contains(UInt8(ascii: ".")) } }

  /// Whether the words from `start` on are exactly `other`'s: in the same case, with underscores in the same places.
  func spell(_ other: NameWords, from start: Int) -> Bool {
    (0..<other.count).allSatisfy { index in
      guard text(at: start + index) == other.text(at: index) else { return false }
      return index == 0 || followsUnderscore(start + index) == other.followsUnderscore(index)
    }
  }
}

extension NameWords {
  /// Whether just one underscore stands between a word and the one before it.
  func followsUnderscore(_ word: Int) -> Bool { separator(before: word) == "_" }
}

extension Unicode.Scalar {
  fileprivate var isPartOfWord: Bool {
    properties.isAlphabetic || [.decimalNumber, .nonspacingMark, .spacingMark].contains(properties.generalCategory)
  }
}

import PlainText

/// A name as its runs of letters and digits.
///
/// Snapshot libraries differ in what they put between words, but all keep the words, so names are compared by these.
struct NameWords {
  private let source: String
  private let ranges: [Range<Int>]
  /// In lower case.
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

  /// What stands between a word and the one before it; empty at either end.
  func separator(before word: Int) -> String {
    word > 0 && word < count
      ? source.withBytes { String(utf8: $0[ranges[word - 1].upperBound..<ranges[word].lowerBound]) } : ""
  }

  /// The first word that follows a dot.
  var firstAfterDot: Int? { all.indices.first { separator(before: $0).utf8.contains(UInt8(ascii: ".")) } }

  /// Whether the words from `start` on are `other`'s, to the case and the underscore.
  func spell(_ other: NameWords, from start: Int) -> Bool {
    (0..<other.count).allSatisfy { index in
      text(start + index..<start + index + 1) == other.text(index..<index + 1)
        && (index == 0 || (separator(before: start + index) == "_") == (other.separator(before: index) == "_"))
    }
  }
}

extension Unicode.Scalar {
  fileprivate var isPartOfWord: Bool {
    properties.isAlphabetic || [.decimalNumber, .nonspacingMark, .spacingMark].contains(properties.generalCategory)
  }
}

import PlainText

/// A name as its runs of letters and digits.
///
/// Snapshot libraries differ in what they put between words, but all keep the words, so names are compared by these.
struct Words {
  private let bytes: [UInt8]
  private let ranges: [Range<Int>]
  /// In lower case.
  let all: [String]

  init(_ text: String) {
    var ranges: [Range<Int>] = []
    var (offset, start) = (0, 0)
    var isASCII = true
    for scalar in text.unicodeScalars {
      let end = offset + scalar.utf8.count
      isASCII = isASCII && scalar.isASCII
      if !(scalar.isASCII ? UInt8(scalar.value).isAlphanumeric : scalar.isPartOfWord) {
        if start < offset { ranges.append(start..<offset) }
        start = end
      }
      offset = end
    }
    if start < offset { ranges.append(start..<offset) }
    let bytes = Array(text.utf8)
    let lowered = isASCII ? bytes.map(\.lowercased) : bytes
    (self.bytes, self.ranges) = (bytes, ranges)
    all = ranges.map { isASCII ? String(utf8: lowered[$0]) : String(utf8: bytes[$0]).lowercased() }
  }

  var count: Int { all.count }

  subscript(index: Int) -> String? { all.indices.contains(index) ? all[index] : nil }

  /// The words as written, with what stood between them.
  func text(_ words: Range<Int>) -> String {
    let span = ranges[words.clamped(to: ranges.indices)]
    guard let first = span.first, let last = span.last else { return "" }
    return String(utf8: bytes[first.lowerBound..<last.upperBound])
  }

  func text(from word: Int) -> String { text(min(word, count)..<count) }

  /// What stands between a word and the one before it; empty at either end.
  func separator(before word: Int) -> String {
    word > 0 && word < count ? String(utf8: bytes[ranges[word - 1].upperBound..<ranges[word].lowerBound]) : ""
  }

  /// The first word that follows a dot.
  var firstAfterDot: Int? { all.indices.first { separator(before: $0).utf8.contains(UInt8(ascii: ".")) } }

  /// Whether the words from `start` on are `other`'s, to the case and the underscore.
  func spell(_ other: Words, from start: Int) -> Bool {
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

import PlainText

/// A run of letters and digits, *folded* so that case and accents do not count: `Café` becomes `cafe`.
enum SearchWord {
  /// A word of a script that has spaces, in its parts: `URLField2` is `url`, `field`, `2`.
  case spaced([String])
  /// A run of emoji, or of a script that puts no spaces between words.
  case unspaced([Unicode.Scalar])

  static func all(in text: some Collection<UInt8>) -> [SearchWord] {
    var splitter = Splitter()
    // Folding is slow, so it sees only the stretches that need it.
    for stretch in text.split(whereSeparator: { $0 < 0x80 && !$0.isAlphanumeric }) {
      if stretch.allSatisfy({ $0 < 0x80 }) {
        for byte in stretch { splitter.add(Unicode.Scalar(byte)) }
      } else {
        for scalar in Folding.folded(String(utf8: stretch)).unicodeScalars { splitter.add(scalar) }
      }
      splitter.endWord()
    }
    return splitter.words
  }

  var text: String {
    switch self {
    case .spaced(let parts): parts.count == 1 ? parts[0] : parts.joined()
    case .unspaced(let scalars): String(String.UnicodeScalarView(scalars))
    }
  }

  /// An identifier's parts. Unspaced text gives each character with the next, so any piece of it can be found with
  /// no dictionary.
  var parts: [String] {
    switch self {
    case .spaced(let parts): parts
    case .unspaced(let scalars): scalars.indices.map { String(String.UnicodeScalarView(scalars[$0...].prefix(2))) }
    }
  }
}

/// Cuts text into words and their parts, one character at a time.
private struct Splitter {
  private enum Class {
    case upper, lower, digit, unspaced, separator
  }

  /// Thai, Lao, Myanmar, Khmer, kana, Han and Hangul.
  private static let unspacedScripts: [ClosedRange<UInt32>] = [
    0xE00...0xEFF, 0x1000...0x109F, 0x1780...0x17FF, 0x3005...0x9FFF, 0xAC00...0xD7AF, 0x20000...0x3FFFF,
  ]

  private(set) var words: [SearchWord] = []
  private var parts: [String] = []
  private var run: [Unicode.Scalar] = []
  private var previous = Class.separator

  mutating func add(_ scalar: Unicode.Scalar) {
    let current = Self.classify(scalar)
    switch (previous, current) {
    case (_, .separator): return endWord()
    case (.upper, .lower):
      // In `URLField`, the last of the capitals starts the next part.
      if run.count > 1, let capital = run.popLast() {
        endPart()
        run.append(capital)
      }
    case _ where previous == current: break
    case (.unspaced, _), (_, .unspaced): endWord()
    default: endPart()
    }
    run.append(scalar)
    previous = current
  }

  mutating func endWord() {
    if previous == .unspaced {
      words.append(.unspaced(run))
      run.removeAll()
    }
    endPart()
    if !parts.isEmpty { words.append(.spaced(parts)) }
    parts = []
    previous = .separator
  }

  private mutating func endPart() {
    guard !run.isEmpty else { return }
    var part = ""
    for scalar in run {
      if scalar.isASCII {
        part.unicodeScalars.append(Unicode.Scalar(UInt8(scalar.value).lowercased))
      } else {
        part += scalar.properties.lowercaseMapping
      }
    }
    parts.append(part)
    run.removeAll(keepingCapacity: true)
  }

  private static func classify(_ scalar: Unicode.Scalar) -> Class {
    if scalar.isASCII {
      let byte = UInt8(scalar.value)
      if byte.isLowercase { return .lower }
      if byte.isUppercase { return .upper }
      return byte.isDigit ? .digit : .separator
    }
    switch scalar.properties.generalCategory {
    case .uppercaseLetter, .titlecaseLetter: return .upper
    case .decimalNumber: return .digit
    case .lowercaseLetter: return .lower
    case .otherLetter, .modifierLetter, .letterNumber, .nonspacingMark, .spacingMark:
      return unspacedScripts.contains { $0.contains(scalar.value) } ? .unspaced : .lower
    default: return scalar.properties.isEmoji ? .unspaced : .separator
    }
  }
}

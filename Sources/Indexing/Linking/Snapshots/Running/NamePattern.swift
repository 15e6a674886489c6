import Catalog
import PlainText
import TestRunning

/// A name or a path that a test worked out, in which some parts may not be known.
///
/// Each library cleans a name in its own way, and differently from version to version. So only the letters and digits
/// are compared.
struct NamePattern: Equatable {
  let text: String
  /// The lower-case letters and digits before, between and after the gaps.
  private let pieces: [[UInt8]]

  init(_ text: String) {
    self.text = text
    pieces = text.composed.split(separator: RecordedImage.gap, omittingEmptySubsequences: false).map {
      NameWords(String($0)).letters()
    }
  }

  var hasGaps: Bool { pieces.count > 1 }

  /// Whether a separator stands before the first gap, so that `Card-…` is no name of `CardHeader-1`.
  private var endsWordBeforeGap: Bool {
    hasGaps && text.prefix { $0 != RecordedImage.gap }.last.map { !$0.isLetter && !$0.isNumber } == true
  }

  /// How much of the name is known.
  var letterCount: Int { pieces.reduce(0) { $0 + $1.count } }

  /// Whether the words of an image's name are this name, and then what the library adds.
  func fits(_ words: NameWords, with ending: RecordedImage.Ending) -> Bool {
    let first = pieces.first ?? []
    guard letterCount > 0, words.letters().starts(with: first) else { return false }
    guard !endsWordBeforeGap || (0...words.count).contains(where: { words.letters(before: $0).count == first.count })
    else { return false }
    return (0...words.count).contains { end in
      guard matches(words.letters(before: end)) else { return false }
      switch ending {
      case .nothing: return end == words.count
      case .counter: return end == words.count - 1 && Int(words.all[end]) != nil
      case .settings: return Variant.of(parts: [words.text(from: end)]).label == nil
      case .identifier: return words.separator(before: end).contains(text: ".")
      case .anything: return true
      }
    }
  }

  func matches(_ letters: [UInt8]) -> Bool {
    guard let first = pieces.first, let last = pieces.last, hasGaps else { return letters == pieces.first }
    guard letters.count >= letterCount, letters.starts(with: first), letters.suffix(last.count).elementsEqual(last)
    else { return false }
    var rest = letters.dropFirst(first.count).dropLast(last.count)
    for piece in pieces.dropFirst().dropLast() where !piece.isEmpty {
      guard let found = rest.firstRange(of: piece) else { return false }
      rest = rest[found.upperBound...]
    }
    return true
  }
}

extension NameWords {
  /// The bytes of the words before `end`, with nothing between them.
  func letters(before end: Int = .max) -> [UInt8] { all.prefix(end).flatMap(\.utf8) }
}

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

  /// How much of the name is known.
  var letterCount: Int { pieces.reduce(0) { $0 + $1.count } }

  /// Whether something that starts like these letters could match.
  func mayMatchStart(of letters: [UInt8]) -> Bool { letters.starts(with: pieces.first ?? []) }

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

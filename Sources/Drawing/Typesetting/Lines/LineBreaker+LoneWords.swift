/// In a paragraph of two lines, iOS moves words down so that the second line is not a lone word.
extension LineBreaker {
  /// Japanese has no spaces, so a last line of up to this many characters counts as a lone word.
  private static let longestLoneEnding = 4
  /// Such a line grows to a whole phrase with a length in this range.
  private static let phraseLengths = 6...12
  /// No more than this many characters move down to keep a Japanese word whole.
  private static let longestWordStart = 6
  /// A phrase ends after one of these particles or marks.
  private static let phraseEndings = Set("のをにはがでともへやて、。！？".unicodeScalars)

  /// Gives an earlier place for the break between the two lines of a paragraph, if there is a better one.
  func betterBreak(between first: Range<Int>, and last: Range<Int>) -> Int? {
    let ending = withoutHangingSpaces(last)
    guard !ending.isEmpty, clusters[first.upperBound - 1].breakAfter == .allowed else { return nil }
    let earlier = first.dropFirst().reversed().filter { clusters[$0 - 1].breakAfter == .allowed }
    let isJapanese = clusters[ending].contains(where: \.scalar.isUnspacedLetter)
    let place = isJapanese ? japaneseBreak(among: earlier, ending: ending) : spacedBreak(among: earlier, ending: ending)
    guard let place, width(of: place..<last.upperBound) <= width + Self.tolerance else { return nil }
    return place
  }

  private func spacedBreak(among earlier: [Int], ending: Range<Int>) -> Int? {
    // The first line must not be left with a lone word in turn.
    guard !clusters[ending].contains(where: \.isSpace), earlier.count >= 2 else { return nil }
    return earlier.first
  }

  private func japaneseBreak(among earlier: [Int], ending: Range<Int>) -> Int? {
    guard keepsJapaneseWords else { return nil }
    if ending.count <= Self.longestLoneEnding {
      let phrase = earlier.first { place in
        Self.phraseLengths.contains(ending.upperBound - place)
          && Self.phraseEndings.contains(clusters[place - 1].scalar)
      }
      if let phrase { return phrase }
    }
    guard isInsideWord(ending.lowerBound) else { return nil }
    return earlier.prefix(Self.longestWordStart).first { !isInsideWord($0) }
  }

  /// Takes a stretch of katakana for one word.
  private func isInsideWord(_ place: Int) -> Bool {
    clusters[place - 1].scalar.isKatakana && clusters[place].scalar.isKatakana
  }
}

extension [Cluster] {
  /// The gap between a Latin letter or digit and a Japanese or Chinese letter, in ems.
  private static let scriptGap = 0.125

  /// Adjusts the space around full-width characters, as iOS does for the system font.
  mutating func spaceJapanese(typefaces: [Typeface]) {
    guard contains(where: \.scalar.isFullWidth) else { return }
    for index in indices where typefaces[self[index].run].isSystem {
      let scalar = self[index].scalar
      let next = index + 1 < count ? self[index + 1].scalar : "\n"
      let half = self[index].advance / 2
      if scalar.isClosingMark {
        // Two marks in a row share one blank half.
        if next.isClosingMark || next.isOpeningMark { self[index].advance = half } else { self[index].slack = half }
      } else if (scalar.isUnspacedLetter && next.isLatinLetterOrDigit)
        || (scalar.isLatinLetterOrDigit && next.isUnspacedLetter)
      {
        self[index].slack = typefaces[self[index].run].font.size * Self.scriptGap
        self[index].advance += self[index].slack
      }
    }
  }
}

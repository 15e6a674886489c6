extension [Cluster] {
  /// The gap between a Latin letter or digit and a Japanese or Chinese letter, in ems.
  private static let scriptGap = 0.125

  /// Adjusts the space around full-width characters, as iOS does for the system font.
  mutating func spaceJapanese(typefaces: [Typeface], hasScriptGaps: Bool) {
    guard contains(where: \.scalar.isFullWidth) else { return }
    for index in indices where typefaces[self[index].run].isSystem {
      let scalar = self[index].scalar
      let next = index + 1 < count ? self[index + 1].scalar : "\n"
      let half = self[index].advance / 2
      if scalar.isOpeningBracket {
        let startsParagraph = index == 0 || self[index - 1].breakAfter == .required
        self[index].trimStart(by: startsParagraph ? half : half / 2)
      } else if scalar.isClosingBracket || scalar.isFullWidthStop {
        // Two marks in a row share one blank half.
        let isCrowded = next.isClosingBracket || next.isOpeningBracket || next.isFullWidthStop
        let trimmed = isCrowded ? half : scalar.isClosingBracket ? half / 2 : 0
        self[index].advance -= trimmed
        self[index].slack = half - trimmed
      } else if hasScriptGaps, Self.scriptChanges(from: scalar, to: next) {
        self[index].slack = typefaces[self[index].run].font.size * Self.scriptGap
        self[index].advance += self[index].slack
      }
    }
  }

  private static func scriptChanges(from scalar: Unicode.Scalar, to next: Unicode.Scalar) -> Bool {
    (scalar.isUnspacedLetter && next.isLatinLetterOrDigit) || (scalar.isLatinLetterOrDigit && next.isUnspacedLetter)
  }
}

extension Cluster {
  fileprivate mutating func trimStart(by length: Double) {
    advance -= length
    for index in parts.indices { parts[index].transform.tx -= length }
  }
}

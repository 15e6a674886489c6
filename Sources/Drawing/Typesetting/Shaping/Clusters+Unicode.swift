import CFriBidi
import CUnibreak

extension [Cluster] {
  private static let startLineBreaking: Void = init_linebreak()

  /// Marks where lines may break and must break, by Unicode's rules.
  mutating func findBreaks() {
    Self.startLineBreaking
    // Older releases of the library do not know emoji, which break as Chinese characters do.
    let ideograph: UInt32 = 0x4E00
    let text = map { $0.character.isEmoji ? ideograph : $0.scalar.value }
    var breaks = [CChar](repeating: CChar(LINEBREAK_NOBREAK), count: count)
    if !isEmpty { set_linebreaks_utf32(text, count, nil, &breaks) }
    for index in indices {
      if self[index].character.isNewline {
        self[index].breakAfter = .required
      } else if breaks[index] <= LINEBREAK_ALLOWBREAK, !isInsideKoreanWord(after: index) {
        self[index].breakAfter = .allowed
      }
    }
  }

  /// Gives each cluster its level in Unicode's bidirectional algorithm. The breaks must have been found.
  mutating func findLevels(isRightToLeft: Bool) {
    guard isRightToLeft || contains(where: \.scalar.mayRunRightToLeft) else { return }
    for paragraph in paragraphs where !paragraph.isEmpty {
      let text = self[paragraph].map(\.scalar.value)
      var levels = [FriBidiLevel](repeating: 0, count: text.count)
      guard shim_bidi_levels(text, Int32(text.count), isRightToLeft ? 1 : 0, &levels) != 0 else {
        continue
      }
      for (index, level) in zip(paragraph, levels) { self[index].level = level }
    }
  }

  /// The stretches between required breaks, without them. There is always at least one.
  var paragraphs: [Range<Int>] {
    split(omittingEmptySubsequences: false) { $0.breakAfter == .required }.map(\.indices)
  }

  /// The clusters of one line from left to right.
  var inVisualOrder: [Cluster] {
    guard let highest = map(\.level).max(), highest > 0 else { return self }
    var ordered = self
    for level in (1...highest).reversed() {
      for stretch in ordered.split(whereSeparator: { $0.level < level }).map(\.indices) { ordered[stretch].reverse() }
    }
    return ordered
  }

  /// iOS keeps Korean words whole, although Unicode lets them break.
  private func isInsideKoreanWord(after index: Int) -> Bool {
    self[index].scalar.isHangul && index + 1 < count && self[index + 1].scalar.isHangul
  }
}

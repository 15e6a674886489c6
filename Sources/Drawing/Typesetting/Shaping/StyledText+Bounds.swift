extension StyledText {
  /// No more scalars than this are set, which is some twenty screens of body text.
  private static let mostScalars = 20_000
  private static let mostReservedLines = 1000

  /// The same text with at least one run, a length that is quick to set, and numbers that are safe to work with.
  var bounded: StyledText {
    var text = self
    text.runs = []
    var room = Self.mostScalars
    for run in runs {
      guard room > 0 else { break }
      let kept = run.bounded(toScalars: room)
      room -= max(1, kept.text.unicodeScalars.count)
      text.runs.append(kept)
      // An ellipsis after an attachment needs a run of text to belong to.
      if run.attachment != nil { text.runs.append(TextRun("", font: kept.font, paint: kept.paint)) }
    }
    if runs.isEmpty { text.runs = [TextRun("", font: FontRequest(.body, at: .large), paint: .colour(.clear))] }
    text.lineLimit = lineLimit.map { max(1, $0) }
    text.minimumLines = min(Self.mostReservedLines, max(0, minimumLines))
    text.minimumScaleFactor = minimumScaleFactor.isNaN ? 1 : minimumScaleFactor.bounded(to: 0.01...1)
    text.lineSpacing = lineSpacing.bounded(to: 0...Double.longestLength)
    text.paragraphSpacing = paragraphSpacing.bounded(to: 0...Double.longestLength)
    text.firstLineIndent = firstLineIndent.bounded(to: 0...Double.longestLength)
    text.otherLinesIndent = otherLinesIndent.bounded(to: 0...Double.longestLength)
    return text
  }
}

extension TextRun {
  fileprivate func bounded(toScalars count: Int) -> TextRun {
    var run = self
    if text.utf8.count > count { run.text = String(text.unicodeScalars.prefix(count)) }
    run.font = font.bounded
    run.kerning = kerning.bounded()
    run.baselineOffset = baselineOffset.bounded()
    if let attachment {
      run.text = "\u{FFFC}"
      run.attachment?.size.width = attachment.size.width.bounded(to: 0...Double.longestLength)
      run.attachment?.size.height = attachment.size.height.bounded(to: 0...Double.longestLength)
      run.attachment?.descent = attachment.descent.bounded()
    }
    return run
  }
}

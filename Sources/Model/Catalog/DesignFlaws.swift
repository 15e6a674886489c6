/// What an inspection of one drawing found that would trouble a reader. Nothing in it rests on a guess.
package struct DesignFlaws: Sendable {
  /// The line that makes a view.
  package struct Place: Hashable, Sendable {
    package let file: String
    package let line: Int

    package init(file: String, line: Int) {
      self.file = file
      self.line = line
    }
  }

  package enum Flaw: Hashable, Sendable {
    case lowContrast(text: RGBA, background: RGBA)
    case cutOff
    case overlap(with: Place)
    /// The lengths are in whole points.
    case smallTarget(width: Int, height: Int)
    case unlabelledImage
    case unlabelledButton
  }

  package var flaws: [(flaw: Flaw, place: Place)] = []
  /// Whether any text was drawn, and so whether another size or language can make a difference.
  package var hasText = false
  /// Whether the picture is wider than the screen, or some text lies beside it where no scrolling reaches.
  package var isTooWide = false

  package init() {}
}

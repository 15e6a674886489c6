import DisplayList

/// One character as a reader sees it, with its glyphs. Its lengths are in points.
struct Cluster {
  enum Break { case forbidden, allowed, required }

  /// A glyph, and the transform from its ems to points from the cluster's origin on the baseline.
  struct Part {
    let face: Face
    let id: UInt32
    var transform: Transform
  }

  let character: Character
  /// The first scalar of the character.
  let scalar: Unicode.Scalar
  /// The index of its run.
  let run: Int
  /// Whether it may hang past the end of a line.
  let isSpace: Bool
  var breakAfter = Break.forbidden
  /// The level of Unicode's bidirectional algorithm. Odd levels run from right to left.
  var level: Int8 = 0
  var advance = 0.0
  /// The blank part of the advance that a line may give up, if it ends here and would not fit otherwise.
  var slack = 0.0
  var parts: [Part] = []

  init(_ character: Character, run: Int) {
    self.character = character
    self.run = run
    scalar = character.unicodeScalars.first ?? " "
    isSpace = scalar.properties.isWhitespace && scalar != "\u{A0}" && scalar != "\u{202F}"
  }
}

/// Shaped text, before it is broken into lines.
struct Galley {
  let text: StyledText
  let clusters: [Cluster]
  /// There is one of each for every run.
  let metrics: [FontMetrics]
  let ellipses: [Cluster]
}

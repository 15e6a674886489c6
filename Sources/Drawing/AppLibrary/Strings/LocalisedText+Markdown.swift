import Markdown

extension LocalisedText {
  package struct StyledPiece {
    package let piece: Piece
    package let style: InlineMarkdown.Style
  }

  /// While the Markdown is read, each argument is one of these scalars, which Unicode keeps for private use.
  private static let standIns: Range<UInt32> = 0x10_0000..<0x10_FFFE

  /// The pieces once the Markdown of the format is read, as `Text` shows them. An argument takes the style around it,
  /// and any Markdown in it stays as it is written.
  package var styledPieces: [StyledPiece] {
    var arguments: [Piece] = []
    var source = ""
    for piece in pieces {
      if case .literal(let text) = piece {
        source.unicodeScalars.append(contentsOf: text.unicodeScalars.filter { !Self.standIns.contains($0.value) })
      } else if let standIn = Unicode.Scalar(Self.standIns.lowerBound + UInt32(clamping: arguments.count)) {
        source.unicodeScalars.append(standIn)
        arguments.append(piece)
      }
    }
    let agreeing = Inflection.applied(to: source) { Self.filling($0, with: arguments) }
    // One link may have many runs, and is filled only once.
    var link: (written: String?, filled: String?)
    return InlineMarkdown.runs(in: agreeing).flatMap { run in
      var style = run.style
      if style.link != link.written { link = (style.link, style.link.map { Self.filling($0, with: arguments) }) }
      style.link = link.filled
      return Self.split(run.text, with: arguments).map { StyledPiece(piece: $0, style: style) }
    }
  }

  private static func split(_ text: String, with arguments: [Piece]) -> [Piece] {
    var pieces: [Piece] = []
    var literal = ""
    for scalar in text.unicodeScalars {
      let position = Int(scalar.value) - Int(standIns.lowerBound)
      guard arguments.indices.contains(position) else {
        literal.unicodeScalars.append(scalar)
        continue
      }
      if !literal.isEmpty { pieces.append(.literal(literal)) }
      pieces.append(arguments[position])
      literal = ""
    }
    return literal.isEmpty ? pieces : pieces + [.literal(literal)]
  }

  private static func filling(_ text: String, with arguments: [Piece]) -> String {
    let texts = split(text, with: arguments).map { piece in
      switch piece {
      case .literal(let text), .argument(let text): text
      case .opaque, .unknown: ""
      }
    }
    return texts.joined()
  }
}

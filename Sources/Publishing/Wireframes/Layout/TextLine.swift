import InterfaceBuilder
import Typesetting

/// One line of text, broken and cut by estimated widths, since the reader's fonts are not known.
package struct TextLine {
  /// The part of the line that stands at `x`.
  package enum Anchor: String {
    case start, middle, end

    /// Gives the left edge, the middle or the right edge of a frame.
    func x(in frame: Frame) -> Double {
      switch self {
      case .start: frame.x
      case .middle: frame.midX
      case .end: frame.maxX
      }
    }

    /// Gives how far content lies from the left of a space that is `slack` wider than it.
    func offset(slack: Double) -> Double {
      switch self {
      case .start: 0
      case .middle: slack / 2
      case .end: slack
      }
    }
  }

  /// These are the height of a line, and the depth of its baseline, as shares of the font's size.
  private static let lineHeight = 1.19
  private static let ascent = 0.94
  /// No more of a text than this many scalars is laid out.
  private static let longestText = 20_000

  package let text: String
  package let x: Double
  package let baseline: Double
  package let anchor: Anchor
  /// The width that it must be fitted to, when a wider font would take it past its frame.
  package let length: Double?
  /// Whether the text goes on past it, unseen.
  let isCut: Bool

  /// Breaks a text into lines within a frame. When `mostLines` is nil, it gives as many as fit.
  static func lines(of text: String, font: StoredFont, in frame: Frame, anchor: Anchor, mostLines: Int?, isAtTop: Bool)
    -> [TextLine]
  {
    let leading = font.size * lineHeight
    let room = min(mostLines ?? .max, max(1, Int((frame.height + font.size * 0.4) / leading)))
    let (texts, isCut) = broken(text, font: font, width: frame.width, room: room)
    let top = isAtTop ? frame.y : frame.midY - leading * Double(texts.count) / 2
    return texts.enumerated().filter { !$1.isEmpty }.map { row, line in
      let width = font.width(of: line)
      let nearlyFillsFrame = width > frame.width * 0.86
      return TextLine(
        text: String(String.UnicodeScalarView(line)), x: anchor.x(in: frame),
        baseline: top + leading * Double(row) + font.size * ascent, anchor: anchor,
        length: nearlyFillsFrame ? min(frame.width, width * 1.02) : nil,
        isCut: isCut && row == texts.count - 1)
    }
  }

  /// Keeps line breaks only where there is room for them, and blanks the characters that XML cannot hold.
  private static func printable(_ scalar: Unicode.Scalar, isSingleLine: Bool) -> Unicode.Scalar {
    switch scalar {
    case "\n", "\u{2028}": isSingleLine ? " " : "\n"
    case ..<" ", "\u{FFFE}", "\u{FFFF}": " "
    default: scalar
    }
  }

  /// Breaks a text at spaces into at most `room` lines, and ends the last with an ellipsis if it is too long.
  private static func broken(_ text: String, font: StoredFont, width: Double, room: Int)
    -> (lines: [ArraySlice<Unicode.Scalar>], isCut: Bool)
  {
    var rest = ArraySlice(text.unicodeScalars.prefix(longestText).map { printable($0, isSingleLine: room == 1) })
    var lines: [ArraySlice<Unicode.Scalar>] = []
    let advances = font.advances
    while !rest.isEmpty, lines.count < room {
      let isLast = lines.count == room - 1
      // The estimate may be high, so a last line is squeezed a little before it is cut.
      let limit = width * (isLast ? 1.18 : 1.02)
      var used = 0.0
      let fitting = rest.prefix {
        used += advances.estimatedAdvance(of: $0) * font.size
        return $0 != "\n" && used <= limit
      }
      let next = rest[fitting.endIndex...]
      let endsAtBreak = next.isEmpty || next.first == "\n" || (next.first == " " && !isLast)
      if endsAtBreak {
        lines.append(fitting)
        rest = next.dropFirst()
      } else if isLast {
        // Dropping a seventh undoes the squeeze, and one more character makes room for the ellipsis.
        lines.append(fitting.dropLast(fitting.count / 7 + 1) + ["…"])
      } else {
        let space = fitting.lastIndex(of: " ")
        let end = space ?? max(fitting.endIndex, rest.startIndex + 1)
        lines.append(rest[..<end])
        rest = rest[end...].dropFirst(space == nil ? 0 : 1)
      }
    }
    return (lines, !rest.isEmpty)
  }
}

extension StoredFont {
  /// Estimates a text's width from the advances of the system font.
  func width(of text: some Sequence<Unicode.Scalar>) -> Double {
    let advances = advances
    return text.reduce(0) { $0 + advances.estimatedAdvance(of: $1) * size }
  }

  fileprivate var advances: SanFrancisco { SanFrancisco(size: size, weight: weight) }
}

extension TextLine {
  /// The whole of a text on one line, which is narrowed if it would pass its frame.
  init(whole text: String, font: StoredFont, in frame: Frame) {
    let scalars = text.unicodeScalars.prefix(Self.longestText).map { Self.printable($0, isSingleLine: true) }
    let isTooWide = font.width(of: scalars) > frame.width
    self.init(
      text: String(String.UnicodeScalarView(scalars)), x: frame.x,
      baseline: frame.midY + font.size * (Self.ascent - Self.lineHeight / 2), anchor: .start,
      length: isTooWide ? frame.width : nil, isCut: false)
  }
}

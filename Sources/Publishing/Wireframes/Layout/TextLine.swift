import InterfaceBuilder

/// One line of text, broken and cut by estimated widths, since the reader's fonts are not known.
package struct TextLine {
  package enum Anchor: String {
    case start, middle, end
  }

  package let text: String
  package let x: Double
  package let baseline: Double
  package let anchor: Anchor
  /// The width that it must be fitted to, when a wider font would take it past its frame.
  package let length: Double?
  /// Whether the text goes on past it, unseen.
  let isCut: Bool

  /// With no `mostLines`, as many as fit.
  static func lines(of text: String, font: StoredFont, in frame: Frame, anchor: Anchor, mostLines: Int?, isAtTop: Bool)
    -> [TextLine]
  {
    let leading = font.size * 1.19
    let room = min(mostLines ?? .max, max(1, Int((frame.height + font.size * 0.4) / leading)))
    let (texts, isCut) = broken(text, font: font, width: frame.width, room: room)
    let top = isAtTop ? frame.y : frame.midY - leading * Double(texts.count) / 2
    return texts.enumerated().filter { !$1.isEmpty }.map { row, line in
      let width = font.width(of: line)
      return TextLine(
        text: String(String.UnicodeScalarView(line)),
        x: anchor == .start ? frame.x : anchor == .middle ? frame.midX : frame.maxX,
        baseline: top + leading * Double(row) + font.size * 0.94, anchor: anchor,
        length: width > frame.width * 0.86 ? min(frame.width, width * 1.02) : nil,
        isCut: isCut && row == texts.count - 1)
    }
  }

  private static func broken(_ text: String, font: StoredFont, width: Double, room: Int) -> (
    [ArraySlice<Unicode.Scalar>], isCut: Bool
  ) {
    // XML cannot hold most control characters.
    var rest = ArraySlice(
      text.unicodeScalars.prefix(20_000).map { scalar -> Unicode.Scalar in
        let isBreak = scalar == "\n" || scalar == "\u{2028}"
        return isBreak
          ? (room == 1 ? " " : "\n") : scalar.value < 0x20 || (0xFFFE...0xFFFF).contains(scalar.value) ? " " : scalar
      })
    var lines: [ArraySlice<Unicode.Scalar>] = []
    while !rest.isEmpty, lines.count < room {
      let isLast = lines.count == room - 1
      // The estimate may be high, so a last line is squeezed a little before it is cut.
      let limit = width * (isLast ? 1.18 : 1.02)
      var used = 0.0
      let fitting = rest.prefix {
        used += font.width(of: $0)
        return $0 != "\n" && used <= limit
      }
      let next = rest[fitting.endIndex...]
      if next.isEmpty || next.first == "\n" || next.first == " " && !isLast {
        lines.append(fitting)
        rest = next.dropFirst()
      } else if isLast {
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
  func width(of text: some Sequence<Unicode.Scalar>) -> Double { text.reduce(0) { $0 + width(of: $1) } }

  /// Typical of a sans-serif face.
  fileprivate func width(of scalar: Unicode.Scalar) -> Double {
    let share =
      switch scalar {
      case " ", "i", "j", "l", "I", ".", ",", ":", ";", "'", "’", "!", "|": 0.25
      case "f", "r", "t", "(", ")", "/", "-": 0.35
      case "m", "w", "M", "W", "@", "%", "…": 0.83
      case "A"..."Z": 0.66
      case "0"..."9": 0.59
      case "\u{300}"..."\u{36F}", "\u{591}"..."\u{5C7}", "\u{64B}"..."\u{65F}", "\u{200B}"..."\u{200F}",
        "\u{FE00}"..."\u{FE0F}":
        0.0
      case "\u{600}"..."\u{6FF}": 0.42
      case "\u{2E80}"...: 1.0
      default: 0.54
      }
    return share * size * (weight >= 600 ? 1.05 : 1)
  }
}

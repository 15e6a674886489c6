/// Breaks clusters into lines of one width.
struct LineBreaker {
  /// A line that overruns by less than this still fits, so that text fits the width that it asked for.
  static let tolerance = 0.001

  let clusters: [Cluster]
  let width: Double
  let keepsJapaneseWords: Bool
  var firstLineIndent = 0.0
  var otherLinesIndent = 0.0

  /// Breaks a paragraph, and stops once it has more than `limit` lines. A line includes the spaces that hang from it.
  func lines(of paragraph: Range<Int>, limit: Int) -> [Range<Int>] {
    var lines: [Range<Int>] = []
    var start = paragraph.lowerBound
    repeat {
      let end = endOfLine(in: start..<paragraph.upperBound, indent: lines.isEmpty ? firstLineIndent : otherLinesIndent)
      lines.append(start..<end)
      start = end
    } while start < paragraph.upperBound && lines.count <= limit
    guard lines.count == 2, start == paragraph.upperBound, otherLinesIndent == 0,
      let better = betterBreak(between: lines[0], and: lines[1])
    else { return lines }
    return [paragraph.lowerBound..<better, better..<paragraph.upperBound]
  }

  /// Gives the width of a line, less the spaces that hang from it.
  func width(of line: Range<Int>) -> Double {
    clusters[withoutHangingSpaces(line)].reduce(0) { $0 + $1.advance }
  }

  func withoutHangingSpaces(_ line: Range<Int>) -> Range<Int> {
    var end = line.upperBound
    while end > line.lowerBound, clusters[end - 1].isSpace { end -= 1 }
    return line.lowerBound..<end
  }

  /// Takes as many words as fit. A word that is longer than the line breaks between characters.
  private func endOfLine(in rest: Range<Int>, indent: Double) -> Int {
    var used = indent
    var lastBreak: Int?
    for index in rest {
      used += clusters[index].advance
      if !clusters[index].isSpace, used - clusters[index].slack > width + Self.tolerance, index > rest.lowerBound {
        return lastBreak ?? index
      }
      if clusters[index].breakAfter == .allowed { lastBreak = index + 1 }
    }
    return rest.upperBound
  }
}

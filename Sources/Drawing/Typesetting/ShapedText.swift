/// Text that has been shaped once, and can be fitted to any room.
package final class ShapedText {
  private struct Room: Hashable {
    let width: Double
    let height: Double
  }

  /// Layout asks for the same few sizes again and again.
  private static let mostRememberedBlocks = 16
  /// Halving this often finds a scale to within half a percent.
  private static let shrinkingSteps = 8

  private let galley: Galley
  private let paragraphs: [Range<Int>]
  private let pixelsPerPoint: Double
  private var blocks: [Room: TextBlock] = [:]

  init(_ galley: Galley, pixelsPerPoint: Double) {
    self.galley = galley
    self.pixelsPerPoint = pixelsPerPoint
    paragraphs = galley.clusters.paragraphs
  }

  /// Breaks, shrinks and truncates the text to fit. Nil sets no limit, and one line is kept however low the room is.
  package func fit(width: Double?, height: Double?) -> TextBlock {
    let room = Room(width: Self.limit(width), height: Self.limit(height))
    if let known = blocks[room] { return known }
    var block = block(in: room, scale: 1)
    if block.isTruncated, galley.text.minimumScaleFactor < 1 { block = shrunk(to: room) }
    if blocks.count >= Self.mostRememberedBlocks { blocks = [:] }
    blocks[room] = block
    return block
  }

  private static func limit(_ length: Double?) -> Double {
    guard let length, !length.isNaN else { return .infinity }
    return max(0, length)
  }

  /// Finds the largest scale at which all the text shows, or else truncates it at the smallest.
  private func shrunk(to room: Room) -> TextBlock {
    var fitting = galley.text.minimumScaleFactor
    var tooLarge = 1.0
    var best = block(in: room, scale: fitting)
    guard !best.isTruncated else { return best }
    for _ in 0..<Self.shrinkingSteps {
      let scale = (fitting + tooLarge) / 2
      let candidate = block(in: room, scale: scale)
      if candidate.isTruncated {
        tooLarge = scale
      } else {
        fitting = scale
        best = candidate
      }
    }
    return best
  }

  private func block(in room: Room, scale: Double) -> TextBlock {
    let breaker = LineBreaker(
      clusters: galley.clusters, width: room.width / scale, keepsJapaneseWords: !galley.text.isTranslated,
      firstLineIndent: galley.text.firstLineIndent, otherLinesIndent: galley.text.otherLinesIndent)
    // Stacks share out fractions of a pixel, and losing a line to one would be out of proportion.
    let height = (room.height + 0.5 / pixelsPerPoint) / scale
    let (lines, isTruncated) = lines(brokenBy: breaker, height: height)
    return TextBlock(
      lines, isTruncated: isTruncated, of: galley, scale: scale, widthLimit: room.width, pixelsPerPoint: pixelsPerPoint)
  }

  private func lines(brokenBy breaker: LineBreaker, height: Double) -> (lines: [Line], isTruncated: Bool) {
    let limit = galley.text.lineLimit ?? .max
    var lines: [Line] = []
    var restOfLastLine = 0..<0
    for paragraph in paragraphs {
      for range in breaker.lines(of: paragraph, limit: limit - lines.count) {
        // Spaces hang where a line wraps, but those that end a paragraph take room.
        let shown = range.upperBound == paragraph.upperBound ? range : breaker.withoutHangingSpaces(range)
        var next = line(galley.clusters[shown], at: range.lowerBound, below: lines.last, room: breaker.width)
        if lines.count >= limit || (next.bottom > height && !lines.isEmpty) {
          lines.removeLast()
          let clusters = breaker.truncated(
            head: restOfLastLine, tail: paragraphs[paragraphs.count - 1], at: galley.text.truncation,
            ellipses: galley.ellipses)
          lines.append(line(clusters[...], at: restOfLastLine.lowerBound, below: lines.last, room: breaker.width))
          return (lines, true)
        }
        next.hangingWidth = galley.clusters[shown.upperBound..<range.upperBound].reduce(0) { $0 + $1.advance }
        lines.append(next)
        restOfLastLine = range.lowerBound..<paragraph.upperBound
      }
    }
    return (lines, false)
  }

  private func line(_ clusters: ArraySlice<Cluster>, at start: Int, below previous: Line?, room: Double) -> Line {
    let nearest = start < galley.clusters.count ? galley.clusters[start] : galley.clusters.last
    var line = Line(clusters, run: nearest?.run ?? 0, room: room, in: galley)
    let startsParagraph = previous == nil || galley.clusters[start - 1].breakAfter == .required
    line.place(below: previous, startsParagraph: startsParagraph, in: galley.text)
    return line
  }
}

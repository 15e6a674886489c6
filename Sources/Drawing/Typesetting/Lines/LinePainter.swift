import DisplayList

/// Turns one line into items to paint.
struct LinePainter {
  /// The neighbouring clusters of one run, with their left edge and their width.
  private struct Span {
    let run: Int
    let left: Double
    var width = 0.0
    var glyphs: [PlacedGlyph] = []
  }

  // These are in ems.
  private static let ruleThickness = 0.06
  private static let underlineDepth = 0.13
  private static let redactionOpacity = 0.16

  let galley: Galley
  /// The left end of the baseline.
  let origin: Point
  let scale: Double

  func items(of line: Line) -> [Item] {
    let spans = spans(of: line)
    if galley.text.isRedacted { return spans.map(bar) }
    return spans.compactMap { background(of: $0, in: line) } + spans.flatMap { content(of: $0) + rules(of: $0) }
  }

  private func spans(of line: Line) -> [Span] {
    var spans: [Span] = []
    var x = origin.x
    for cluster in Array(line.clusters).inVisualOrder {
      if spans.last?.run != cluster.run { spans.append(Span(run: cluster.run, left: x)) }
      let placement = Transform(a: scale, d: scale, tx: x, ty: baseline(ofRun: cluster.run))
      for part in cluster.parts {
        guard let glyph = part.face.glyph(part.id) else { continue }
        spans[spans.count - 1].glyphs.append(PlacedGlyph(glyph, transform: part.transform.then(placement)))
      }
      spans[spans.count - 1].width += cluster.advance * scale
      x += cluster.advance * scale
    }
    return spans
  }

  private func baseline(ofRun run: Int) -> Double { origin.y - galley.text.runs[run].baselineOffset * scale }

  private func content(of span: Span) -> [Item] {
    let run = galley.text.runs[span.run]
    guard let attachment = run.attachment else { return span.glyphs.isEmpty ? [] : [.glyphs(span.glyphs, run.paint)] }
    let top = baseline(ofRun: span.run) - (attachment.size.height - attachment.descent) * scale
    return [.group(attachment.items, .transform(Transform(a: scale, d: scale, tx: span.left, ty: top)))]
  }

  private func background(of span: Span, in line: Line) -> Item? {
    guard let paint = galley.text.runs[span.run].background else { return nil }
    let metrics = line.metrics.scaled(by: scale)
    let rect = Rect(x: span.left, y: origin.y - metrics.ascender, width: span.width, height: metrics.lineHeight)
    return .fill(Path(rect), paint)
  }

  /// Gives the lines that run under and through a span.
  private func rules(of span: Span) -> [Item] {
    let run = galley.text.runs[span.run]
    let size = run.font.size * scale
    func rule(depth: Double) -> Path {
      let y = baseline(ofRun: span.run) + depth
      return Path([.move(Point(x: span.left, y: y)), .line(Point(x: span.left + span.width, y: y))])
    }
    let solid = Stroke(width: size * Self.ruleThickness)
    var items: [Item] = []
    if let paint = run.underline { items.append(.stroke(rule(depth: size * Self.underlineDepth), paint, solid)) }
    if let paint = run.strikethrough {
      items.append(.stroke(rule(depth: -galley.metrics[span.run].xHeight * scale / 2), paint, solid))
    }
    if run.isMarked {
      var dotted = solid
      dotted.dash = [solid.width, solid.width * 2]
      items.append(.stroke(rule(depth: size * Self.underlineDepth), run.paint, dotted))
    }
    return items
  }

  /// Gives the bar that stands in for redacted text.
  private func bar(for span: Span) -> Item {
    let height = galley.metrics[span.run].capHeight * scale
    let rect = Rect(x: span.left, y: baseline(ofRun: span.run) - height, width: span.width, height: height)
    let bar = Item.fill(Path(roundedRect: rect, radius: height / 6), galley.text.runs[span.run].paint)
    return .group([bar], .opacity(Self.redactionOpacity))
  }
}

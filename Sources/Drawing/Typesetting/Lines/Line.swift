/// One line of text. Its lengths are in points, before any shrinking.
struct Line {
  /// These are in the order in which they are read.
  let clusters: ArraySlice<Cluster>
  let width: Double
  /// The width of the spaces at which it wraps. They count in the text's size, but not in breaking or aligning it.
  var hangingWidth = 0.0
  /// The largest heights among its fonts and attachments.
  let metrics: FontMetrics
  /// The distance from the top of the text.
  var baseline = 0.0
  /// The room that is kept at its leading end.
  var indent = 0.0

  /// An empty line has the height of `run`. A line that is wider than `room` gives up its last cluster's slack.
  init(_ clusters: ArraySlice<Cluster>, run: Int, room: Double, in galley: Galley) {
    self.clusters = clusters
    let natural = clusters.reduce(0) { $0 + $1.advance }
    width = natural > room + LineBreaker.tolerance ? natural - (clusters.last?.slack ?? 0) : natural
    var current = clusters.first?.run ?? run
    var metrics = galley.heights(ofRun: current)
    for cluster in clusters where cluster.run != current {
      current = cluster.run
      metrics = metrics.enclosing(galley.heights(ofRun: current))
    }
    self.metrics = metrics
  }

  var bottom: Double { baseline + metrics.descender }

  /// Sets its indent and its baseline, below the line before it if there is one.
  mutating func place(below previous: Line?, startsParagraph: Bool, in text: StyledText) {
    let bounds = text.lineHeights
    let height = min(max(metrics.lineHeight * text.lineHeightMultiple, bounds.lowerBound), bounds.upperBound)
    let ascent = metrics.ascender + (height - metrics.lineHeight)
    let leading = bounds.upperBound.isFinite ? 0 : metrics.leading
    let spacing = text.lineSpacing + (startsParagraph ? text.paragraphSpacing : 0)
    baseline = previous.map { $0.bottom + leading + spacing + ascent } ?? ascent
    indent = startsParagraph ? text.firstLineIndent : text.otherLinesIndent
  }
}

extension FontMetrics {
  /// The room between two lines.
  fileprivate var leading: Double { pitch - lineHeight }

  fileprivate func enclosing(_ other: FontMetrics) -> FontMetrics {
    var both = FontMetrics(
      ascender: max(ascender, other.ascender), descender: max(descender, other.descender),
      capHeight: max(capHeight, other.capHeight), xHeight: max(xHeight, other.xHeight), pitch: 0)
    both.pitch = both.lineHeight + max(leading, other.leading)
    return both
  }
}

extension Galley {
  /// Gives a run's metrics, grown to hold its attachment and its offset from the baseline.
  fileprivate func heights(ofRun index: Int) -> FontMetrics {
    let run = text.runs[index]
    var heights = metrics[index]
    guard run.attachment != nil || run.baselineOffset != 0 else { return heights }
    if let attachment = run.attachment {
      heights.ascender = max(heights.ascender, attachment.size.height - attachment.descent)
      heights.descender = max(heights.descender, attachment.descent)
    }
    heights.ascender += max(0, run.baselineOffset)
    heights.descender += max(0, -run.baselineOffset)
    heights.pitch = heights.lineHeight + metrics[index].leading
    return heights
  }
}

/// The room that a view wants beside each edge, where a stack has no spacing of its own.
package struct Spacing: Hashable, Sendable {
  /// What lies along one edge. The edge of a container may be several things at once.
  package struct Side: Hashable, Sendable {
    package static let plain = Side(isPlain: true)

    /// Whether an ordinary view lies here, from which text keeps its distance.
    var isPlain = false
    /// The gap that is wanted unless text decides.
    var gap: Double?
    /// The gap that text here wants to other text.
    var gapToText: Double?
    /// The gap that text here wants to an ordinary view.
    var gapToPlain: Double?
    /// Whether a line of text lies here, rather than only symbols.
    var hasLine = false

    /// An edge that wants this gap to every neighbour.
    package static func fixed(_ gap: Double) -> Side { Side(gap: gap) }

    func union(_ other: Side) -> Side {
      Side(
        isPlain: isPlain || other.isPlain,
        gap: larger(gap, other.gap),
        gapToText: larger(gapToText, other.gapToText),
        gapToPlain: larger(gapToPlain, other.gapToPlain),
        hasLine: hasLine || other.hasLine)
    }

    func distance(to next: Side) -> Double {
      var textual: Double?
      if gapToText != nil, let lower = next.gapToText { textual = hasLine && next.hasLine ? lower : 0 }
      if isPlain { textual = larger(textual, next.gapToPlain) }
      if next.isPlain { textual = larger(textual, gapToPlain) }
      return textual ?? larger(gap, next.gap) ?? Spacing.standardGap
    }
  }

  package static let standardGap = 8.0
  package static let plain = Spacing(.plain, on: .all)
  package static let zero = Spacing(.fixed(0), on: .all)

  private var sides: [Edge: Side] = [:]

  /// Makes a spacing with no wish on the other edges.
  package init(_ side: Side, on edges: Edges) {
    for edge in edges { sides[edge] = side }
  }

  /// Makes the spacing of a container whose children all reach every edge.
  package init(unionOf spacings: [Spacing]) {
    for spacing in spacings { formUnion(spacing) }
    if spacings.isEmpty { self = .zero }
  }

  package subscript(edge: Edge) -> Side {
    get { sides[edge] ?? Side() }
    set { sides[edge] = newValue }
  }

  package mutating func formUnion(_ other: Spacing, on edges: Edges = .all) {
    for edge in edges { self[edge] = self[edge].union(other[edge]) }
  }

  /// This spacing, with the given edges made those of an ordinary view.
  package func plain(on edges: Edges) -> Spacing {
    var result = self
    for edge in edges { result[edge] = .plain }
    return result
  }

  /// The gap between this view and the one after it.
  package func distance(to next: Spacing, along axis: Axis) -> Double {
    axis == .horizontal ? self[.trailing].distance(to: next[.leading]) : self[.bottom].distance(to: next[.top])
  }
}

private func larger(_ first: Double?, _ second: Double?) -> Double? {
  guard let first, let second else { return first ?? second }
  return max(first, second)
}

import DisplayList

/// The part of the picture that no bar covers, and how far views may extend beyond it. Leading means left here.
package struct SafeArea: Hashable, Sendable {
  package var inner: Rect
  package var outer: Rect

  package init(_ outer: Rect, insets: Insets = .zero) {
    self.outer = outer
    inner = outer.inset(by: insets)
  }

  /// The distance to the outer edge, for each edge of the frame that touches or crosses the inner one.
  func insets(around frame: Rect) -> Insets {
    let fromInner = frame.insets(from: inner)
    let touching = Edges.all.filter { fromInner[$0] < Self.reach }
    return frame.insets(from: outer).map(\.asLength).only(touching)
  }

  /// The safe area inside a view that covers these parts of its own frame.
  func adding(_ added: Insets, to frame: Rect) -> SafeArea {
    let existing = insets(around: frame)
    var toOuter = frame.insets(from: outer)
    var toInner = frame.insets(from: inner)
    for edge in Edge.allCases where added[edge] != 0 {
      toOuter[edge] = existing[edge]
      toInner[edge] = -added[edge]
    }
    var result = SafeArea(frame.inset(by: toOuter.negated))
    result.inner = frame.inset(by: toInner.negated)
    return result
  }

  /// The safe area with nothing left to extend into on the edges for which `edges` is not zero.
  func removing(_ edges: Insets) -> SafeArea {
    let kept = Edges.all.filter { edges[$0] == 0 }
    return SafeArea(outer, insets: inner.insets(from: outer).only(kept))
  }

  /// An edge that is within half a pixel of the safe area's is painted on it, and so touches it.
  private static let reach = 1.0 / 6
}

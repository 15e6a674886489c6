import DisplayList

/// Where a parent puts a child, and what it offers to it.
package struct Placement {
  package var view: View
  /// The child's top leading corner, measured from the parent's.
  package var origin: Point
  package var proposal: Proposal

  package init(_ view: View, at origin: Point, proposal: Proposal) {
    self.view = view
    self.origin = origin
    self.proposal = proposal
  }

  /// Aligns a view in a box, as a frame does.
  package init(_ view: View, aligned alignment: Alignment, in box: Rect, proposal: Proposal, context: LayoutContext)
    throws
  {
    let target = try Dimensions.box(box.size, in: context).guides(alignment)
    let guides = try view.dimensions(for: proposal, in: context).guides(alignment)
    let origin = Point(x: box.minX + target.x - guides.x, y: box.minY + target.y - guides.y)
    self.init(view, at: origin, proposal: proposal)
  }

  /// Puts the view's anchor, which is given in shares of its size, at a point.
  package init(_ view: View, anchor: Point, at point: Point, proposal: Proposal, context: LayoutContext) throws {
    let size = try view.size(for: proposal, in: context)
    let inner = Rect(origin: .zero, size: size).bounded.point(atUnit: anchor)
    self.init(view, at: Point(x: point.x - inner.x, y: point.y - inner.y), proposal: proposal)
  }
}

extension [Placement] {
  /// The guide that a parent has from these children.
  package func combinedGuide(_ key: AlignmentKey, in context: LayoutContext) throws -> Double? {
    let values = try compactMap { child -> Double? in
      guard let value = try child.view.explicitGuide(key, for: child.proposal, in: context) else { return nil }
      return value + child.origin[key.axis]
    }
    return key.combine(values)
  }
}

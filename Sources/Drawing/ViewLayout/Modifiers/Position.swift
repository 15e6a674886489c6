import DisplayList

/// Takes all that it is offered, and puts the view's centre at a point.
struct Position: WrapperKind {
  let content: View
  let point: Point

  var traits: ViewTraits { content.traits.afterResizing }

  func size(for proposal: Proposal, in context: LayoutContext) throws -> Size {
    if let width = proposal.width, let height = proposal.height { return Size(width: width, height: height) }
    return proposal.size(ideal: try content.size(for: proposal, in: context))
  }

  func arrange(in size: Size, for proposal: Proposal, in context: LayoutContext) throws -> [Placement] {
    [try Placement(content, anchor: Point(x: 0.5, y: 0.5), at: point, proposal: Proposal(size), context: context)]
  }

  func spacing(in context: LayoutContext) throws -> Spacing { .plain }
}

extension View {
  package func position(x: Double = 0, y: Double = 0) -> View {
    View(Position(content: self, point: Point(x: x, y: y)))
  }
}

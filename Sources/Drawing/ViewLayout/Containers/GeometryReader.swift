import DisplayList

/// Takes all that it is offered, and makes its content once its place is known.
struct GeometryReader: ViewKind {
  let content: (Slot) throws -> [View]

  func size(for proposal: Proposal, in context: LayoutContext) throws -> Size { proposal.size() }

  func place(in slot: Slot, context: LayoutContext) throws -> Placed {
    try slot.place(content(slot).map { Placement($0, at: .zero, proposal: Proposal(slot.size)) }, context: context)
  }
}

extension View {
  /// Each of the views is put at the top leading corner.
  package static func geometryReader(_ content: @escaping (Slot) throws -> [View]) -> View {
    View(GeometryReader(content: content))
  }
}

import DisplayList

/// Moves a view after layout. Its parent sees it, and its guides, where they were.
struct Offset: WrapperKind {
  let content: View
  let distance: Point

  func place(in slot: Slot, context: LayoutContext) throws -> Placed {
    try slot.place([Placement(content, at: distance, proposal: slot.proposal)], context: context)
  }
}

extension View {
  package func offset(x: Double = 0, y: Double = 0) -> View { View(Offset(content: self, distance: Point(x: x, y: y))) }
}

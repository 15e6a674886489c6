import DisplayList

/// A line that is one pixel thick.
struct Divider: ViewKind {
  let axis: Axis
  let colour: SolidColour

  func size(for proposal: Proposal, in context: LayoutContext) throws -> Size {
    Size(proposal.size()[axis], along: axis, across: context.pixel)
  }

  func place(in slot: Slot, context: LayoutContext) throws -> Placed {
    Placed(frame: slot.frame, items: [.fill(Path(context.rounded(slot.frame)), .colour(colour))])
  }
}

extension View {
  /// The axis is the one along which the line runs, which is vertical in an `HStack`.
  package static func divider(along axis: Axis = .horizontal, colour: SolidColour) -> View {
    View(Divider(axis: axis, colour: colour))
  }
}

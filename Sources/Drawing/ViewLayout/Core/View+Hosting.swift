import DisplayList

extension View {
  /// Lays the view out as a hosting controller does: it is offered the safe area, and is centred there.
  package func layOut(
    in size: Size, safeArea insets: Insets = .zero, isRightToLeft: Bool = false, context: LayoutContext
  ) throws -> Placed {
    let picture = Rect(origin: .zero, size: size).bounded
    let safeArea = SafeArea(picture, insets: insets.map(\.asCoordinate).mirrored(if: isRightToLeft))
    let room = safeArea.inner
    let slot = Slot(
      frame: room, proposal: Proposal(room.size), safeArea: safeArea, isRightToLeft: isRightToLeft,
      viewport: picture)
    context.containerSize = room.size
    var root = Placed(frame: picture, children: [try slot.place(centred(in: room.size, context), context: context)])
    root.viewport = picture
    return root
  }

  /// The size of a picture that just holds the view and the insets, in whole pixels.
  package func fittingSize(for proposal: Proposal, safeArea insets: Insets = .zero, context: LayoutContext) throws
    -> Size
  {
    let offer = proposal.inset(by: insets)
    context.containerSize = offer.size()
    let fitted = Rect(origin: .zero, size: try size(for: offer, in: context).outset(by: insets)).bounded
    return Size(width: context.roundedUp(fitted.width), height: context.roundedUp(fitted.height))
  }

  private func centred(in size: Size, _ context: LayoutContext) throws -> Placement {
    let centre = Rect(origin: .zero, size: size).centre
    return try Placement(self, anchor: Point(x: 0.5, y: 0.5), at: centre, proposal: Proposal(size), context: context)
  }
}

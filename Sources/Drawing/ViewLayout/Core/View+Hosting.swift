import DisplayList

extension View {
  /// Lays the view out as a hosting controller does: it is offered the safe area, and is centred there.
  ///
  /// - Parameter offer: What to offer in its place, where the picture has been cut to the size that the view took of that.
  package func layOut(
    in size: Size, safeArea insets: Insets = .zero, offering offer: Size? = nil, isRightToLeft: Bool = false,
    context: LayoutContext
  ) throws -> Placed {
    let picture = Rect(origin: .zero, size: size).bounded
    let safeArea = SafeArea(picture, insets: insets.map(\.asCoordinate).mirrored(if: isRightToLeft))
    let room = safeArea.inner
    let slot = Slot(
      frame: room, proposal: Proposal(room.size), safeArea: safeArea, isRightToLeft: isRightToLeft,
      viewport: picture)
    context.containerSize = offer ?? room.size
    let centre = Rect(origin: .zero, size: room.size).centre
    let placement = try Placement(
      self, anchor: Point(x: 0.5, y: 0.5), at: centre, proposal: Proposal(offer ?? room.size), context: context)
    var root = Placed(frame: picture, children: [try slot.place(placement, context: context)])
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
}

import DisplayList
import ViewLayout

/// A sheet over a dimmed screen.
package struct Sheet: ViewKind {
  package enum Detent {
    case fraction(Double)
    case height(Double)

    package static var large: Detent { .fraction(1) }
    package static var medium: Detent { .fraction(0.53) }
  }

  /// The sheet rests at the lowest of these.
  package var detents: [Detent] = []
  package var showsGrabber = false
  package var cornerRadius: Double?
  package var background: View?
  let content: View
  let look: ContainerLook

  package init(_ content: View, look: ContainerLook) {
    self.content = content
    self.look = look
  }

  package func size(for proposal: Proposal, in context: LayoutContext) throws -> Size { proposal.size() }

  package func place(in slot: Slot, context: LayoutContext) throws -> Placed {
    let unsafe = slot.safeAreaInsets
    let tallest = slot.size.height - (look.isRounded && unsafe.top > 20 ? 0 : 10)
    let height = min(tallest, max(1, detents.map { self.height(at: $0, tallest: tallest) }.min() ?? tallest))
    // On iOS 26 a sheet that is not fully open floats.
    let gap: Double = look.isRounded && height < tallest ? 8 : 0
    let radius = cornerRadius ?? (look.isRounded ? 38 : 10)
    let lower = gap > 0 ? radius : 0
    let radii = CornerRadii(topLeft: radius, topRight: radius, bottomRight: lower, bottomLeft: lower)
    let insets = Insets(top: look.isRounded ? 16 : 6, bottom: max(0, unsafe.bottom - gap))
    var card = content.fillingOffer().safeAreaPadding(insets)
      .background(background ?? .colour(look.colour("systemBackground")))
      .clip { Path(roundedRect: $0, radii: radii, isContinuous: true) }
    if showsGrabber {
      let grabber = View.pill(look.colour("tertiaryLabel")).frame(width: 36, height: 5).padding([.top], 5)
      card = card.overlay(grabber, alignment: .top)
    }
    let size = Size(width: min(slot.size.width - 2 * gap, 704), height: height + unsafe.bottom - gap)
    let corner = Point(x: (slot.size.width - size.width) / 2, y: slot.size.height - height)
    var inside = try slot.slot(for: Placement(card, at: corner, proposal: Proposal(size)), context: context)
    inside.safeArea = SafeArea(inside.frame)
    return try context.inContainer(of: inside.frame.inset(by: insets).size) {
      try card.place(in: inside, context: context)
    }
  }

  private func height(at detent: Detent, tallest: Double) -> Double {
    switch detent {
    case .fraction(let share): share * tallest
    case .height(let height): height
    }
  }
}

extension View {
  /// The whole screen, dimmed, with a view in front of it.
  ///
  /// - Parameter beside: What a tap beside that view does.
  package func dimmed(under presented: View, beside: Touch?, look: ContainerLook) -> View {
    let veil = View.colour(.black.opacity(look.isDark ? 0.48 : 0.2)).touching(beside).ignoresSafeArea()
    return fillingOffer().overlay(veil.touching(.covering)).overlay(presented)
  }

  /// The whole screen, with another in front of it.
  package func covered(by screen: View, background: View?, look: ContainerLook) -> View {
    let backdrop = background ?? .colour(look.colour("systemBackground"))
    return fillingOffer().overlay(screen.fillingOffer().background(style: backdrop).touching(.covering))
  }
}

import DisplayList

/// One screenful of a scroll view. It extends under the safe area, and its content starts inside it.
struct ScrollView: ViewKind {
  let axes: Set<Axis>
  let margins: Insets
  let anchor: Point?
  let clips: Bool
  /// Whether the content may hold a `scrollTarget`. To find that, all of it is placed once more.
  let seeksTarget: Bool
  let positions: [ScrollPosition]
  let content: View

  func size(for proposal: Proposal, in context: LayoutContext) throws -> Size {
    var size = try context.inContainer(of: containerSize(for: proposal, in: context)) {
      try content.size(for: contentProposal(for: proposal), in: context).outset(by: margins)
    }
    for axis in axes { size[axis] = proposal[axis] ?? size[axis] }
    return size
  }

  func place(in slot: Slot, context: LayoutContext) throws -> Placed {
    let covered = slot.frame.inset(by: slot.safeArea.insets(around: slot.frame).negated)
    var inside = slot
    inside.coordinateSpaces[View.scrollViewSpace] = slot.frame
    if clips { inside.viewport = slot.viewport?.intersection(covered) ?? covered }
    let child = try context.inContainer(of: containerSize(for: slot.proposal, in: context)) {
      let start = try placement(in: slot, context: context)
      let shown = seeksTarget ? try scrolled(start, in: inside, context: context) : start
      return try placeContent(moved(shown, in: slot, context: context), in: inside, context: context)
    }
    var node = Placed(frame: slot.frame, children: [child])
    // Only the nearest scroll view follows a target.
    if seeksTarget { node.preferences[ScrollTarget.key] = [] }
    if clips { node.effects = [.clip(Path(context.rounded(covered)))] }
    return positions.reduce(node) { $0.responding(with: $1) }
  }

  /// Moves the content to where the reader has scrolled it.
  private func moved(_ start: Placement, in slot: Slot, context: LayoutContext) throws -> Placement {
    let size = try content.size(for: start.proposal, in: context)
    let room = Rect(origin: .zero, size: slot.size).inset(by: margins)
    var origin = start.origin
    for position in positions {
      let axis = position.axis
      let offset = position.settle(usual: room.origin[axis] - origin[axis], limit: size[axis] - room.size[axis])
      if position.wanted != nil, position.limit > 0 { origin[axis] = room.origin[axis] - offset }
    }
    return Placement(content, at: origin, proposal: start.proposal)
  }

  private func placeContent(_ placement: Placement, in slot: Slot, context: LayoutContext) throws -> Placed {
    var contentSlot = try slot.slot(for: placement, context: context)
    // The content has been moved clear of the bars already, and has nothing to extend into.
    contentSlot.safeArea = SafeArea(contentSlot.frame)
    return try content.place(in: contentSlot, context: context)
  }

  /// Moves the content to show its target, but not past its own ends.
  private func scrolled(_ start: Placement, in slot: Slot, context: LayoutContext) throws -> Placement {
    var unlimited = slot
    unlimited.viewport = nil
    let whole = try placeContent(start, in: unlimited, context: context)
    let targets = whole.preferences(for: ScrollTarget.key).compactMap { $0 as? ScrollTarget }
    guard let target = targets.max(by: { $0.rank < $1.rank }) else { return start }
    let size = try content.size(for: start.proposal, in: context)
    let room = Rect(origin: .zero, size: slot.size).inset(by: margins)
    var place = target.frame.offset(x: -slot.frame.minX, y: -slot.frame.minY)
    if slot.isRightToLeft { place.origin.x = slot.size.width - place.maxX }
    var origin = start.origin
    for axis in axes where size[axis] > room.size[axis] {
      let toStart = room.origin[axis] - place.origin[axis]
      let toEnd = toStart + room.size[axis] - place.size[axis]
      let shift = target.anchor.map { toStart + (toEnd - toStart) * $0[axis] } ?? max(toStart, min(0, toEnd))
      let furthest = room.origin[axis] + room.size[axis] - size[axis]
      origin[axis] = min(room.origin[axis], max(furthest, origin[axis] + shift.asCoordinate))
    }
    return Placement(content, at: origin, proposal: start.proposal)
  }

  private func placement(in slot: Slot, context: LayoutContext) throws -> Placement {
    let offer = contentProposal(for: slot.proposal)
    let size = try content.size(for: offer, in: context)
    let room = Rect(origin: .zero, size: slot.size).inset(by: margins)
    var origin = room.origin
    for axis in Axis.allCases {
      let spare = room.size[axis] - size[axis]
      let isCentred = !axes.contains(axis) || (axes.count == 2 && spare > 0)
      origin[axis] += spare * (anchor?[axis] ?? (isCentred ? 0.5 : 0))
    }
    return Placement(content, at: origin, proposal: offer)
  }

  private func contentProposal(for proposal: Proposal) -> Proposal {
    var offer = proposal.inset(by: margins)
    for axis in axes { offer[axis] = nil }
    return offer
  }

  /// The room inside the margins. Where the proposal does not limit it, the outer container does.
  private func containerSize(for proposal: Proposal, in context: LayoutContext) -> Size {
    var size = proposal.inset(by: margins).size(ideal: Size(width: .infinity, height: .infinity))
    for axis in Axis.allCases where size[axis] == .infinity { size[axis] = context.readContainerSize()[axis] }
    return size
  }
}

private struct ScrollTarget {
  static let key = "ScrollView.target"

  let frame: Rect
  let anchor: Point?
  let rank: Int
}

extension View {
  /// The name of the coordinate space of the nearest scroll view.
  package static let scrollViewSpace = "ScrollView.space"

  /// The anchor is the point of the content, in shares of its size, that is shown at the same point of the view.
  package static func scrollView(
    _ axes: Set<Axis>, margins: Insets = .zero, anchor: Point? = nil, clips: Bool = true, seeksTarget: Bool = false,
    positions: [ScrollPosition] = [],
    _ content: View
  ) -> View {
    View(
      ScrollView(
        axes: axes, margins: margins.map(\.asCoordinate), anchor: anchor, clips: clips, seeksTarget: seeksTarget,
        positions: positions,
        content: content))
  }

  /// Asks a scroll view to bring the anchor of this view to its own. Without an anchor, it scrolls as little as will do.
  ///
  /// - Parameter rank: Of several targets in one scroll view, the highest is shown.
  package func scrollTarget(anchor: Point?, rank: Int) -> View {
    preference(ScrollTarget.key) { ScrollTarget(frame: $0.frame, anchor: anchor, rank: rank) }
  }
}

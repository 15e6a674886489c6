import DisplayList

/// The first screenful of a scroll view. It extends under the safe area, and its content starts inside it.
struct ScrollView: ViewKind {
  let axes: Set<Axis>
  let margins: Insets
  let anchor: Point?
  let clips: Bool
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
      var contentSlot = try inside.slot(for: placement(in: slot, context: context), context: context)
      // The content has been moved clear of the bars already, and has nothing to extend into.
      contentSlot.safeArea = SafeArea(contentSlot.frame)
      return try content.place(in: contentSlot, context: context)
    }
    var node = Placed(frame: slot.frame, children: [child])
    if clips { node.effects = [.clip(Path(context.rounded(covered)))] }
    return node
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

extension View {
  /// The name of the coordinate space of the nearest scroll view.
  package static let scrollViewSpace = "ScrollView.space"

  /// The anchor is the point of the content, in shares of its size, that is shown at the same point of the view.
  package static func scrollView(
    _ axes: Set<Axis>, margins: Insets = .zero, anchor: Point? = nil, clips: Bool = true, _ content: View
  ) -> View {
    View(ScrollView(axes: axes, margins: margins.map(\.asCoordinate), anchor: anchor, clips: clips, content: content))
  }
}

import DisplayList

/// A bar along one edge of a view, whose room is taken out of that view's safe area.
struct SafeAreaInset: WrapperKind {
  let content: View
  let bar: View
  let edge: Edge
  let alignment: AlignmentKey?
  let gap: Double?

  func size(for proposal: Proposal, in context: LayoutContext) throws -> Size {
    try padded(for: proposal, in: context).size(for: proposal, in: context)
  }

  func arrange(in size: Size, for proposal: Proposal, in context: LayoutContext) throws -> [Placement] {
    try padded(for: proposal, in: context).arrange(in: size, for: proposal, in: context)
  }

  func spacing(in context: LayoutContext) throws -> Spacing { try content.spacing(in: context).plain(on: [edge]) }

  func place(in slot: Slot, context: LayoutContext) throws -> Placed {
    var node = try padded(for: slot.proposal, in: context).place(in: slot, context: context)
    let box = Rect(origin: .zero, size: slot.size)
    let offer = barProposal(for: slot.proposal)
    let placement = try Placement(bar, aligned: barAlignment, in: box, proposal: offer, context: context)
    node.children[0].zIndex = 0
    node.children.append(try slot.place(placement, context: context))
    return node
  }

  private var barAlignment: Alignment {
    switch edge {
    case .top: Alignment(horizontal: alignment ?? .horizontalCentre, vertical: .top)
    case .bottom: Alignment(horizontal: alignment ?? .horizontalCentre, vertical: .bottom)
    case .leading: Alignment(horizontal: .leading, vertical: alignment ?? .verticalCentre)
    case .trailing: Alignment(horizontal: .trailing, vertical: alignment ?? .verticalCentre)
    }
  }

  private func barProposal(for proposal: Proposal) -> Proposal {
    Proposal(nil, along: edge.axis, across: proposal[edge.axis.other])
  }

  private func padded(for proposal: Proposal, in context: LayoutContext) throws -> SafeAreaPadding {
    let thickness = try bar.size(for: barProposal(for: proposal), in: context)[edge.axis]
    let length = try thickness + (gap ?? defaultGap(in: context))
    return SafeAreaPadding(padding: Padding(content: content, insets: Insets(length.asCoordinate, on: [edge])))
  }

  private func defaultGap(in context: LayoutContext) throws -> Double {
    let pair = edge == .top || edge == .leading ? [bar, content] : [content, bar]
    return try pair[0].spacing(in: context).distance(to: pair[1].spacing(in: context), along: edge.axis)
  }
}

extension View {
  package func safeAreaInset(_ edge: Edge, alignment: AlignmentKey? = nil, spacing: Double? = nil, _ bar: View) -> View
  {
    View(SafeAreaInset(content: self, bar: bar, edge: edge, alignment: alignment, gap: spacing))
  }
}

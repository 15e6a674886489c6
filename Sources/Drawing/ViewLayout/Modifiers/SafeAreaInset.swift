import DisplayList

/// A bar along one edge of a view, whose room is taken out of that view's safe area.
struct SafeAreaInset: WrapperKind {
  private struct Parts {
    var content: Placement
    var bar: Placement
    var size: Size
    /// The room that the bar and its gap take.
    var insets: Insets
  }

  let content: View
  let bar: View
  let edge: Edge
  let alignment: AlignmentKey
  let gap: Double?

  var traits: ViewTraits { content.traits.afterResizing }

  func size(for proposal: Proposal, in context: LayoutContext) throws -> Size {
    try parts(for: proposal, in: context).size
  }

  func arrange(in size: Size, for proposal: Proposal, in context: LayoutContext) throws -> [Placement] {
    [try parts(for: proposal, in: context).content]
  }

  func spacing(in context: LayoutContext) throws -> Spacing { try content.spacing(in: context).plain(on: [edge]) }

  func place(in slot: Slot, context: LayoutContext) throws -> Placed {
    let parts = try parts(for: slot.proposal, in: context)
    var inside = slot
    inside.safeArea = slot.safeArea.adding(parts.insets.mirrored(if: slot.isRightToLeft), to: slot.frame)
    let children = try [inside.place(parts.content, context: context), slot.place(parts.bar, context: context)]
    return Placed(frame: slot.frame, children: children)
  }

  /// The bar may have all but the content's minimum.
  private func parts(for proposal: Proposal, in context: LayoutContext) throws -> Parts {
    let axis = edge.axis
    let gap = try gap ?? content.spacing(in: context).distance(to: bar.spacing(in: context), along: axis)
    var barOffer = proposal
    if let length = proposal[axis] {
      let least = try content.size(for: Proposal(0, along: axis, across: proposal[axis.other]), in: context)
      barOffer[axis] = length - gap - least[axis]
    }
    let barDimensions = try bar.dimensions(for: barOffer, in: context)
    let thickness = barDimensions.size[axis]
    let insets = Insets((thickness + gap).asCoordinate, on: [edge])
    let offer = proposal.inset(by: insets)
    let dimensions = try content.dimensions(for: offer, in: context)
    var size = dimensions.size.outset(by: insets)
    size[axis.other] = max(size[axis.other], barDimensions.size[axis.other])
    var origin = Point(x: insets.leading, y: insets.top)
    origin[axis.other] = (size[axis.other] - dimensions.size[axis.other]) / 2
    let barStart = edge == .top || edge == .leading ? 0 : size[axis] - thickness
    let barShift = try origin[axis.other] + dimensions.guide(alignment) - barDimensions.guide(alignment)
    return Parts(
      content: Placement(content, at: origin, proposal: offer),
      bar: Placement(bar, at: Point(barStart, along: axis, across: barShift), proposal: barOffer),
      size: size, insets: insets)
  }
}

extension View {
  package func safeAreaInset(_ edge: Edge, alignment: AlignmentKey? = nil, spacing: Double? = nil, _ bar: View) -> View
  {
    let alignment = alignment ?? Alignment.centre[edge.axis.other]
    return View(SafeAreaInset(content: self, bar: bar, edge: edge, alignment: alignment, gap: spacing))
  }
}

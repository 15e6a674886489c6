import DisplayList

/// `HStack` and `VStack`.
struct Stack: ViewKind {
  let axis: Axis
  let alignment: AlignmentKey
  let gap: Double?
  let children: [View]

  var traits: ViewTraits { ViewTraits(around: children) }

  func size(for proposal: Proposal, in context: LayoutContext) throws -> Size {
    try lineUp(for: proposal, in: context).size
  }

  func arrange(in size: Size, for proposal: Proposal, in context: LayoutContext) throws -> [Placement] {
    var proposal = proposal
    if children.count > 1 { proposal[axis.other] = proposal[axis.other] ?? size[axis.other] }
    return try lineUp(for: proposal, in: context).placements
  }

  func spacing(in context: LayoutContext) throws -> Spacing {
    guard let first = children.first, let last = children.last else { return .zero }
    var spacing = Spacing(unionOf: try children.map { try $0.spacing(in: context) })
    let start: Edge = axis == .horizontal ? .leading : .top
    let end: Edge = axis == .horizontal ? .trailing : .bottom
    spacing[start] = try first.spacing(in: context)[start]
    spacing[end] = try last.spacing(in: context)[end]
    return spacing
  }

  /// The gap before each child.
  func gaps(in context: LayoutContext) throws -> [Double] {
    try children.indices.map { index in
      if index == 0 { return 0 }
      if let gap { return gap.asCoordinate }
      let previous = try children[index - 1].spacing(in: context)
      return try previous.distance(to: children[index].spacing(in: context), along: axis)
    }
  }

  private func lineUp(for proposal: Proposal, in context: LayoutContext) throws -> (size: Size, placements: [Placement])
  {
    let gaps = try gaps(in: context)
    let proposals = try proposals(for: proposal, gaps: gaps.reduce(0, +), in: context)
    var placements: [Placement] = []
    var end = 0.0
    // These say how far the children reach on either side of the guide at which they meet.
    var before = children.isEmpty ? 0 : -Double.infinity
    var after = before
    for (index, child) in children.enumerated() {
      let dimensions = try child.dimensions(for: proposals[index], in: context)
      let guide = try dimensions.guide(alignment)
      end += gaps[index]
      placements.append(Placement(child, at: Point(end, along: axis, across: -guide), proposal: proposals[index]))
      end += dimensions.size[axis]
      before = max(before, guide)
      after = max(after, dimensions.size[axis.other] - guide)
    }
    for index in placements.indices { placements[index].origin[axis.other] += before }
    return (Size(end, along: axis, across: before + after), placements)
  }

  private func proposals(for proposal: Proposal, gaps: Double, in context: LayoutContext) throws -> [Proposal] {
    guard let length = proposal[axis] else { return children.map { _ in proposal } }
    let across = proposal[axis.other]
    let sharing = RoomSharing(priorities: children.map(\.traits.priority)) { index, offer in
      try children[index].size(for: Proposal(offer, along: axis, across: across), in: context)[axis]
    }
    return try sharing.offers(of: length - gaps).map { Proposal($0, along: axis, across: across) }
  }
}

extension ViewTraits {
  /// SwiftUI leaves out a stack of one child, so that child's priority shows through.
  init(around children: [View]) {
    self.init()
    if children.count == 1 { layoutPriority = children[0].traits.layoutPriority }
  }
}

extension View {
  /// Makes a stack. Without a spacing, each pair of neighbours decides on its gap.
  package static func stack(_ axis: Axis, alignment: AlignmentKey? = nil, spacing: Double? = nil, _ children: [View])
    -> View
  {
    View(Stack(axis: axis, alignment: alignment ?? Alignment.centre[axis.other], gap: spacing, children: children))
  }

  package static func hStack(alignment: AlignmentKey = .verticalCentre, spacing: Double? = nil, _ children: [View])
    -> View
  {
    stack(.horizontal, alignment: alignment, spacing: spacing, children)
  }

  package static func vStack(alignment: AlignmentKey = .horizontalCentre, spacing: Double? = nil, _ children: [View])
    -> View
  {
    stack(.vertical, alignment: alignment, spacing: spacing, children)
  }
}

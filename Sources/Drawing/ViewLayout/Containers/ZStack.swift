import DisplayList

/// Views in front of each other. Only those of the highest priority decide its size.
struct ZStack: ViewKind {
  let alignment: Alignment
  let children: [View]

  var traits: ViewTraits { ViewTraits(around: children) }

  func size(for proposal: Proposal, in context: LayoutContext) throws -> Size {
    try extent(for: proposal, in: context).size
  }

  func arrange(in size: Size, for proposal: Proposal, in context: LayoutContext) throws -> [Placement] {
    let offer = children.count == 1 ? proposal : Proposal(size)
    let extent = try extent(for: offer, in: context)
    return try children.map { child in
      let guides = try child.dimensions(for: offer, in: context).guides(alignment)
      return Placement(child, at: Point(x: -extent.minX - guides.x, y: -extent.minY - guides.y), proposal: offer)
    }
  }

  func spacing(in context: LayoutContext) throws -> Spacing {
    Spacing(unionOf: try sizingChildren.map { try $0.spacing(in: context) })
  }

  private var sizingChildren: [View] {
    let highest = children.map(\.traits.priority).max()
    return children.filter { $0.traits.priority == highest }
  }

  /// The rectangle around the children, measured from the point at which their guides meet.
  private func extent(for proposal: Proposal, in context: LayoutContext) throws -> Rect {
    var union: Rect?
    for child in sizingChildren {
      let dimensions = try child.dimensions(for: proposal, in: context)
      let guides = try dimensions.guides(alignment)
      let frame = Rect(origin: Point(x: -guides.x, y: -guides.y), size: dimensions.size)
      union = union?.union(frame) ?? frame
    }
    return union ?? .zero
  }
}

extension View {
  package static func zStack(alignment: Alignment = .centre, _ children: [View]) -> View {
    View(ZStack(alignment: alignment, children: children))
  }
}

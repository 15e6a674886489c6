import DisplayList

/// `LazyHStack` and `LazyVStack`, which fill the cross axis and give each child its ideal length.
struct LazyStack: ViewKind {
  let stack: Stack

  private var axis: Axis { stack.axis }

  func size(for proposal: Proposal, in context: LayoutContext) throws -> Size {
    var size = try stack.size(for: Proposal(nil, along: axis, across: proposal[axis.other]), in: context)
    size[axis.other] = proposal[axis.other] ?? size[axis.other]
    return size
  }

  func arrange(in size: Size, for proposal: Proposal, in context: LayoutContext) throws -> [Placement] {
    let offer = Proposal(nil, along: axis, across: size[axis.other])
    let line = try Dimensions.box(size, in: context).guide(stack.alignment)
    var end = 0.0
    return try zip(stack.children, stack.gaps(in: context)).map { child, gap in
      let dimensions = try child.dimensions(for: offer, in: context)
      let origin = Point(end + gap, along: axis, across: try line - dimensions.guide(stack.alignment))
      end += gap + dimensions.size[axis]
      return Placement(child, at: origin, proposal: offer)
    }
  }

  func place(in slot: Slot, context: LayoutContext) throws -> Placed {
    try slot.placeLazily(arrange(in: slot.size, for: slot.proposal, in: context), context: context)
  }
}

extension View {
  package static func lazyStack(
    _ axis: Axis, alignment: AlignmentKey? = nil, spacing: Double? = nil, _ children: [View]
  ) -> View {
    let alignment = alignment ?? Alignment.centre[axis.other]
    return View(LazyStack(stack: Stack(axis: axis, alignment: alignment, gap: spacing, children: children)))
  }
}

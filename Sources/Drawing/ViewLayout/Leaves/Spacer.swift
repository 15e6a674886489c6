import DisplayList

/// Takes the room that the other children of a stack leave.
struct Spacer: ViewKind {
  let axis: Axis?
  let minimum: Double

  var traits: ViewTraits {
    var traits = ViewTraits()
    traits.layoutPriority = -.infinity
    traits.isSpacer = true
    return traits
  }

  func size(for proposal: Proposal, in context: LayoutContext) throws -> Size {
    var size = Size.zero
    for axis in axes { size[axis] = max(proposal[axis] ?? 0, minimum) }
    return size
  }

  func spacing(in context: LayoutContext) throws -> Spacing { Spacing(.fixed(0), on: Edges(axes.flatMap(Edges.ends))) }

  private var axes: [Axis] { axis.map { [$0] } ?? Axis.allCases }
}

extension View {
  /// The axis is that of the stack that holds the spacer. Outside a stack, it grows on both.
  package static func spacer(along axis: Axis?, minLength: Double? = nil) -> View {
    View(Spacer(axis: axis, minimum: minLength?.asCoordinate ?? Spacing.standardGap))
  }
}

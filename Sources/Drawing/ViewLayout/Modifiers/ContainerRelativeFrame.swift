import DisplayList

/// A frame whose lengths follow from those of the nearest scroll view or screen.
struct ContainerRelativeFrame: WrapperKind {
  let content: View
  let axes: [Axis]
  let alignment: Alignment
  let length: (Double, Axis) throws -> Double

  var traits: ViewTraits { content.traits.afterResizing }

  func size(for proposal: Proposal, in context: LayoutContext) throws -> Size {
    try frame(in: context).size(for: proposal, in: context)
  }

  func arrange(in size: Size, for proposal: Proposal, in context: LayoutContext) throws -> [Placement] {
    try frame(in: context).arrange(in: size, for: proposal, in: context)
  }

  func spacing(in context: LayoutContext) throws -> Spacing { try content.spacing(framedOn: axes, in: context) }

  private func frame(in context: LayoutContext) throws -> FixedFrame {
    let container = context.readContainerSize()
    var lengths = Proposal.unspecified
    for axis in axes { lengths[axis] = try length(container[axis], axis).asLength.asCoordinate }
    return FixedFrame(content: content, lengths: lengths, alignment: alignment)
  }
}

extension View {
  /// The closure gives the view's length from the container's.
  package func containerRelativeFrame(
    _ axes: Set<Axis>, alignment: Alignment = .centre,
    length: @escaping (Double, Axis) throws -> Double = { length, _ in length }
  ) -> View {
    let ordered = Axis.allCases.filter(axes.contains)
    traits.standIn?.grow(horizontally: axes.contains(.horizontal), vertically: axes.contains(.vertical))
    return View(ContainerRelativeFrame(content: self, axes: ordered, alignment: alignment, length: length))
  }

  /// The view takes `span` of the `count` equal parts of the container.
  package func containerRelativeFrame(
    _ axes: Set<Axis>, count: Int, span: Int = 1, spacing: Double, alignment: Alignment = .centre
  ) -> View {
    containerRelativeFrame(axes, alignment: alignment) { length, _ in
      (length + spacing) / Double(max(count, 1)) * Double(span) - spacing
    }
  }
}

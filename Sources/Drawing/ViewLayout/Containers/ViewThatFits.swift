import DisplayList

/// Shows the first child whose ideal size fits on the given axes, or else the last.
struct ViewThatFits: ViewKind {
  let axes: Set<Axis>
  let children: [View]

  func size(for proposal: Proposal, in context: LayoutContext) throws -> Size {
    try choice(for: proposal, in: context)?.size(for: proposal, in: context) ?? .zero
  }

  func arrange(in size: Size, for proposal: Proposal, in context: LayoutContext) throws -> [Placement] {
    guard let child = try choice(for: proposal, in: context) else { return [] }
    return [Placement(child, at: .zero, proposal: proposal)]
  }

  func spacing(in context: LayoutContext) throws -> Spacing {
    Spacing(unionOf: try children.map { try $0.spacing(in: context) })
  }

  private func choice(for proposal: Proposal, in context: LayoutContext) throws -> View? {
    var question = proposal
    for axis in axes { question[axis] = nil }
    for child in children.dropLast() {
      let ideal = try child.size(for: question, in: context)
      if axes.allSatisfy({ ideal[$0] <= (proposal[$0] ?? .infinity) + .tolerance }) { return child }
    }
    return children.last
  }
}

extension View {
  package static func viewThatFits(in axes: Set<Axis> = [.horizontal, .vertical], _ children: [View]) -> View {
    View(ViewThatFits(axes: axes, children: children))
  }
}

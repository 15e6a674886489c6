import DisplayList

/// Gives a view its ideal length on some axes, whatever is offered.
struct FixedSize: WrapperKind {
  let content: View
  let horizontal: Bool
  let vertical: Bool

  func size(for proposal: Proposal, in context: LayoutContext) throws -> Size {
    try content.size(for: offer(for: proposal), in: context)
  }

  func arrange(in size: Size, for proposal: Proposal, in context: LayoutContext) throws -> [Placement] {
    [Placement(content, at: .zero, proposal: offer(for: proposal))]
  }

  private func offer(for proposal: Proposal) -> Proposal {
    Proposal(width: horizontal ? nil : proposal.width, height: vertical ? nil : proposal.height)
  }
}

extension View {
  package func fixedSize(horizontal: Bool = true, vertical: Bool = true) -> View {
    View(FixedSize(content: self, horizontal: horizontal, vertical: vertical))
  }
}

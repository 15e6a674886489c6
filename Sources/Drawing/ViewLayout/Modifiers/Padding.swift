import DisplayList

/// Room around a view, which may be negative.
struct Padding: WrapperKind {
  let content: View
  let insets: Insets

  var traits: ViewTraits { content.traits.afterResizing }

  func size(for proposal: Proposal, in context: LayoutContext) throws -> Size {
    try content.size(for: proposal.inset(by: insets), in: context).outset(by: insets)
  }

  func arrange(in size: Size, for proposal: Proposal, in context: LayoutContext) throws -> [Placement] {
    [Placement(content, at: Point(x: insets.leading, y: insets.top), proposal: proposal.inset(by: insets))]
  }

  func spacing(in context: LayoutContext) throws -> Spacing {
    try content.spacing(in: context).plain(on: Edges.all.filter { insets[$0] != 0 })
  }
}

extension View {
  package static let defaultPadding = 16.0

  package func padding(_ insets: Insets) -> View { View(Padding(content: self, insets: insets.map(\.asCoordinate))) }

  package func padding(_ length: Double) -> View { padding(Insets(length)) }

  package func padding(_ edges: Edges = .all, _ length: Double? = nil) -> View {
    padding(Insets(length ?? Self.defaultPadding, on: edges))
  }
}

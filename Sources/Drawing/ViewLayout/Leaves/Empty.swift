import DisplayList

/// A view with no size, which wants no gap. `EmptyView` is less still: it is left out of a container's children.
struct Empty: ViewKind {
  func size(for proposal: Proposal, in context: LayoutContext) throws -> Size { .zero }

  func spacing(in context: LayoutContext) throws -> Spacing { .zero }
}

extension View {
  package static var empty: View { View(Empty()) }
}

import DisplayList

/// Padding that counts as unsafe area, so that backgrounds and scroll views extend under it.
struct SafeAreaPadding: WrapperKind {
  let padding: Padding

  var content: View { padding.content }

  var traits: ViewTraits { content.traits.afterResizing }

  func size(for proposal: Proposal, in context: LayoutContext) throws -> Size {
    try padding.size(for: proposal, in: context)
  }

  func arrange(in size: Size, for proposal: Proposal, in context: LayoutContext) throws -> [Placement] {
    try padding.arrange(in: size, for: proposal, in: context)
  }

  func spacing(in context: LayoutContext) throws -> Spacing { try padding.spacing(in: context) }

  func place(in slot: Slot, context: LayoutContext) throws -> Placed {
    var inside = slot
    inside.safeArea = slot.safeArea.adding(padding.insets.mirrored(if: slot.isRightToLeft), to: slot.frame)
    return try padding.place(in: inside, context: context)
  }
}

extension View {
  package func safeAreaPadding(_ insets: Insets) -> View {
    View(SafeAreaPadding(padding: Padding(content: self, insets: insets.map(\.asCoordinate))))
  }
}

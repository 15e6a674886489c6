import DisplayList

/// One sort of view, and its answers to SwiftUI's layout protocol.
///
/// A leaf gives its size and places itself. A container gives its size and arranges its children, from which its
/// guides and its placement follow. Kinds work from left to right, and `Slot` mirrors the result.
package protocol ViewKind {
  /// The traits that the view starts with.
  var traits: ViewTraits { get }

  func size(for proposal: Proposal, in context: LayoutContext) throws -> Size

  /// Says where the children go, given the size that the view answered to this proposal.
  func arrange(in size: Size, for proposal: Proposal, in context: LayoutContext) throws -> [Placement]

  /// The distance of a guide from the top or leading edge, if the view or something in it sets that guide.
  func explicitGuide(_ key: AlignmentKey, size: Size, for proposal: Proposal, in context: LayoutContext) throws
    -> Double?

  func spacing(in context: LayoutContext) throws -> Spacing

  func place(in slot: Slot, context: LayoutContext) throws -> Placed
}

extension ViewKind {
  package var traits: ViewTraits { ViewTraits() }

  package func arrange(in size: Size, for proposal: Proposal, in context: LayoutContext) throws -> [Placement] { [] }

  package func explicitGuide(_ key: AlignmentKey, size: Size, for proposal: Proposal, in context: LayoutContext) throws
    -> Double?
  {
    guard key.isInherited else { return nil }
    return try arrange(in: size, for: proposal, in: context).combinedGuide(key, in: context)
  }

  package func spacing(in context: LayoutContext) throws -> Spacing { .plain }

  package func place(in slot: Slot, context: LayoutContext) throws -> Placed {
    try slot.place(arrange(in: slot.frame.size, for: slot.proposal, in: context), context: context)
  }
}

/// A kind that wraps one view, and behaves as that view does unless it says otherwise.
package protocol WrapperKind: ViewKind {
  var content: View { get }
}

extension WrapperKind {
  package var traits: ViewTraits { content.traits }

  package func size(for proposal: Proposal, in context: LayoutContext) throws -> Size {
    try content.size(for: proposal, in: context)
  }

  package func arrange(in size: Size, for proposal: Proposal, in context: LayoutContext) throws -> [Placement] {
    [Placement(content, at: .zero, proposal: proposal)]
  }

  package func explicitGuide(_ key: AlignmentKey, size: Size, for proposal: Proposal, in context: LayoutContext) throws
    -> Double?
  {
    try arrange(in: size, for: proposal, in: context).combinedGuide(key, in: context)
  }

  package func spacing(in context: LayoutContext) throws -> Spacing { try content.spacing(in: context) }

  /// Places the content over the whole slot, under a new node.
  package func placeContent(in slot: Slot, context: LayoutContext) throws -> Placed {
    Placed(frame: slot.frame, children: [try content.place(in: slot, context: context)])
  }
}

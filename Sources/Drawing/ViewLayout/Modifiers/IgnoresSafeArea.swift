import DisplayList

/// Offers a view the room beyond the safe area, at those of the given edges that touch it.
struct IgnoresSafeArea: WrapperKind {
  let content: View
  let edges: Edges

  func place(in slot: Slot, context: LayoutContext) throws -> Placed {
    let gained = slot.safeAreaInsets.only(edges)
    guard gained != .zero else { return try placeContent(in: slot, context: context) }
    let room = Rect(origin: .zero, size: slot.size).inset(by: gained.negated)
    let anchor = Point(
      x: Self.anchor(before: gained.leading, after: gained.trailing),
      y: Self.anchor(before: gained.top, after: gained.bottom))
    let offer = slot.proposal.inset(by: gained.negated)
    let child = try Placement(
      content, anchor: anchor, at: room.point(atUnit: anchor), proposal: offer, context: context)
    var inside = slot
    inside.safeArea = slot.safeArea.removing(gained.mirrored(if: slot.isRightToLeft))
    return try inside.place([child], context: context)
  }

  /// A view that does not grow moves to the edge that was opened, and is centred if both were.
  private static func anchor(before: Double, after: Double) -> Double {
    if (before > 0) == (after > 0) { return 0.5 }
    return before > 0 ? 0 : 1
  }
}

extension View {
  package func ignoresSafeArea(_ edges: Edges = .all) -> View { View(IgnoresSafeArea(content: self, edges: edges)) }
}

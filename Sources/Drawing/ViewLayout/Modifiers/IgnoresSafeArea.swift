import DisplayList

/// Offers a view the room beyond the safe area, at those of the given edges that touch it. A view that does not grow
/// goes to the top leading corner of that room.
struct IgnoresSafeArea: WrapperKind {
  let content: View
  let edges: Edges

  var traits: ViewTraits { content.traits.afterResizing }

  func place(in slot: Slot, context: LayoutContext) throws -> Placed {
    let gained = slot.safeAreaInsets.only(edges)
    let corner = Point(x: -gained.leading, y: -gained.top)
    let child = Placement(content, at: corner, proposal: slot.proposal.inset(by: gained.negated))
    var inside = slot
    inside.safeArea = slot.safeArea.removing(gained.mirrored(if: slot.isRightToLeft))
    return try inside.place([child], context: context)
  }
}

extension View {
  package func ignoresSafeArea(_ edges: Edges = .all) -> View { View(IgnoresSafeArea(content: self, edges: edges)) }
}

/// Changes what a view is told about the views around it.
struct Surroundings: WrapperKind {
  let content: View
  let change: (inout Slot) -> Void

  func place(in slot: Slot, context: LayoutContext) throws -> Placed {
    var changed = slot
    change(&changed)
    return try placeContent(in: changed, context: context)
  }
}

extension View {
  /// Sets the direction in which the containers inside this view place their children.
  package func layoutDirection(isRightToLeft: Bool) -> View {
    View(Surroundings(content: self) { $0.isRightToLeft = isRightToLeft })
  }

  package func coordinateSpace(_ name: String) -> View {
    View(Surroundings(content: self) { $0.coordinateSpaces[name] = $0.frame })
  }
}

import DisplayList

/// Changes the node of a view once it is placed, and leaves its layout alone.
struct Annotation: WrapperKind {
  let content: View
  let change: (inout Placed, Slot) throws -> Void

  func place(in slot: Slot, context: LayoutContext) throws -> Placed {
    var node = try placeContent(in: slot, context: context)
    try change(&node, slot)
    return node
  }
}

extension View {
  /// Calls the closure with a new node around the placed view.
  package func onPlacement(_ change: @escaping (inout Placed, Slot) throws -> Void) -> View {
    View(Annotation(content: self, change: change))
  }

  /// The view keeps its room, and paints nothing.
  package func hidden() -> View { onPlacement { node, _ in node.isHidden = true } }

  package func accessibilityLabel(_ label: String) -> View {
    onPlacement { node, _ in node.accessibilityLabel = label }
  }

  /// Sets a preference, in place of the values inside the view.
  package func preference(_ key: String, value: Any) -> View {
    onPlacement { node, _ in node.preferences[key] = [value] }
  }

  /// Sets a preference from the view's place, as anchors do.
  package func preference(_ key: String, from make: @escaping (Slot) throws -> Any) -> View {
    onPlacement { node, slot in node.preferences[key] = [try make(slot)] }
  }

  /// Replaces the values that the view has for a preference.
  package func transformPreference(_ key: String, _ transform: @escaping ([Any], Slot) throws -> [Any]) -> View {
    onPlacement { node, slot in
      let values = try transform(node.preferences(for: key), slot)
      node.preferences[key] = values
    }
  }

  /// Reports the values that the view has for a preference, once it is placed.
  package func onPreference(_ key: String, _ observe: @escaping ([Any]) throws -> Void) -> View {
    onPlacement { node, _ in try observe(node.preferences(for: key)) }
  }
}

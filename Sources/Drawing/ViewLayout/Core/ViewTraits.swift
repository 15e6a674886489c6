import DisplayList

/// What a view tells the container that holds it. Traits pass through the modifiers around the view.
package struct ViewTraits {
  package var layoutPriority = 0.0
  package var zIndex = 0.0
  /// The number of a grid's columns that the cell spans.
  package var gridColumns = 1
  /// The point of the cell's view, in shares of its size, that meets the same point of the cell.
  package var gridAnchor: Point?
  /// The alignment of the whole column that holds the cell.
  package var gridColumnAlignment: AlignmentKey?
  /// The axes on which the cell asks the grid for no spare room.
  package var gridUnsizedAxes: Set<Axis> = []
  /// The values of `LayoutValueKey` types, and the traits that other modules define.
  package var values: [String: Any] = [:]
  /// A frame directly around a spacer has no default spacing beside it either.
  package var isSpacer = false
  /// The stand-in that the view is, under its modifiers.
  var standIn: StandIn?

  package init() {}

  /// The traits outside a modifier that has a layout of its own, such as a frame, which hides the priority.
  var afterResizing: ViewTraits {
    var traits = self
    traits.layoutPriority = 0
    traits.isSpacer = false
    return traits
  }

  /// The priority as a number that can be sorted.
  var priority: Double { layoutPriority.isNaN ? 0 : layoutPriority }
}

extension View {
  package func withTraits(_ change: (inout ViewTraits) -> Void) -> View {
    var changed = traits
    change(&changed)
    return View(kind, origin: origin, traits: changed)
  }

  package func layoutPriority(_ priority: Double) -> View { withTraits { $0.layoutPriority = priority } }

  package func zIndex(_ index: Double) -> View { withTraits { $0.zIndex = index } }

  package func layoutValue(_ value: Any, for key: String) -> View { withTraits { $0.values[key] = value } }
}

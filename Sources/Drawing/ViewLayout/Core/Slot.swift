import DisplayList

/// The place that a view is given, and what surrounds it. Rectangles are in the picture's coordinates.
///
/// User code that takes a `GeometryProxy` is given one.
package struct Slot {
  package var frame: Rect
  package var proposal: Proposal
  package var safeArea: SafeArea
  package var isRightToLeft = false
  /// The frames of the named views that hold this one.
  package var coordinateSpaces: [String: Rect] = [:]
  /// The part of the picture that can be seen, if that is known. Lazy containers place nothing far outside it.
  package var viewport: Rect?

  package var size: Size { frame.size }

  /// How far the view could extend beyond each edge at which it touches the end of the safe area.
  package var safeAreaInsets: Insets { safeArea.insets(around: frame).mirrored(if: isRightToLeft) }

  /// Whether the view may be seen. The margin lets shadows and the offsets of its children reach into the viewport.
  package var isNearViewport: Bool { viewport?.inset(by: -100).meets(frame) ?? true }

  /// The frame in a named coordinate space. A name that no view around this one has means the whole picture.
  package func frame(in space: String) -> Rect {
    guard let base = coordinateSpaces[space] else { return frame }
    return frame.offset(x: -base.minX, y: -base.minY)
  }

  /// The slot of a child, mirrored if the direction is right to left.
  package func slot(for child: Placement, context: LayoutContext) throws -> Slot {
    let size = try child.view.size(for: child.proposal, in: context)
    let local = Rect(origin: child.origin, size: size).bounded
    let left = isRightToLeft ? frame.maxX - local.maxX : frame.minX + local.minX
    var slot = self
    slot.frame = Rect(origin: Point(x: left, y: frame.minY + local.minY), size: local.size).bounded
    slot.proposal = child.proposal.asLengths
    return slot
  }

  package func place(_ child: Placement, context: LayoutContext) throws -> Placed {
    try child.view.place(in: slot(for: child, context: context), context: context)
  }

  /// Makes the node of a container, whose children are painted in the order of their z indices.
  package func place(_ children: [Placement], context: LayoutContext) throws -> Placed {
    var node = Placed(frame: frame)
    for child in children {
      var placed = try place(child, context: context)
      placed.zIndex = child.view.traits.zIndex.asCoordinate
      node.children.append(placed)
    }
    return node
  }

  /// Places only the children that come near the viewport.
  package func placeLazily(_ children: [Placement], context: LayoutContext) throws -> Placed {
    let near = try children.filter { try context.placesEverything || slot(for: $0, context: context).isNearViewport }
    return try place(near, context: context)
  }
}

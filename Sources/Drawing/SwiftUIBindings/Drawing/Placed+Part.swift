import DisplayList
import ViewLayout

extension Placed {
  /// A view that is cut off by the picture's edge is still shown if this share of its area is left.
  private static let leastShown = 0.6

  /// Cuts the picture down to the first view of a type that can be seen.
  ///
  /// - Returns: The view alone, and all that is painted where it stands, both moved to the top left corner.
  func part(ofType type: String) -> (root: Placed, items: [Item])? {
    guard let (node, shown) = firstNode(ofType: type, under: .identity, within: frame) else { return nil }
    let shift = Effect.transform(Transform(tx: -shown.minX, ty: -shown.minY))
    var moved = node
    moved.effects.append(shift)
    var root = Placed(frame: Rect(origin: .zero, size: shown.size), children: [moved])
    root.touch = .ignored
    var window = self
    window.viewport = shown
    return (root, [.group(window.displayList, shift)])
  }

  private func firstNode(ofType type: String, under outer: Transform, within room: Rect) -> (Placed, shown: Rect)? {
    guard !isHidden else { return nil }
    var transform = outer
    var visible = room
    for effect in effects.reversed() {
      if case .transform(let own) = effect { transform = own.then(transform) }
      guard case .clip(let path, _) = effect else { continue }
      guard let clipped = visible.intersection(path.bounds.applying(transform)) else { return nil }
      visible = clipped
    }
    let whole = frame.applying(transform)
    if origin?.type == type, let shown = visible.intersection(whole), min(shown.width, shown.height) > 0,
      shown.width * shown.height >= Self.leastShown * whole.width * whole.height, !displayList.isEmpty
    {
      var node = self
      node.effects.append(.transform(outer))
      return (node, shown)
    }
    for child in children {
      if let found = child.firstNode(ofType: type, under: transform, within: visible) { return found }
    }
    return nil
  }
}

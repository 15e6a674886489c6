import DisplayList

/// One view of the tree that goes beside a picture, for pointing, searching and screen readers.
package struct ViewNode: Hashable, Sendable {
  package var origin: Origin
  /// The upright rectangle around the view as it is painted.
  package var frame: Rect
  package var text: String?
  package var accessibilityLabel: String?
  package var look = ViewLook()
  package var children: [ViewNode]
}

extension Placed {
  /// The views that have an origin, a text or a label. The children of any other take its place.
  package var viewTree: ViewNode {
    let nodes = nodes(under: .identity)
    if nodes.count == 1 { return nodes[0] }
    return ViewNode(origin: Origin(type: "Group"), frame: frame, children: nodes)
  }

  private func nodes(under outer: Transform) -> [ViewNode] {
    guard !isHidden else { return [] }
    var transform = outer
    for case .transform(let own) in effects.reversed() { transform = own.then(transform) }
    let inner = children.flatMap { $0.nodes(under: transform) }
    guard hasNode else { return inner }
    var node = ViewNode(
      origin: origin ?? Origin(type: text == nil ? "Group" : "Text"),
      frame: transform == .identity ? frame : frame.applying(transform),
      text: text, accessibilityLabel: accessibilityLabel, children: inner)
    addOwnItems(to: &node.look)
    return [node]
  }

  private var hasNode: Bool { origin != nil || text != nil || accessibilityLabel != nil }

  private func addOwnItems(to look: inout ViewLook) {
    look.add(items)
    look.subject = look.subject ?? subject
    for child in children where !child.hasNode && !child.isHidden { child.addOwnItems(to: &look) }
  }
}

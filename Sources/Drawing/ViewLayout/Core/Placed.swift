import Catalog
import DisplayList

/// What a text is set in, or what an image is called.
package indirect enum Subject: Hashable, Sendable {
  case font(DesignToken.Font)
  case image(named: String)

  package var font: DesignToken.Font? { if case .font(let font) = self { font } else { nil } }
  package var imageName: String? { if case .image(let name) = self { name } else { nil } }
}

/// A view after layout, with everything in the picture's coordinates.
package struct Placed {
  package var origin: Origin?
  /// The frame, with its fractions and before any transform.
  package var frame: Rect
  /// The characters of a `Text`.
  package var text: String?
  package var accessibilityLabel: String?
  package var subject: Subject?
  package var roles: Roles = []
  package var touch: Touch?
  /// What the view paints under its children.
  package var items: [Item]
  /// What is done to the items and the children together, innermost first.
  package var effects: [Effect] = []
  package var children: [Placed]
  /// The place in the order in which the parent paints its children.
  package var zIndex = 0.0
  /// A hidden view and its children paint nothing and are not in the view tree, but their preferences count.
  package var isHidden = false
  /// The values that stand for this whole subtree. They replace those that the children have for the same key.
  package var preferences: [String: [Any]] = [:]
  /// Nothing outside this rectangle is seen. The root has the picture here.
  package var viewport: Rect?

  package init(frame: Rect, items: [Item] = [], children: [Placed] = []) {
    self.frame = frame
    self.items = items
    self.children = children
  }

  var childrenInPaintingOrder: [Placed] {
    children.contains { $0.zIndex != 0 } ? children.sorted { $0.zIndex < $1.zIndex } : children
  }

  /// The values of a preference in this subtree, in the order in which they are to be reduced.
  package func preferences(for key: String) -> [Any] {
    preferences[key] ?? children.flatMap { $0.preferences(for: key) }
  }
}

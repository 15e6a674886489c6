import PlainText
import XML

/// An element of a storyboard or a xib. One with an `id` is an object, and the others are its properties.
package typealias IBElement = XMLTree.Element

package enum Platform: Sendable {
  case iOS, macOS, watchOS
}

extension IBElement {
  package var id: String? { self["id"] }
  package var customClass: String? { self["customClass"]?.nonEmpty }
  package var isFilesOwner: Bool { has("id", "-1") && platform != .macOS || has("id", "-2") && platform == .macOS }
  package var isFirstResponder: Bool {
    has("placeholderIdentifier", "IBFirstResponder") || has("sceneMemberID", "firstResponder")
      || has("customClass", "FirstResponder")
  }
  package var isStoryboardReference: Bool { isNamed("viewControllerPlaceholder") || isNamed("controllerPlaceholder") }
  package var storyboardIdentifier: String? {
    (self["storyboardIdentifier"]
      ?? (platform == .watchOS && parent?.isNamed("objects") == true ? self["identifier"] : nil))?.nonEmpty
  }

  /// What `dequeueReusableCell` and `makeView` ask for.
  package var reuseIdentifier: String? {
    (self["reuseIdentifier"] ?? (isNamed("tableCellView") || isNamed("tableRow") ? self["identifier"] : nil))?.nonEmpty
  }

  /// tvOS counts as iOS.
  package var platform: Platform {
    tree.root.has("targetRuntime", "MacOSX.Cocoa")
      ? .macOS : tree.root.has("targetRuntime", "watchKit") ? .watchOS : .iOS
  }

  /// The nearest object above this element.
  package var owner: IBElement? { ancestors.first { $0.id != nil } }

  /// The child that holds a property.
  package func child(key: StaticString) -> IBElement? { firstChild { $0.has("key", key) } }

  /// What a list such as `subviews` holds.
  package func items(of list: StaticString) -> [IBElement] { child(named: list)?.children ?? [] }

  package func isOn(_ attribute: StaticString) -> Bool { has(attribute, "YES") }

  /// Always finite, and small enough for any arithmetic.
  package func number(_ attribute: StaticString) -> Double? { self[attribute].flatMap(Double.init(measure:)) }

  /// The object that an attribute names.
  package func object(at attribute: StaticString) -> IBElement? { tree.element(withID: self[attribute]) }

  /// Stored with `<`, `&` or a line end in it, a string is a child and not an attribute.
  package func string(_ key: StaticString) -> String? {
    self[key] ?? child(key: key).flatMap { $0.isNamed("nil") ? nil : $0.stringValue }
  }

  /// The objects that are seen inside this one: views, cells, bar items, menu items.
  package var parts: [IBElement] {
    children.flatMap { child -> [IBElement] in
      if child.id != nil { return child.isSeen ? [child] : [] }
      return Self.bookkeeping.contains(child.name) ? [] : child.children.filter { $0.id != nil && $0.isSeen }
    }
  }

  /// Whether a xib's top-level object is something to look at.
  var isSceneOfXib: Bool { child(key: "frame") != nil || isNamed("window") || !parts.isEmpty }

  /// Of a scene: what stands beside it and is no scene itself, such as gesture recognisers and a xib's owner.
  var companions: [IBElement] {
    let isInXib = parent?.parent == tree.root
    return parent?.children.filter { $0 != self && !(isInXib && $0.isSceneOfXib) && !$0.isFirstResponder } ?? []
  }

  /// Whether it holds no view, or only a cell's empty content view.
  package var isEmptyBox: Bool { parts.allSatisfy { $0.has("key", "contentView") && $0.parts.isEmpty } }

  /// Itself and its parts at any depth, each before its own.
  package var hierarchy: [(object: IBElement, depth: Int)] {
    var found = [(object: IBElement, depth: Int)]()
    var pending = [(self, 0)]
    while let (object, depth) = pending.popLast() {
      found.append((object, depth))
      pending += object.parts.reversed().map { ($0, depth + 1) }
    }
    return found
  }

  private var isSeen: Bool { !has("key", "cell") && !has("key", "dataCell") && !Self.unseen.contains(name) }

  private static let bookkeeping: Set = ["constraints", "connections", "layoutGuides", "userGuides", "rows", "columns"]
  private static let unseen: Set = [
    "viewLayoutGuide", "collectionViewFlowLayout", "collectionViewLayout", "scroller", "numberFormatter",
    "dateFormatter",
  ]
}

extension Double {
  init?(measure text: String) {
    guard let value = Double(text), value.isFinite else { return nil }
    self = Swift.min(1e6, Swift.max(-1e6, value))
  }

  /// To two places, with no needless zeros. Xcode writes a third as 0.33333333333333331.
  package var brief: String {
    let rounded = (self * 100).rounded() / 100
    return Int(exactly: rounded).map(String.init) ?? String(rounded)
  }
}

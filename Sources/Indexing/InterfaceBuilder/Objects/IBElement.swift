import PlainText
import XML

/// An XML element of a storyboard or a xib. One with an `id`, such as a `<label>`, is called an object. The others,
/// such as `<rect key="frame">`, are the properties of objects.
package typealias IBElement = XMLTree.Element

/// The system that a storyboard or xib is made for.
package enum Platform: Sendable {
  case iOS, macOS, watchOS
}

extension IBElement {
  package var id: String? { self["id"] }
  package var customClass: String? { self["customClass"]?.nonEmpty }

  /// File's Owner has the id -2 in AppKit's files, and -1 in all others.
  package var isFilesOwner: Bool { (has("id", "-1") && platform != .macOS) || (has("id", "-2") && platform == .macOS) }

  package var isFirstResponder: Bool {
    has("placeholderIdentifier", "IBFirstResponder") || has("sceneMemberID", "firstResponder")
      || has("customClass", "FirstResponder")
  }
  package var isStoryboardReference: Bool { isNamed("viewControllerPlaceholder") || isNamed("controllerPlaceholder") }

  /// What `instantiateViewController` asks for. WatchKit calls it a controller's `identifier`.
  package var storyboardIdentifier: String? {
    if let identifier = self["storyboardIdentifier"] { return identifier.nonEmpty }
    return platform == .watchOS && isTopLevel ? self["identifier"]?.nonEmpty : nil
  }

  /// What `dequeueReusableCell` and `makeView` ask for.
  package var reuseIdentifier: String? {
    if let identifier = self["reuseIdentifier"] { return identifier.nonEmpty }
    return isNamed("tableCellView") || isNamed("tableRow") ? self["identifier"]?.nonEmpty : nil
  }

  /// The platform of the element's file. tvOS counts as iOS.
  package var platform: Platform {
    if tree.root.has("targetRuntime", "MacOSX.Cocoa") { return .macOS }
    return tree.root.has("targetRuntime", "watchKit") ? .watchOS : .iOS
  }

  /// Whether this stands directly in the `<objects>` of a xib or of a storyboard's scene.
  package var isTopLevel: Bool { parent?.isNamed("objects") == true }

  /// Whether this is a top-level object of a xib. In a storyboard, `<objects>` lies deeper.
  var isTopLevelInXib: Bool { parent?.parent == tree.root }

  /// Whether this is the `NSCell` of an AppKit control or column. It has an id, but counts as its owner's property.
  var isControlCell: Bool { has("key", "cell") || has("key", "dataCell") }

  /// The control that an `NSCell` belongs to. Any other object gives itself.
  var controlOrSelf: IBElement { has("key", "cell") ? owner ?? self : self }

  /// The nearest object above this element.
  package var owner: IBElement? { ancestors.first { $0.id != nil } }

  /// The child that holds a property.
  package func child(key: StaticString) -> IBElement? { firstChild { $0.has("key", key) } }

  /// What a list such as `subviews` holds.
  package func items(of list: StaticString) -> [IBElement] { child(named: list)?.children ?? [] }

  package func isOn(_ attribute: StaticString) -> Bool { has(attribute, "YES") }

  /// Reads an attribute as a number that is always finite, and small enough for any arithmetic.
  package func number(_ attribute: StaticString) -> Double? { self[attribute].flatMap(Double.init(measure:)) }

  /// The object that an attribute names.
  package func object(at attribute: StaticString) -> IBElement? { tree.element(withID: self[attribute]) }

  /// Reads a string property. Xcode stores one that has `<`, `&` or a line end as a child, and others as attributes.
  package func string(_ key: StaticString) -> String? {
    if let attribute = self[key] { return attribute }
    guard let child = child(key: key), !child.isNamed("nil") else { return nil }
    return child.stringValue
  }

  /// The objects that are seen inside this one: views, cells, bar items, menu items.
  package var parts: [IBElement] {
    children.flatMap { child -> [IBElement] in
      if child.id != nil { return child.isSeen ? [child] : [] }
      return Self.unseenLists.contains(child.name) ? [] : child.children.filter { $0.id != nil && $0.isSeen }
    }
  }

  /// Whether a xib's top-level object is something to look at.
  var isSceneOfXib: Bool { child(key: "frame") != nil || isNamed("window") || !parts.isEmpty }

  /// The objects beside a scene that are not scenes themselves, such as gesture recognisers and a xib's owner.
  var companions: [IBElement] {
    let isInXib = isTopLevelInXib
    let siblings = parent?.children ?? []
    return siblings.filter { sibling in
      guard sibling != self, !sibling.isFirstResponder else { return false }
      return !(isInXib && sibling.isSceneOfXib)
    }
  }

  /// Whether it holds no view, or only a cell's empty content view.
  package var isEmptyBox: Bool { parts.allSatisfy { $0.has("key", "contentView") && $0.parts.isEmpty } }

  /// This object and its parts at any depth. Each object comes before its own parts.
  package var hierarchy: [(object: IBElement, depth: Int)] {
    var found = [(object: IBElement, depth: Int)]()
    var pending = [(self, 0)]
    while let (object, depth) = pending.popLast() {
      found.append((object, depth))
      pending += object.parts.reversed().map { ($0, depth + 1) }
    }
    return found
  }

  private var isSeen: Bool { !isControlCell && !Self.unseenObjects.contains(name) }

  private static let unseenLists: Set = ["constraints", "connections", "layoutGuides", "userGuides", "rows", "columns"]
  private static let unseenObjects: Set = [
    "viewLayoutGuide", "collectionViewFlowLayout", "collectionViewLayout", "scroller", "numberFormatter",
    "dateFormatter",
  ]
}

extension Double {
  /// No screen comes near this many points, and a number within it is safe to turn into an `Int`.
  private static let largestMeasure = 1e6

  /// Reads a finite number, and clips it to `largestMeasure`.
  init?(measure text: String) {
    guard let value = Double(text), value.isFinite else { return nil }
    self = Swift.min(Self.largestMeasure, Swift.max(-Self.largestMeasure, value))
  }

  /// The number to two places, with no needless zeros. Xcode writes a third as 0.33333333333333331.
  package var brief: String { written(inUnitsOfOneOver: 100) }

  /// Rounds the number, to hundredths for a `denominator` of 100, and writes it with no needless zeros.
  func written(inUnitsOfOneOver denominator: Double) -> String {
    let rounded = (self * denominator).rounded() / denominator
    return Int(exactly: rounded).map(String.init) ?? String(rounded)
  }
}

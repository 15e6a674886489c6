import Catalog
import Containers
import PlainText
import XML

/// The names that a file defines for code, and those that it expects other files to define.
package struct InterfaceBuilderNames: Sendable {
  /// The name of an asset, and the line that first uses it.
  package struct Name: Sendable {
    package let name: String
    package let line: Int
  }

  /// Each object with a custom class, and each plain one with connections.
  package private(set) var classes: [ClassUse] = []
  /// The images that the file uses, each once. SF Symbols and AppKit's own are left out.
  package private(set) var images: [Name] = []
  package private(set) var colours: [Name] = []
  /// The strings that runtime attributes give to code, which may take them for the names of assets.
  package private(set) var runtimeStrings: [String] = []
  package private(set) var segueIdentifiers: [String] = []
  package private(set) var storyboardIdentifiers: [String] = []
  package private(set) var reuseIdentifiers: [String] = []

  init() {}

  /// - Parameter root: A whole file, or one scene of it.
  package init(_ root: IBElement) {
    var positions: [Int: Int] = [:]
    func position(of object: IBElement) -> Int {
      if let known = positions[object.index] { return known }
      positions[object.index] = classes.count
      classes.append(ClassUse(name: object.className, object: object))
      return classes.count - 1
    }
    let resources = root.child(named: "resources")
    for element in root.subtree where resources?.contains(element) != true {
      if let (object, connection) = element.expectation {
        let index = position(of: object)
        classes[index].connections.append(connection)
      } else if element.isNamed("color") {
        if case .asset(let name) = StoredColour(element) { colours.append(Name(name: name, line: element.line)) }
      } else if element.isNamed("userDefinedRuntimeAttribute"), element.has("type", "string") {
        runtimeStrings += [element["value"]].compactMap(\.self)
      } else if element.isNamed("segue") {
        segueIdentifiers += [element["identifier"]].compactMap(\.self)
      } else if !element.isNamed("constraint"), !element.isNamed("rect") {
        if element.customClass != nil, !element.isFirstResponder { _ = position(of: element) }
        if let name = element.storyboardIdentifier { storyboardIdentifiers.append(name) }
        if let name = element.reuseIdentifier { reuseIdentifiers.append(name) }
        images += element.imageNames.map { Name(name: $0, line: element.line) }
      }
    }
    let builtIn = Set((resources?.children ?? []).filter(\.needsNoAsset).compactMap { $0["name"] })
    let isMac = root.platform == .macOS
    images.removeAll { builtIn.contains($0.name) || (isMac && $0.name.begins(with: "NS")) }
    images = images.distinct(by: \.name)
    colours = colours.distinct(by: \.name)
  }
}

extension IBElement {
  /// Whether an entry of `<resources>` comes from the system's catalog, or has its data in the file itself.
  fileprivate var needsNoAsset: Bool { self["catalog"] != nil || child(key: "keyedArchiveRepresentation") != nil }

  /// For an outlet or an action, this gives the object whose class must declare it.
  fileprivate var expectation: (IBElement, ClassUse.Connection)? {
    if isOutlet, let holder = owner, let name = self["property"] {
      return (holder, ClassUse.Connection(.outlet, name: name, peer: destination?.title ?? "nothing", line: line))
    }
    guard isNamed("action"), let target = destination, !target.isFirstResponder, let name = self["selector"] else {
      return nil
    }
    let sender = owner?.controlOrSelf
    return (target, ClassUse.Connection(.action, name: name, peer: sender?.title ?? "nothing", line: line))
  }

  fileprivate var imageNames: [String] {
    guard self["catalog"] == nil, !isNamed("accessibilityTraits") else { return [] }
    let runtime = isNamed("userDefinedRuntimeAttribute") && has("type", "image") ? self["value"] : nil
    return [
      self["image"], self["highlightedImage"], self["backgroundImage"], self["selectedImage"], self["alternateImage"],
      runtime,
    ]
    .compactMap { $0?.nonEmpty }
  }
}

import Catalog
import InterfaceBuilder
import XML

/// A view as it looks on the device that its file was last shown on.
struct SceneView {
  let element: IBElement
  private let varied: VariedElement

  init(_ element: IBElement) {
    self.element = element
    varied = VariedElement(element, on: SizeClasses(storedWith: element))
  }

  subscript(attribute: StaticString) -> String? { varied.layers.lazy.compactMap { $0[attribute] }.first }

  func child(key: StaticString) -> IBElement? { varied.layers.lazy.compactMap { $0.child(key: key) }.first }

  var frame: Frame? { Frame(child(key: "frame")) }

  /// The parts that are installed. Of a tab view, only the first tab is seen.
  var parts: [IBElement] {
    let excluded = varied.excluded(from: "subviews")
    let parts = element.parts.filter { excluded.isEmpty || !excluded.contains($0.id) }
    return element.isNamed("tabView") ? Array(parts.prefix(1)) : parts
  }

  /// A number that the file sets by key path, as it does a layer's corner radius.
  func runtimeNumber(_ name: String) -> Double? {
    let attributes = element.items(of: "userDefinedRuntimeAttributes")
    let attribute = attributes.first { $0["keyPath"] == name || $0["keyPath"] == "layer." + name }
    return attribute?.child(key: "value")?.number("value")
  }
}

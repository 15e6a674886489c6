import InterfaceBuilder
import PlainText
import XML

/// An object with the variations applied that suit the device which its file was last shown on.
struct SceneView {
  let element: IBElement
  /// The one that wins comes first, and the element itself last.
  private let layers: [IBElement]

  init(_ element: IBElement) {
    self.element = element
    let variations = element.children.filter { $0.isNamed("variation") }
    guard !variations.isEmpty else {
      layers = [element]
      return
    }
    let device = element.tree.root.child(named: "device")
    let isPad = device?["id"]?.begins(with: "ipad") == true
    let isWide = device?["orientation"] == "landscape"
    let traits = [
      "default", isPad ? "widthClass=regular" : "widthClass=compact",
      isPad || !isWide ? "heightClass=regular" : "heightClass=compact",
    ]
    let suiting = variations.filter { ($0["key"] ?? "?").pieces(separatedBy: "-").allSatisfy(traits.contains) }
    layers = suiting.sorted { $0["key"]?.utf8.count ?? 0 > $1["key"]?.utf8.count ?? 0 } + [element]
  }

  subscript(attribute: StaticString) -> String? { layers.lazy.compactMap { $0[attribute] }.first }

  func child(key: StaticString) -> IBElement? { layers.lazy.compactMap { $0.child(key: key) }.first }

  var frame: Frame? { Frame(child(key: "frame")) }

  /// The parts that are installed. Of a tab view, only the first tab is seen.
  var parts: [IBElement] {
    var excluded: Set<String?> = []
    for mask in layers.dropLast().reversed().flatMap({ $0.child(key: "subviews")?.children ?? [] }) {
      if mask.isNamed("exclude") { excluded.insert(mask["reference"]) } else { excluded.remove(mask["reference"]) }
    }
    let parts = element.parts.filter { excluded.isEmpty || !excluded.contains($0.id) }
    return element.isNamed("tabView") ? Array(parts.prefix(1)) : parts
  }

  /// A number that the file sets by key path, as it does a layer's corner radius.
  func runtimeNumber(_ name: String) -> Double? {
    element.items(of: "userDefinedRuntimeAttributes").first {
      $0["keyPath"] == name || $0["keyPath"] == "layer." + name
    }?
    .child(key: "value")?.number("value")
  }
}

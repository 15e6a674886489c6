import InterfaceBuilder
import PlainText
import XML

/// A view as it looks on the device that its file was last shown on. Xcode stores what differs by size class in
/// `<variation>` children, and this type applies those that suit the device.
struct SceneView {
  let element: IBElement
  /// The variations that apply, with the most specific first, and then the element itself.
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
    let isLandscape = device?["orientation"] == "landscape"
    let traits = [
      "default", isPad ? "widthClass=regular" : "widthClass=compact",
      isPad || !isLandscape ? "heightClass=regular" : "heightClass=compact",
    ]
    let suiting = variations.filter { ($0["key"] ?? "?").pieces(separatedBy: "-").allSatisfy(traits.contains) }
    func specificity(_ variation: IBElement) -> Int { variation["key"]?.utf8.count ?? 0 }
    layers = suiting.sorted { specificity($0) > specificity($1) } + [element]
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
    let attributes = element.items(of: "userDefinedRuntimeAttributes")
    let attribute = attributes.first { $0["keyPath"] == name || $0["keyPath"] == "layer." + name }
    return attribute?.child(key: "value")?.number("value")
  }
}

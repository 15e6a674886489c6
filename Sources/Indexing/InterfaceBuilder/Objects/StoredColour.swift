import Catalog
import XML

/// What a `<color>` element says: fixed numbers, the name of a system colour, or the name of a colour set.
package enum StoredColour {
  case fixed(RGBA)
  case system(String)
  case asset(String)

  /// Calibrated and grey spaces are taken for sRGB. They are near it, and Xcode moves between them with the numbers kept.
  package init?(_ element: IBElement?) {
    guard let element, element.isNamed("color") else { return nil }
    if let name = element["systemColor"] ?? element["cocoaTouchSystemColor"] ?? element["xcode11CocoaTouchSystemColor"]
    {
      self = .system(name)
    } else if let name = element["name"] {
      self = element["catalog"] == nil ? .asset(name) : .system(name)
    } else if let value = Self.components(of: element) {
      self = .fixed(value)
    } else {
      return nil
    }
  }

  /// Reads the colour's numbers. A system colour may hold them too, for one appearance.
  package static func components(of element: IBElement) -> RGBA? {
    func component(_ name: StaticString) -> Double? {
      (element[name] ?? element["white"]).flatMap(Double.init(colourComponent:))
    }
    guard let red = component("red"), let green = component("green"), let blue = component("blue"),
      let alpha = Double(colourComponent: element["alpha"] ?? "1")
    else { return nil }
    let isWide = element.has("customColorSpace", "displayP3") || element.has("colorSpace", "displayP3")
    return ExactColour(isWide ? .displayP3 : .sRGB, red: red, green: green, blue: blue, alpha: alpha).rgba
  }

  /// Says why the numbers of a `<color>` cannot be read, and the way out. Gives nil when they can, or it has none.
  static func fault(of element: IBElement) -> String? {
    let channels = ["red", "green", "blue"]
    let written = element.attributes.filter { channels.contains($0.name) || $0.name == "white" || $0.name == "alpha" }
    if let (name, value) = written.first(where: { Double(colourComponent: $0.value) == nil }) {
      return "`\(value.prefix(40))` is not a value for a colour's \(name); write a number from 0 to 1"
    }
    let missing = channels.filter { channel in !written.contains { $0.name == channel } }
    guard let first = missing.first, missing.count < channels.count else { return nil }
    return "this colour has no \(first); add it, or choose the colour again in Xcode"
  }

  var inWords: String {
    switch self {
    case .fixed(let value) where value.alpha == 0: "clear"
    case .fixed(let value): value.alpha == 1 ? value.opaqueHex : value.hex
    case .system(let name), .asset(let name): name
    }
  }
}

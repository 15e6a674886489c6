import Catalog
import PlainText
import XML

/// What a `<color>` says.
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

  /// The numbers, which a system colour may hold too, for one appearance.
  package static func components(of element: IBElement) -> RGBA? {
    let (white, alpha) = (element.number("white"), element.number("alpha") ?? 1)
    guard let red = element.number("red") ?? white, let green = element.number("green") ?? white,
      let blue = element.number("blue") ?? white
    else { return nil }
    return element.has("customColorSpace", "displayP3")
      ? RGBA(displayP3Red: red, green: green, blue: blue, alpha: alpha)
      : RGBA(red: red, green: green, blue: blue, alpha: alpha)
  }

  var inWords: String {
    switch self {
    case .fixed(let value): value.alpha == 0 ? "clear" : value.alpha == 1 ? value.opaqueHex : value.hex
    case .system(let name), .asset(let name): name
    }
  }
}

import Catalog
import JSON
import PlainText

/// What one `Contents.json` of an asset catalog says of its folder.
package struct Asset: Equatable, Sendable {
  package struct Slot: Equatable, Sendable {
    package let fileName: String
    package let scale: Int
    package let isDark: Bool
  }

  package enum Content: Equatable, Sendable {
    /// Nil when the set holds no colour that can be read.
    case colour(AdaptiveColour?)
    /// The slots with a file, those that suit a phone first. Symbols and icons have none.
    case image([Slot], isTemplate: Bool?)
    case folder(providesNamespace: Bool)
  }

  package let content: Content
  /// A set that cannot be read still has its name.
  package private(set) var problem: Diagnostic?

  init(_ bytes: [UInt8], at path: RepoPath) {
    var json = JSON.null
    do {
      json = try JSONNode.parse(bytes)?.json ?? .null
    } catch {
      problem = Diagnostic(.malformedResource, file: path, line: error.line, message: error.message)
    }
    let (kind, properties) = (path.parent.fileExtension, json["properties"])
    if kind == "colorset" {
      content = .colour(Self.colour(among: Self.ordinary(json["colors"])))
    } else if kind.ends(with: "set") || kind == "imagestack" {
      let slots = Self.ordinary(kind == "imageset" ? json["images"] : nil).compactMap { entry in
        entry["filename"]?.string.map {
          Slot(fileName: $0, scale: ["2x": 2, "3x": 3][entry["scale"]?.string ?? ""] ?? 1, isDark: entry.isDark)
        }
      }
      content = .image(slots, isTemplate: properties?["template-rendering-intent"]?.string.map { $0 == "template" })
    } else {
      content = .folder(providesNamespace: properties?["provides-namespace"] == .bool(true))
    }
  }

  /// Without those for high contrast. Those for any device come first, and of those the ones for a plain screen.
  private static func ordinary(_ entries: JSON?) -> [JSON] {
    func rank(_ entry: JSON) -> Int {
      (["universal": 0, "iphone": 2][entry["idiom"]?.string ?? "universal"] ?? 4)
        + (entry["display-gamut"]?.string == "display-P3" ? 1 : 0)
    }
    return (entries?.elements ?? []).filter { $0.appearance("contrast") != "high" }.sorted { rank($0) < rank($1) }
  }

  private static func colour(among entries: [JSON]) -> AdaptiveColour? {
    let values = entries.compactMap { entry in entry["color"].flatMap(value).map { (entry: entry, colour: $0) } }
    guard let any = values.first(where: { $0.entry.appearance("luminosity") == nil }) ?? values.first else {
      return nil
    }
    let light = values.first { $0.entry.appearance("luminosity") == "light" } ?? any
    return AdaptiveColour(light.colour.light, (values.first(where: \.entry.isDark) ?? any).colour.dark)
  }

  private static func value(of colour: JSON) -> AdaptiveColour? {
    if let name = colour["reference"]?.string { return AdaptiveColour(system: name) }
    let parts = colour["components"]
    let (white, alpha) = (channel(parts?["white"]), channel(parts?["alpha"], isAlpha: true) ?? 1)
    guard let red = channel(parts?["red"]) ?? white, let green = channel(parts?["green"]) ?? white,
      let blue = channel(parts?["blue"]) ?? white
    else { return nil }
    return switch colour["color-space"]?.string {
    case "display-p3": AdaptiveColour(RGBA(displayP3Red: red, green: green, blue: blue, alpha: alpha))
    case "extended-linear-srgb": AdaptiveColour(RGBA(linearRed: red, green: green, blue: blue, alpha: alpha))
    default: AdaptiveColour(RGBA(red: red, green: green, blue: blue, alpha: alpha))
    }
  }

  /// The spelling of a string decides: `1` is one 255th, and `1.000` is full. An alpha of `1` is opaque.
  private static func channel(_ value: JSON?, isAlpha: Bool = false) -> Double? {
    switch value {
    case .double(let number): return number
    case .int(let number): return Double(number) / (number > 1 ? 255 : 1)
    case .string(let written):
      let text = written.trimmed.lowered
      if let digits = text.removingPrefix("0x") { return Int(digits, radix: 16).map { Double($0) / 255 } }
      return Int(text).map { Double($0) / (isAlpha && $0 <= 1 ? 1 : 255) } ?? Double(text)
    default: return nil
    }
  }
}

extension JSON {
  fileprivate var isDark: Bool { appearance("luminosity") == "dark" }

  fileprivate func appearance(_ name: String) -> String? {
    self["appearances"]?.elements.first { $0["appearance"]?.string == name }?["value"]?.string
  }
}

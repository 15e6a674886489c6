import Catalog
import JSON
import PlainText

/// Tokens in the format of the W3C's Design Tokens Community Group, 2025.10. It has no modes, so each appearance is a file.
package struct TokenExport {
  package enum Appearance: String, Sendable, CaseIterable {
    case light, dark

    var fileName: String { rawValue + ".tokens.json" }
  }

  private typealias Leaf = (path: ArraySlice<String>, id: String, json: JSON)

  package let json: JSON

  /// Images and unknown values are left out.
  package init(_ tokens: [DesignToken], in appearance: Appearance) {
    json = Self.group(
      tokens.compactMap { token in
        let path =
          token.isAsset
          ? ["Assets"] + token.name.pieces(separatedBy: "/")
          : (token.name.removingSuffix(".rawValue") ?? token.name).replacing("()", with: "").pieces(separatedBy: ".")
        let description: JSON = token.documentation.map { ["$description": $0] } ?? [:]
        return Self.content(of: token, in: appearance).map {
          (path.map(Self.allowed)[...], token.id, $0.merging(description))
        }
      })
  }

  private static func content(of token: DesignToken, in appearance: Appearance) -> JSON? {
    func dimension(_ points: Double) -> JSON {
      ["$type": "dimension", "$value": ["value": points, "unit": "px"] as JSON]
    }
    switch token.value {
    case .colour(let both, _, _):
      let colour = appearance == .dark ? both.dark : both.light
      let channels = [24, 16, 8, 0].map { (Double(colour.value >> $0 & 0xFF) / 255 * 10_000).rounded() / 10_000 }
      let value: JSON = [
        "colorSpace": "srgb", "components": Array(channels.prefix(3)), "alpha": (channels[3] * 100).rounded() / 100,
        "hex": colour.opaqueHex.lowered,
      ]
      return ["$type": "color", "$value": value]
    case .length(let points): return dimension(points)
    case .font(let font):
      // The format's `typography` needs a line height and a letter spacing, which a font in Swift does not give.
      let family =
        font.name ?? ["monospaced": "ui-monospace", "serif": "ui-serif", "rounded": "ui-rounded"][font.design ?? ""]
        ?? "system-ui"
      let group: JSON = [
        "fontFamily": ["$type": "fontFamily", "$value": family] as JSON, "fontSize": dimension(font.size),
      ]
      return group.merging(font.weight.map { ["fontWeight": ["$type": "fontWeight", "$value": $0] as JSON] } ?? [:])
    case .image, .unknown: return nil
    }
  }

  /// A token whose name another token or a group has too gets the end of its id after it.
  private static func group(_ leaves: [Leaf]) -> JSON {
    let byName = Dictionary(grouping: leaves) { $0.path.first ?? "" }
    let members = leaves.map { $0.path.first ?? "" }.distinct(by: \.self).flatMap { name -> [(String, JSON)] in
      let all = byName[name] ?? []
      let nested = all.filter { $0.path.count > 1 }.map { Leaf($0.path.dropFirst(), $0.id, $0.json) }
      return all.filter { $0.path.count <= 1 }.map { (all.count == 1 ? name : "\(name)-\($0.id.suffix(6))", $0.json) }
        + (nested.isEmpty ? [] : [(name, group(nested))])
    }
    return .object(JSONObject(members))
  }

  private static func allowed(_ name: String) -> String { String(name.map { ".{}$".contains($0) ? "_" : $0 }) }
}

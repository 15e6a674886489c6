import Catalog
import Containers
import JSON
import PlainText

/// Design tokens in the format of the W3C's Design Tokens Community Group, 2025.10. The format has no modes, so each
/// appearance is a file.
package struct DesignTokenExport {
  package enum Appearance: String, Sendable, CaseIterable {
    case light, dark

    var fileName: String { rawValue + ".tokens.json" }
  }

  /// A token on its way into the tree, with the part of its path that is still to be nested.
  private typealias Leaf = (path: ArraySlice<String>, id: String, json: JSON)

  package let json: JSON

  /// Images are left out. The format cannot hold an unknown value, so those tokens are only named, in an extension.
  package init(_ tokens: [DesignToken], in appearance: Appearance) {
    let leaves = tokens.compactMap { token -> Leaf? in
      guard let content = Self.content(of: token, in: appearance) else { return nil }
      let description: JSON = token.documentation.map { ["$description": $0] } ?? [:]
      return (Self.path(of: token).map(Self.allowed)[...], token.id, content.merging(description))
    }
    let groups = Self.group(leaves)
    let unknown = tokens.filter { $0.kind != .image && Self.content(of: $0, in: appearance) == nil }.map(\.name)
    json = groups.merging(unknown.isEmpty ? [:] : Self.ownExtension(["unknown": unknown]))
  }

  /// The groups that lead to a token, and then its own name. `Theme.Spacing.small` has three parts.
  private static func path(of token: DesignToken) -> [String] {
    if token.isAsset { return ["Assets"] + token.name.pieces(separatedBy: "/") }
    let name = token.name.removingSuffix(".rawValue") ?? token.name
    return name.replacing("()", with: "").pieces(separatedBy: ".")
  }

  private static func ownExtension(_ content: JSON) -> JSON { ["$extensions": ["storyshelf": content] as JSON] }

  private static func content(of token: DesignToken, in appearance: Appearance) -> JSON? {
    func dimension(_ points: Double) -> JSON {
      ["$type": "dimension", "$value": ["value": points, "unit": "px"] as JSON]
    }
    switch token.value {
    case .colour(let both, _, _):
      return ["$type": "color", "$value": value(of: appearance == .dark ? both.exactDark : both.exactLight)]
    case .length(let points): return dimension(points)
    case .font(let font):
      // The format's `typography` needs a line height and a letter spacing, which a font in Swift does not give.
      let family = font.name ?? font.genericFamily?.name ?? "system-ui"
      let group: JSON = [
        "fontFamily": ["$type": "fontFamily", "$value": family] as JSON, "fontSize": dimension(font.size),
      ]
      let weight: JSON = font.weight.map { ["fontWeight": ["$type": "fontWeight", "$value": $0] as JSON] } ?? [:]
      // The format has no type for a font's style.
      let style: JSON = font.isItalic ? ownExtension(["fontStyle": "italic"]) : [:]
      return group.merging(weight).merging(style)
    case .image, .unknown: return nil
    }
  }

  private static func value(of written: ExactColour) -> JSON {
    // The format has no extended sRGB, so a colour that reaches beyond sRGB in that way is converted.
    let colour = written.isWide ? written.converted(to: .displayP3) : written
    let space =
      switch colour.space {
      case .sRGB: "srgb"
      case .linearSRGB: "srgb-linear"
      case .displayP3: "display-p3"
      }
    return [
      "colorSpace": space, "components": colour.components.map(decimal), "alpha": decimal(colour.alpha),
      "hex": written.rgba.opaqueHex.lowered,
    ]
  }

  /// A 255th has no end in decimals, and four places lead back to it. Any other number keeps twelve places, which drops
  /// only the error of binary arithmetic, as in `0.1 * 3`.
  private static func decimal(_ component: Double) -> Double {
    let value = min(1, max(0, component))
    let isByte = (value * 255).rounded() / 255 == value
    let scale = isByte ? 1e4 : 1e12
    return (value * scale).rounded() / scale
  }

  /// Nests tokens by their paths. A token whose name another token or a group has too gets the end of its id after it.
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

  /// Replaces the characters that the format forbids in a name.
  private static func allowed(_ name: String) -> String { String(name.map { ".{}$".contains($0) ? "_" : $0 }) }
}

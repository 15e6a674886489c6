import Catalog
import PlainText

/// One of the pages of design tokens. The raw value is the name of its folder.
package enum DesignTokenSection: String, Sendable, CaseIterable {
  case colours = ""
  case type, spacing, images, unused

  var path: String { DesignTokenRoute.page(self).path }
  var title: String { self == .colours ? "Colours" : rawValue.uppercasingFirst }
}

extension DesignToken {
  var section: DesignTokenSection {
    switch kind {
    case .color: .colours
    case .font: .type
    case .spacing, .radius: .spacing
    case .image: .images
    }
  }

  var url: String { section.path + "#" + id.percentEncodedPath }

  /// The name of the type that declares the token, or of its asset catalog.
  var family: String {
    guard isAsset else { return owner ?? "Globals" }
    return file.parts.first { $0.ends(with: ".xcassets") } ?? ""
  }

  /// Whether a sample of the token would be blank, because it is a clear colour or its value is unknown.
  var showsNothing: Bool {
    switch value {
    case .colour(let colour, _, _): colour.light.alpha == 0 && colour.dark.alpha == 0
    case .unknown: true
    default: false
    }
  }

  var fontFile: FontFile? { if case .font(let font) = value { font.file } else { nil } }

  /// The token's value in a few words.
  package var summary: String {
    switch value {
    case .colour(let colour, _, _):
      colour.light == colour.dark ? colour.light.shortHex : "\(colour.light.shortHex), dark \(colour.dark.shortHex)"
    case .font(let font):
      [
        font.name ?? "System", font.design, "\(font.size.inPoints) pt", font.weightName, font.isItalic ? "italic" : nil,
        font.textStyle.map { "scales as " + $0 },
      ]
      .compactMap(\.self).joined(separator: ", ")
    case .length(let points): "\(points.inPoints) pt"
    case .image(let image):
      (image.formats.map { $0.uppercased() } + image.scales.map { "\($0)×" }
        + (image.shown.isTemplate == true ? ["template"] : []))
        .joined(separator: " ").nonEmpty ?? "empty"
    case .unknown: "unknown"
    }
  }
}

extension DesignToken.Font {
  /// CSS's generic family for the font's design, and one for browsers that lack it. It is nil for the default design.
  var genericFamily: (name: String, fallback: String)? {
    switch design {
    case "monospaced": ("ui-monospace", "monospace")
    case "serif": ("ui-serif", "serif")
    case "rounded": ("ui-rounded", "system-ui")
    default: nil
    }
  }

  fileprivate var weightName: String? {
    weight.flatMap {
      [
        100: "ultralight", 200: "thin", 300: "light", 400: "regular", 500: "medium", 600: "semibold", 700: "bold",
        800: "heavy", 900: "black",
      ][$0]
    }
  }
}

extension RGBA {
  /// The colour in hexadecimal, with an alpha only where it is not opaque.
  var shortHex: String { alpha == 1 ? opaqueHex : hex }
}

extension Double {
  /// The number as text, to two places at most.
  var inPoints: String {
    let text = String((self * 100).rounded() / 100)
    return text.removingSuffix(".0") ?? text
  }
}

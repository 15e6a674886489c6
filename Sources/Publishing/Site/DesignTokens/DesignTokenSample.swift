import Catalog
import JSON
import Paths
import PlainText

/// The data for `parts/sample`, which shows a design token's value. A page may hold no styles, so the sample is drawn
/// in SVG.
func sampleModel(_ token: DesignToken, servesFonts: Bool) -> JSON {
  switch token.value {
  case .colour(let colour, _, _):
    let sides = [swatchModel("light", colour.exactLight, on: 0xFFFFFF), swatchModel("dark", colour.exactDark, on: 0)]
    return ["colour": ["sides": sides] as JSON]
  case .font(let font):
    return ["font": specimenModel(font, summary: token.summary, servesFonts: servesFonts)]
  case .length(let points):
    // This is half of the box's side, beyond which a corner is no rounder.
    let largestRadius = 40.0
    let longestBar = 2000.0
    let drawn = token.kind == .radius ? min(max(points, 0), largestRadius) : min(abs(points), longestBar)
    return [token.kind.rawValue: ["points": drawn.inPoints, "number": points.inPoints] as JSON]
  case .image(let image):
    let files = [imageModel("light", image.shown.light), imageModel("dark", image.shown.dark)].compactMap(\.self)
    let size = image.shown.light.flatMap { file in
      file.info.size.map { "\($0.width / file.scale) × \($0.height / file.scale) pt" }
    }
    let model: JSON = [
      "files": files, "isTemplate": image.shown.isTemplate == true,
      "format": image.formats.first?.uppercased() ?? "Empty", "summary": [size, token.summary].joinedAsCaption,
    ]
    return ["image": model]
  case .unknown(let reason): return ["unknown": ["reason": messageModel(reason)] as JSON]
  }
}

/// A line of text in a font, or in the browser's nearest family where the font's file is missing or not served.
private func specimenModel(_ font: DesignToken.Font, summary: String, servesFonts: Bool) -> JSON {
  let largestSize = 96.0
  let lineHeight = 1.35
  let size = min(max(font.size, 1), largestSize)
  let ownFamily = servesFonts ? font.file?.family : nil
  let genericFamilies = font.genericFamily.map { "\($0.name), \($0.fallback)" }
  return [
    "family": ownFamily ?? genericFamilies, "size": size.inPoints, "height": (size * lineHeight).inPoints,
    "baseline": size.inPoints, "weight": font.weight, "isItalic": font.isItalic, "summary": summary,
    "isStandIn": font.name != nil && font.file == nil, "isWithheld": font.file != nil && !servesFonts,
  ]
}

private func imageModel(_ appearance: String, _ file: SceneResources.Image.File?) -> JSON? {
  guard let file, let size = file.info.size else { return nil }
  return [
    "appearance": appearance, "url": ImageFile(path: file.path, info: file.info).versionedURL,
    "width": max(1, size.width / file.scale), "height": max(1, size.height / file.scale),
  ]
}

/// One appearance of a colour, with its contrast against that appearance's background.
private func swatchModel(_ appearance: String, _ exact: ExactColour, on background: Int) -> JSON {
  let colour = exact.rgba
  let wide = exact.converted(to: .displayP3)
  let wideComponents = wide.components.map { String((min(1, max(0, $0)) * 1000).rounded() / 1000) }
  let opaque = ContrastColour(Int(colour.value >> 8))
  let seen = ContrastColour(background).mixed(with: opaque, share: colour.alpha)
  // WCAG forbids rounding up to a level.
  let ratio = (seen.contrast(with: ContrastColour(background)) * 10 + 1e-9).rounded(.down) / 10
  return [
    "appearance": appearance, "fill": colour.hex, "hex": colour.shortHex, "contrast": ratio.inPoints,
    "displayP3": exact.isWide ? wideComponents.joined(separator: " ") : nil,
    "background": background == 0 ? "black" : "white", "level": wcagLevel(ofContrast: ratio),
  ]
}

private func wcagLevel(ofContrast ratio: Double) -> String? {
  switch ratio {
  case 7...: "AAA"
  case 4.5...: "AA"
  case 3...: "AA large"
  default: nil
  }
}

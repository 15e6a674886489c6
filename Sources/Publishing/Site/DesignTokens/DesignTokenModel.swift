import Catalog
import JSON
import Paths
import PlainText

/// The data for `parts/sample`, which shows a value. A page may hold no styles, so the sample is drawn in SVG.
func sampleModel(_ token: DesignToken, servesFonts: Bool) -> JSON {
  switch token.value {
  case .colour(let colour, _, _):
    let sides = [("light", colour.exactLight, 0xFFFFFF), ("dark", colour.exactDark, 0x000000)]
    return ["colour": ["sides": sides.map(sideModel)] as JSON]
  case .font(let font):
    let fallback = [
      "monospaced": "ui-monospace, monospace", "serif": "ui-serif, serif", "rounded": "ui-rounded, system-ui",
    ][font.design ?? ""]
    let size = min(max(font.size, 1), 96)
    return [
      "font": [
        "family": (servesFonts ? font.file?.family : nil) ?? fallback, "size": size.inPoints,
        "height": (size * 1.35).inPoints,
        "baseline": size.inPoints, "weight": font.weight,
        "isItalic": font.isItalic, "summary": token.summary, "isStandIn": font.name != nil && font.file == nil,
        "isWithheld": font.file != nil && !servesFonts,
      ] as JSON
    ]
  case .length(let points):
    // Up to half of the box's side, beyond which a corner is no rounder.
    let drawn = token.kind == .radius ? min(max(points, 0), 40) : min(abs(points), 2000)
    return [token.kind.rawValue: ["points": drawn.inPoints, "number": points.inPoints] as JSON]
  case .image(let image):
    let files: [JSON] = [("light", image.shown.light), ("dark", image.shown.dark)].compactMap { appearance, file in
      guard let file, let size = file.info.size else { return nil }
      return [
        "appearance": appearance, "url": ImageFile(path: file.path, info: file.info).versionedURL,
        "width": max(1, size.width / file.scale), "height": max(1, size.height / file.scale),
      ]
    }
    let size = image.shown.light.flatMap { file in
      file.info.size.map { "\($0.width / file.scale) × \($0.height / file.scale) pt" }
    }
    return [
      "image": [
        "files": files, "isTemplate": image.shown.isTemplate == true,
        "format": image.formats.first?.uppercased() ?? "Empty",
        "summary": [size, token.summary].compactMap(\.self).joined(separator: " · "),
      ] as JSON
    ]
  case .unknown(let reason): return ["unknown": ["reason": messageModel(reason)] as JSON]
  }
}

private func sideModel(_ appearance: String, _ exact: ExactColour, on background: Int) -> JSON {
  let colour = exact.rgba
  let wide = exact.converted(to: .displayP3)
  let wideComponents = wide.components.map { String((min(1, max(0, $0)) * 1000).rounded() / 1000) }
  let seen = Colour(background).mixed(with: Colour(Int(colour.value >> 8)), share: colour.alpha)
  // WCAG forbids rounding up to a level.
  let ratio = (seen.contrast(with: Colour(background)) * 10 + 1e-9).rounded(.down) / 10
  return [
    "appearance": appearance, "fill": colour.hex, "hex": colour.shortHex, "contrast": ratio.inPoints,
    "displayP3": exact.isWide ? wideComponents.joined(separator: " ") : nil,
    "background": background == 0 ? "black" : "white",
    "level": ratio >= 7 ? "AAA" : ratio >= 4.5 ? "AA" : ratio >= 3 ? "AA large" : nil,
  ]
}

/// The data for `parts/token`.
struct DesignTokenModel {
  /// The API lists them all.
  private static let mostUsers = 12

  private let listing: DesignTokenListing
  private let context: PageContext
  private let prose: Prose
  private let componentsByFile: [RepoPath: [Component]]
  private let byKey: [DesignToken.Key: DesignToken]

  init(_ context: PageContext) {
    self.context = context
    listing = context.reader.designTokens
    prose = Prose(context)
    let catalog = context.reader.everything.catalog
    let users = catalog.components.lazy.map(\.value.value).filter { catalog.tokenMentions[$0.file] != nil }
    componentsByFile = Dictionary(grouping: users, by: \.file)
    byKey = Dictionary(listing.all.map { ($0.key, $0) }) { first, _ in first }
  }

  func data(for token: DesignToken) -> JSON {
    let users = listing.users(of: token)
    let dependents = listing.dependents(of: token)
    let counts = [
      listing.useCount(of: token).flatMap { $0 > 0 ? $0.counting("use") : nil },
      dependents.isEmpty ? nil : "in " + dependents.count.counting("token"),
    ]
    let rest = max(0, users.count - Self.mostUsers) + max(0, dependents.count - Self.mostUsers)
    return [
      "id": token.id, "name": token.name, "nameParts": Self.lines(of: token.name), "call": token.call,
      "sample": sampleModel(token, servesFonts: context.reader.servesFonts), "source": token.source,
      "documentation": prose.html(token.documentation, in: token.file, headingLevel: 4), "chains": chains(of: token),
      "isLost": Self.isLost(token),
      "uses": counts.compactMap(\.self).joined(separator: ", ").nonEmpty
        ?? (listing.isUnused(token) ? "No use found" : "Uses not counted"),
      "place": placeModel(token.file, line: token.line, context.reader),
      "users": users.prefix(Self.mostUsers).map(model),
      "dependents": dependents.prefix(Self.mostUsers).map { ["name": $0.name, "url": $0.url] as JSON },
      "more": rest > 0 ? rest.grouped : nil,
    ]
  }

  /// A long name is broken after a dot, where there is one.
  private static func lines(of name: String) -> [String] {
    let parts = name.split(separator: ".", omittingEmptySubsequences: false)
    return parts.indices.map { parts[$0] + ($0 < parts.count - 1 ? "." : "") }
  }

  /// Whether it is written as text and comes out clear, as when a hex initialiser rejects its argument.
  private static func isLost(_ token: DesignToken) -> Bool {
    guard case .colour(_, let chain, _) = token.value else { return false }
    return token.showsNothing && chain.last?.ends(with: ".clear") == true && token.source?.contains(text: "\"") == true
  }

  private func chains(of token: DesignToken) -> [JSON] {
    guard case .colour(_, let light, let dark) = token.value else { return [] }
    let ingredients = token.ingredients.sorted { $0.file < $1.file }
    return (light == dark ? [(nil, light)] : [("Light", light), ("Dark", dark)]).filter { !$1.isEmpty }.map {
      appearance, names in
      let links: [JSON] = names.map { name in
        ["name": name, "url": ingredients.first { $0.name == name }.flatMap { byKey[$0]?.url }]
      }
      return ["appearance": appearance, "links": links]
    }
  }

  /// The component that is declared nearest above the first use stands for the file.
  private func model(of user: DesignTokenListing.User) -> JSON {
    let component = componentsByFile[user.file]?.filter { $0.line <= user.lines[0] }.max {
      ($0.line, $0.id) < ($1.line, $1.id)
    }
    return [
      "place": placeModel(user.file, line: user.lines[0], context.reader),
      "times": user.lines.count > 1 ? user.lines.count : nil,
      "component": component.map { ["name": $0.name, "url": $0.id.url] as JSON },
    ]
  }
}

import Catalog
import JSON
import Machine

extension DesignTokenListing {
  /// Below this many tokens, waking another thread costs more than it saves.
  private static let smallestParallelBatch = 256

  /// Some design tokens, as `/api/v1/tokens` gives them.
  package func json(of tokens: [DesignToken]) -> JSON {
    ["tokens": tokens.mapInParallel(smallestBatch: Self.smallestParallelBatch) { json(of: $0) }]
  }

  private func json(of token: DesignToken) -> JSON {
    let aliases: JSON? =
      if case .colour(_, let light, let dark) = token.value { ["light": light, "dark": dark] } else { nil }
    let reason: String? = if case .unknown(let reason) = token.value { reason } else { nil }
    return [
      "id": token.id, "name": token.name, "kind": token.kind.rawValue, "file": token.file.string, "line": token.line,
      "values": valuesJSON(token),
      "unknown": reason, "aliases": aliases, "call": token.call, "source": token.source,
      "documentation": token.documentation, "url": token.url,
      "uses": useCount(of: token), "isUnused": isUnused(token),
      "users": users(of: token).map { ["file": $0.file.string, "lines": $0.lines] as JSON },
      "usedByTokens": dependents(of: token).map(\.id),
    ]
  }
}

/// A design token's value as JSON, which is an empty object when the value is unknown.
func valuesJSON(_ token: DesignToken) -> JSON {
  switch token.value {
  case .colour(let colour, _, _): return ["light": colour.light.hex, "dark": colour.dark.hex]
  case .font(let font):
    return [
      "size": font.size, "weight": font.weight, "isItalic": font.isItalic, "name": font.name, "design": font.design,
      "textStyle": font.textStyle,
      "file": font.file?.path.string,
    ]
  case .length(let points): return ["points": points]
  case .image(let image):
    return [
      "light": image.shown.light?.path.string, "dark": image.shown.dark?.path.string, "scales": image.scales,
      "formats": image.formats,
      "isTemplate": image.shown.isTemplate,
    ]
  case .unknown: return [:]
  }
}

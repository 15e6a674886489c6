import Catalog
import Changes
import JSON

extension DesignTokenChange {
  /// Says what changed, as in `16 pt → 20 pt` or `added: 16 pt`.
  var summary: String {
    guard let old else { return "\(status.rawValue): \(token.summary)" }
    return old.summary == token.summary ? status.rawValue : "\(old.summary) → \(token.summary)"
  }

  /// The change as `/api/v1/changes` lists it.
  var json: JSON {
    [
      "id": token.id, "name": token.name, "kind": token.kind.rawValue, "status": status.rawValue,
      "old": (status == .removed ? token : old).map(valuesJSON),
      "new": status == .removed ? nil : valuesJSON(token),
    ]
  }

  /// The data for the change's line on the Changes page. A report has no other pages, and so is not linked.
  func model(isLinked: Bool) -> JSON {
    let swatches: [JSON] = [old, token].compactMap { side in
      guard case .colour(let colour, _, _) = side?.value else { return nil }
      return ["light": colour.light.hex, "dark": colour.dark.hex]
    }
    return [
      "name": token.name, "url": isLinked && status != .removed ? token.url : nil, "status": status.rawValue,
      "summary": old == nil ? token.summary : summary, "swatches": swatches,
    ]
  }
}

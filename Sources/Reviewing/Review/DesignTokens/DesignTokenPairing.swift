import Catalog
import Changes
import Containers

/// Finds the design tokens that were added, removed or changed. One that only moved, or that reaches the same value
/// another way, has not changed.
func pairTokens(old: Catalog, new: Catalog) -> [DesignTokenChange] {
  let files = new.designTokens.keys(differingFrom: old.designTokens).sorted()
  let before = files.flatMap { old.designTokens[$0] ?? [] }
  let after = files.flatMap { new.designTokens[$0] ?? [] }
  return pair(before, after, by: [\.id, { "\($0.kind) \($0.name)" }]).compactMap { old, new in
    guard let old, let new else {
      return (new ?? old).map { DesignTokenChange($0, status: ChangeStatus(from: old, to: new)) }
    }
    return old.looksLike(new) ? nil : DesignTokenChange(new, status: .changed, old: old)
  }
}

extension DesignToken {
  fileprivate func looksLike(_ other: DesignToken) -> Bool {
    guard variants == other.variants else { return false }
    switch (value, other.value) {
    case (.colour(let left, _, _), .colour(let right, _, _)): return left.fingerprint == right.fingerprint
    case (.font(var left), .font(var right)):
      guard left.file?.fingerprint == right.file?.fingerprint else { return false }
      left.file = nil
      right.file = nil
      return left == right
    case (.image(let left), .image(let right)): return left.shown.fingerprint == right.shown.fingerprint
    // Nothing says that other code gives the same value.
    case (.unknown, .unknown): return source == other.source
    default: return value == other.value
    }
  }
}

import Catalog
import Changes

/// A token that only moved, or that reaches the same value another way, has not changed.
func pairTokens(old: Catalog, new: Catalog) -> [TokenChange] {
  let files = new.tokens.keys(differingFrom: old.tokens).sorted()
  let (before, after) = (files.flatMap { old.tokens[$0] ?? [] }, files.flatMap { new.tokens[$0] ?? [] })
  return pair(before, after, by: [\.id, { "\($0.kind) \($0.name)" }]).compactMap { old, new in
    guard let old, let new else { return (new ?? old).map { TokenChange($0, status: new == nil ? .removed : .added) } }
    return old.value.looksLike(new.value) ? nil : TokenChange(new, status: .changed, old: old)
  }
}

extension DesignToken.Value {
  fileprivate func looksLike(_ other: Self) -> Bool {
    switch (self, other) {
    case (.colour(let left, _, _), .colour(let right, _, _)): return left == right
    case (.font(var left), .font(var right)):
      (left.file, right.file) = (nil, nil)
      return left == right
    case (.image(let left), .image(let right)):
      return (left.scales, left.formats, left.shown.isTemplate, left.shown.light?.info, left.shown.dark?.info)
        == (right.scales, right.formats, right.shown.isTemplate, right.shown.light?.info, right.shown.dark?.info)
    case (.unknown, .unknown): return true
    default: return self == other
    }
  }
}

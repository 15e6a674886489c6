extension SourceTokens {
  /// Whether the token is `#if`, `#elseif`, `#else` or `#endif`.
  package func isDirective(at index: Int) -> Bool {
    kind(at: index) == .pound
      && (has("#if", at: index) || has("#elseif", at: index) || has("#else", at: index) || has("#endif", at: index))
  }

  /// The token after a directive and its condition.
  package func endOfDirective(at index: Int) -> Int {
    var next = index + 1
    while !has("#else", at: index), next < count,
      !self[next].startsLine || [next, next - 1].contains(where: { has("&&", at: $0) || has("||", at: $0) })
    {
      next = end(ofGroupAt: next)
    }
    return next
  }
}

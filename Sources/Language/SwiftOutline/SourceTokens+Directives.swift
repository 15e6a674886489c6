extension SourceTokens {
  /// Whether the token is `#if`, `#elseif`, `#else` or `#endif`.
  package func isDirective(at index: Int) -> Bool {
    kind(at: index) == .pound
      && (has("#if", at: index) || has("#elseif", at: index) || has("#else", at: index) || has("#endif", at: index))
  }

  /// The index just past a directive and its condition. A condition runs on to the next line at an `&&` or `||`.
  package func endOfDirective(at index: Int) -> Int {
    var next = index + 1
    guard !has("#else", at: index) else { return next }
    while next < count, !self[next].startsLine || isLogicalOperator(at: next) || isLogicalOperator(at: next - 1) {
      next = end(ofGroupAt: next)
    }
    return next
  }

  func isLogicalOperator(at index: Int) -> Bool { has("&&", at: index) || has("||", at: index) }
}

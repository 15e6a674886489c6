extension SourceTokens {
  /// The names that stand before a sign of assignment, apart from those that are declared there.
  package var assignedNames: Set<String> {
    let signs = ["=", "+=", "-=", "*=", "/="].flatMap { (sign: StaticString) in positions(of: sign, in: indices) }
    return Set(signs.filter { !has("var", at: $0 - 2) && !has("let", at: $0 - 2) }.map { spelling(at: $0 - 1) })
  }
}

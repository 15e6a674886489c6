// These find where a type, an expression or a statement ends, without parsing it.
extension DeclarationReader {
  /// A stretch of a declaration or statement. Any clause also ends at a semicolon, or at a line that does not carry it
  /// on.
  enum Clause {
    /// A type ends at a comma, a colon, `=`, `where` or a brace.
    case type
    /// The requirements after `where` end at a brace.
    case requirements
    /// A value ends at a comma or a block of observers.
    case value
    case statement

    var isExpression: Bool { self == .value || self == .statement }
  }

  /// Real code nests two or three `#if`s around a member. The bound keeps a long run of them linear.
  private static let mostNestedDirectives = 8

  /// Steps over a clause and returns its tokens, or nil when it is missing.
  @discardableResult mutating func read(_ clause: Clause) -> Range<Int>? {
    let start = position
    var isInCondition = false
    while let kind, kind != .semicolon {
      if tokens[position].startsLine {
        if clause.isExpression, skipConditionalMembers() { continue }
        guard continuesOnNewLine(clause, isInCondition: isInCondition) else { break }
      }
      if ends(clause, isInCondition: isInCondition) { break }
      if kind == .openBrace { isInCondition = false }
      if kind == .identifier, startsCondition(at: position) { isInCondition = true }
      advance()
      if kind == .identifier, clause == .type || tokens.token(at: position)?.followsSpace == false { skipGenerics() }
    }
    return start < position ? start..<position : nil
  }

  mutating func skipStatement() {
    let isInCondition = startsCondition(at: position)
    // The first token is taken whatever it is, and a condition may then start with `let` on the next line.
    if isInCondition {
      position += 1
      while let kind, kind != .openBrace, isOnSameLine || continuesOnNewLine(.statement, isInCondition: true) {
        advance()
      }
    } else {
      advance()
    }
    read(.statement)
  }

  private func startsCondition(at index: Int) -> Bool {
    switch word(at: index) {
    case "if", "guard", "while", "for": kind(at: index - 1) != .dot
    default: false
    }
  }

  private func ends(_ clause: Clause, isInCondition: Bool) -> Bool {
    switch (clause, kind) {
    case (.type, .comma), (.type, .colon), (.type, .openBrace), (.requirements, .openBrace): true
    case (.type, .operator): tokens.has("=", at: position)
    case (.type, .identifier): tokens.has("where", at: position)
    case (.value, .comma): !isInCondition
    case (.value, .openBrace): isAtObservers
    default: false
    }
  }

  private var isAtObservers: Bool {
    var ahead = self
    ahead.position += 1
    while ahead.takeAttribute() != nil {}
    return ahead.word.is("willSet") || ahead.word.is("didSet")
  }

  /// Whether the token here, which starts a line, carries on the clause before it.
  private func continuesOnNewLine(_ clause: Clause, isInCondition: Bool) -> Bool {
    switch kind {
    case .dot, .colon, .comma, .openBrace: return true
    case .operator where isBinaryOperator(at: position): return true
    default: break
    }
    switch word {
    case "as", "is", "else", "catch", "where", "throws", "rethrows": return true
    case "let", "var", "case": return isInCondition && needsMore(after: position - 1)
    default: break
    }
    if clause.isExpression, isAtLabelledClosure { return true }
    guard needsMore(after: position - 1) else { return false }
    // A half-typed line must not swallow the declaration below it, but a macro can also be a value.
    if kind == .pound { return clause.isExpression && !isDirective(at: position) && !word.is("#Preview") }
    return !isAtDeclaration
  }

  var isAtLabelledClosure: Bool {
    kind == .identifier && kind(at: position + 1) == .colon && kind(at: position + 2) == .openBrace
  }

  private func isBinaryOperator(at index: Int) -> Bool {
    tokens[index].followsSpace == (tokens.token(at: index + 1)?.followsSpace ?? true)
  }

  /// Whether a clause cannot end with this token, as it cannot with a comma or with `try`.
  private func needsMore(after index: Int) -> Bool {
    switch kind(at: index) {
    case .comma, .colon, .dot, .attribute: return true
    case .operator:
      if tokens[index].followsSpace { return !tokens.has(">", at: index) || !tokens[index].startsLine }
      return tokens.has("try", at: index - 1) || tokens.has("as", at: index - 1)
    case .identifier where kind(at: index - 1) != .dot:
      switch word(at: index) {
      case "try", "await", "as", "is", "if", "guard", "while", "for", "in", "switch", "else", "where", "case":
        return true
      default: return false
      }
    default: return false
    }
  }

  /// Steps over an `#if` whose branches add `.members` to the expression before it.
  private mutating func skipConditionalMembers() -> Bool {
    guard kind == .pound, word.is("#if") else { return false }
    var ahead = self
    for _ in 0..<Self.mostNestedDirectives where ahead.word.is("#if") { _ = ahead.skipDirective() }
    guard ahead.kind == .dot else { return false }
    var depth = 0
    repeat {
      if word.is("#if") { depth += 1 }
      if word.is("#endif") { depth -= 1 }
      advance()
    } while depth > 0 && position < limit && !startsNextDeclaration
    return true
  }

  /// Whether a declaration starts this line, which shows that the `#endif` before it is missing.
  private var startsNextDeclaration: Bool {
    tokens[position].startsLine && kind != .pound && isAtDeclaration
  }
}

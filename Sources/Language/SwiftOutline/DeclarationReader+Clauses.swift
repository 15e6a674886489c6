// Finds where a type, an expression or a statement ends, without parsing it.
extension DeclarationReader {
  enum Clause {
    /// Ends at a comma, a colon, `=`, `where` or a brace.
    case type
    /// Ends at a brace.
    case requirements
    /// Ends at a comma or a block of observers.
    case value
    case statement
  }

  /// Nil when the clause is missing.
  @discardableResult mutating func read(_ clause: Clause) -> Range<Int>? {
    let start = position
    var isInCondition = false
    while let kind, kind != .semicolon {
      if tokens[position].startsLine {
        if clause == .value || clause == .statement, skipConditionalMembers() { continue }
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
    return "willSet" ~= ahead.word || "didSet" ~= ahead.word
  }

  /// Whether the token here, which starts a line, carries on the clause before it.
  private func continuesOnNewLine(_ clause: Clause, isInCondition: Bool) -> Bool {
    let isExpression = clause == .value || clause == .statement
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
    if isExpression, isAtLabelledClosure { return true }
    guard needsMore(after: position - 1) else { return false }
    // A half-typed line must not swallow the declaration below it, but a macro can also be a value.
    if kind == .pound { return isExpression && !isDirective(at: position) && !("#Preview" ~= word) }
    return !isAtDeclaration
  }

  var isAtLabelledClosure: Bool {
    kind == .identifier && kind(at: position + 1) == .colon && kind(at: position + 2) == .openBrace
  }

  private func isBinaryOperator(at index: Int) -> Bool {
    tokens[index].followsSpace == (tokens.token(at: index + 1)?.followsSpace ?? true)
  }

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
    guard kind == .pound, "#if" ~= word else { return false }
    var ahead = self
    // Real code nests two or three directives here; the bound keeps a run of them linear.
    for _ in 0..<8 where "#if" ~= ahead.word { _ = ahead.skipDirective() }
    guard ahead.kind == .dot else { return false }
    var depth = 0
    repeat {
      if "#if" ~= word { depth += 1 }
      if "#endif" ~= word { depth -= 1 }
      advance()
    } while depth > 0 && position < limit && !(tokens[position].startsLine && kind != .pound && isAtDeclaration)
    return true
  }
}

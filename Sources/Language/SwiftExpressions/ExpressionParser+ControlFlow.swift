import SwiftOutline

// These read the statements that start with a keyword of control flow, such as `if`, `for` and `return`.
extension ExpressionParser {
  /// These start a new statement, so a `return` before one of them has no value.
  private static let statementKeywords: Set = [
    "let", "var", "guard", "for", "while", "return", "func", "case", "default", "do", "defer",
  ]

  /// Reads a statement of control flow. Returns nil, and reads nothing, if none starts here.
  mutating func controlFlow() throws(ParseError) -> Statement.Form? {
    let word = keyword
    position += 1
    switch word {
    case "if":
      let conditions = try conditions()
      let body = try block()
      return .if(conditions, then: body, otherwise: try elseBranch())
    case "guard":
      let conditions = try conditions()
      try expect("else")
      return .guard(conditions, otherwise: try block())
    case "switch":
      let subject = try inCondition { parser throws(ParseError) in try parser.expression() }
      let cases = try group(.openBrace) { parser throws(ParseError) in try parser.cases() }
      return cases.map { .switch(subject, $0) } ?? .opaque
    case "for": return try inCondition { parser throws(ParseError) in try parser.loop() }
    case "while": return .while(try conditions(), body: try block())
    case "repeat" where kind == .openBrace:
      let body = try block()
      try expect("while")
      return .repeat(body, while: try expression())
    case "do":
      _ = try effects()
      let body = try block()
      var catches: [Statement.Case] = []
      while take("catch") {
        let patterns =
          kind == .openBrace ? [] : try inCondition { parser throws(ParseError) in try parser.catchPatterns() }
        catches.append(Statement.Case(patterns: patterns, body: try block()))
      }
      return .do(body, catches: catches)
    case "defer": return .defer(try block())
    case "return": return .return(isAtReturnValue ? try expression() : nil)
    case "throw": return .throw(try expression())
    case "break", "continue":
      let label = kind == .identifier && isOnSameLine && !isAtCase ? try name() : nil
      return word == "break" ? .break(label: label) : .continue(label: label)
    case "fallthrough": return .fallthrough
    default:
      position -= 1
      return nil
    }
  }

  private mutating func elseBranch() throws(ParseError) -> [Statement]? {
    guard take("else") else { return nil }
    return has("if") ? [try statement()] : try block()
  }

  private var isAtReturnValue: Bool {
    guard position < limit, kind != .semicolon, !tokens.isDirective(at: position) else { return false }
    return !isAtCase && !Self.statementKeywords.contains(keyword)
  }

  private mutating func inCondition<Result>(_ read: (inout ExpressionParser) throws(ParseError) -> Result)
    throws(ParseError)
    -> Result
  {
    let outer = isInCondition
    isInCondition = true
    defer { isInCondition = outer }
    return try read(&self)
  }

  private mutating func conditions() throws(ParseError) -> [Condition] {
    try inCondition { parser throws(ParseError) in
      var found: [Condition] = []
      repeat { found.append(try parser.condition()) } while parser.take(",") && !parser.has("else")
      return found
    }
  }

  private mutating func condition() throws(ParseError) -> Condition {
    if has("#available") || has("#unavailable") {
      defer { position = min(limit, tokens.end(ofGroupAt: position + 1)) }
      let platform = tokens.positions(of: "iOS", in: tokens.inside(groupAt: position + 1)).first
      let version = platform.flatMap { Int(tokens.spelling(at: $0 + 1).prefix(while: \.isNumber)) }
      return .availability(has("#available"), system: version)
    }
    if has("let") || has("var") {
      let isMutable = try name() == "var"
      return .unwrap(try binding(), isMutable: isMutable)
    }
    guard take("case") else { return .test(try expression()) }
    // The pattern must not take the `=` after it for an assignment.
    let pattern = try expression(bindingAt: Precedence.assignment + 1)
    if take(":") { _ = try type() }
    try expect("=")
    return .match(pattern, try expression())
  }

  /// Reads what follows `for`.
  private mutating func loop() throws(ParseError) -> Statement.Form {
    while take("try") || take("await") {}
    let start = position
    var pattern =
      take("case") || has("var") ? try expression() : Expression(.binding(try postfixed()), start..<position)
    if take(":") { pattern = Expression(.cast(pattern, ":", try type()), start..<position) }
    try expect("in")
    let sequence = try expression()
    let filter = try whereClause()
    return .for(pattern, in: sequence, where: filter, body: try block())
  }

  /// `catch where test` is read as `catch let error where test`.
  private mutating func catchPatterns() throws(ParseError) -> [(pattern: Expression, where: Expression?)] {
    guard has("where") else { return try patterns() }
    let here = position..<position
    return [(Expression(.binding(Expression(.name("error"), here)), here), try whereClause())]
  }

  private mutating func patterns() throws(ParseError) -> [(pattern: Expression, where: Expression?)] {
    var found: [(pattern: Expression, where: Expression?)] = []
    repeat { found.append((try expression(), try whereClause())) } while take(",")
    return found
  }

  private mutating func whereClause() throws(ParseError) -> Expression? {
    take("where") ? try expression() : nil
  }

  /// Reads the cases of a `switch`. Returns nil when an `#if` makes them depend on the build.
  private mutating func cases() throws(ParseError) -> [Statement.Case]? {
    var found: [Statement.Case] = []
    var dependsOnBuild = false
    while position < limit {
      if has("#if") {
        let branch = try readActiveBranch { parser throws(ParseError) in try parser.cases() }
        if let branch, let cases = branch { found += cases } else { dependsOnBuild = true }
        continue
      }
      _ = try attributes()
      var patterns: [(pattern: Expression, where: Expression?)] = []
      if !take("default") {
        try expect("case")
        patterns = try self.patterns()
      }
      try expect(":")
      let body = try statements()
      found.append(Statement.Case(patterns: patterns, body: body))
    }
    return dependsOnBuild ? nil : found
  }
}

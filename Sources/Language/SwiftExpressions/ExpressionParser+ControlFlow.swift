import SwiftOutline

extension ExpressionParser {
  private static let statementKeywords: Set = [
    "let", "var", "guard", "for", "while", "return", "func", "case", "default", "do", "defer",
  ]

  /// Nil unless one of its keywords is here.
  mutating func controlFlow() throws(ParseError) -> Statement.Form? {
    let word = keyword
    position += 1
    switch word {
    case "if":
      let conditions = try conditions()
      let body = try block()
      return .if(conditions, then: body, otherwise: !take("else") ? nil : has("if") ? [try statement()] : try block())
    case "guard":
      let conditions = try conditions()
      try expect("else")
      return .guard(conditions, otherwise: try block())
    case "switch":
      let subject = try inCondition { parser throws(ParseError) in try parser.expression() }
      return try group(.openBrace) { parser throws(ParseError) in try parser.cases() }.map { .switch(subject, $0) }
        ?? .opaque
    case "for": return try inCondition { parser throws(ParseError) in try parser.loop() }
    case "while": return .while(try conditions(), body: try block())
    case "repeat" where kind == .openBrace:
      let body = try block()
      try expect("while")
      return .repeat(body, while: try expression())
    case "do":
      skipEffects()
      let body = try block()
      var catches: [[Statement]] = []
      while take("catch") {
        while position < limit, kind != .openBrace { skipGroup() }
        catches.append(try block())
      }
      return .do(body, catches: catches)
    case "defer": return .defer(try block())
    case "return":
      let hasValue =
        position < limit && kind != .semicolon && !tokens.isDirective(at: position) && !isAtCase
        && !Self.statementKeywords.contains(keyword)
      return .return(hasValue ? try expression() : nil)
    case "throw": return .throw(try expression())
    case "break", "continue":
      guard kind == .identifier, isOnSameLine, !isAtCase else { return word == "break" ? .break : .continue }
      position += 1
      return .opaque
    case "fallthrough": return .fallthrough
    default:
      position -= 1
      return nil
    }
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
      return .availability(has("#available"))
    }
    if has("let") || has("var") {
      let isMutable = try name() == "var"
      return .unwrap(try binding(), isMutable: isMutable)
    }
    guard take("case") else { return .test(try expression()) }
    let pattern = try expression(bindingAt: 1)
    if take(":") { _ = try type() }
    try expect("=")
    return .match(pattern, try expression())
  }

  private mutating func loop() throws(ParseError) -> Statement.Form {
    while take("try") || take("await") {}
    let start = position
    let pattern =
      take("case") || has("var") ? try expression() : Expression(.binding(try postfixed()), start..<position)
    if take(":") { _ = try type() }
    try expect("in")
    return .for(pattern, in: try expression(), where: take("where") ? try expression() : nil, body: try block())
  }

  /// Nil when which cases there are depends on the build.
  private mutating func cases() throws(ParseError) -> [Statement.Case]? {
    var found: [Statement.Case]? = []
    while position < limit {
      if has("#if") {
        let more = try readActiveBranch { parser throws(ParseError) in try parser.cases() }
        if let more = more ?? nil { found? += more } else { found = nil }
        continue
      }
      skipAttributes()
      var patterns: [(pattern: Expression, where: Expression?)] = []
      if !take("default") {
        try expect("case")
        repeat { patterns.append((try expression(), take("where") ? try expression() : nil)) } while take(",")
      }
      try expect(":")
      let body = try statements()
      found?.append(Statement.Case(patterns: patterns, body: body))
    }
    return found
  }
}

import SwiftOutline

extension ExpressionParser {
  mutating func postfixed() throws(ParseError) -> Expression {
    var isChain = false
    let whole = try postfixes(of: try primary(), isChain: &isChain)
    return isChain ? Expression(.optionalChain(whole), whole.tokens) : whole
  }

  private mutating func postfixes(of base: Expression, isChain: inout Bool) throws(ParseError) -> Expression {
    var expression = base
    if case .statement = base.form { return base }
    while true {
      let form: Expression.Form
      switch kind {
      case .dot: form = .member(expression, try memberName())
      case .openParen where isOnSameLine: form = .call(expression, try arguments(in: .openParen) + trailingClosures())
      case .openBracket where isOnSameLine:
        form = .subscript(expression, try arguments(in: .openBracket) + trailingClosures())
      case .openBrace where isAtTrailingClosure && !expression.isLiteral:
        form = .call(expression, try trailingClosures())
      case .operator where isLeftBound && (has("?") || has("!") || !isRightBound && !has("=")):
        isChain = isChain || has("?")
        form = .postfix(expression, tokens.spelling(at: position))
        position += 1
      case .pound where has("#if") && kind(at: tokens.endOfDirective(at: position)) == .dot:
        guard let branch = try activeBranch() else {
          expression = Expression(.postfix(expression, "#if"), base.tokens.lowerBound..<position)
          continue
        }
        var inner = self
        inner.position = branch.lowerBound
        inner.limit = branch.upperBound
        try inner.descend()
        expression = try inner.postfixes(of: expression, isChain: &isChain)
        guard inner.position >= inner.limit else { throw inner.failure }
        depth = inner.depth
        continue
      default: return expression
      }
      try descend()
      expression = Expression(form, base.tokens.lowerBound..<position)
    }
  }

  private mutating func memberName() throws(ParseError) -> String {
    position += 1
    guard kind == .identifier || kind == .number else { throw failure }
    position += 1
    let name = tokens.spelling(at: position - 1)
    skipNameSuffixes()
    return name
  }

  /// Generic arguments, and the labels of `init(red:green:)`.
  private mutating func skipNameSuffixes() {
    if kind == .operator, isLeftBound, let end = tokens.end(ofGenericsAt: position), end <= limit,
      end == limit || tokens[end].followsSpace || kind(at: end) != .identifier && kind(at: end) != .number
    {
      position = end
    }
    guard kind == .openParen, isOnSameLine, case let inside = tokens.inside(groupAt: position), !inside.isEmpty,
      inside.count.isMultiple(of: 2),
      inside.allSatisfy({ tokens[$0].kind == (($0 - inside.lowerBound).isMultiple(of: 2) ? .identifier : .colon) })
    else { return }
    skipGroup()
  }

  private mutating func primary() throws(ParseError) -> Expression {
    let start = position
    return Expression(try primaryForm(), start..<position)
  }

  private mutating func primaryForm() throws(ParseError) -> Expression.Form {
    switch kind {
    case .identifier: return try word()
    case .dot: return .implicitMember(try memberName())
    case .number:
      let digits = tokens.spelling(at: position).filter { $0 != "_" }
      position += 1
      let marks = digits.hasPrefix("0x") ? "pP" : ".eE"
      return digits.contains(where: marks.contains) ? .real(digits) : .integer(digits)
    case .stringStart: return try string()
    case .openParen: return .tuple(try arguments(in: .openParen))
    case .openBracket: return try collection()
    case .openBrace: return .closure(try closure())
    case .pound where !tokens.isDirective(at: position):
      let name = String(tokens.spelling(at: position).dropFirst())
      position += 1
      skipGenerics()
      return .macro(
        name, (kind == .openParen && isOnSameLine ? try arguments(in: .openParen) : []) + (try trailingClosures()))
    case .regex:
      position += 1
      return .opaque
    case .operator where has("\\") || has("\\."):
      position += 1
      while position < limit,
        kind == .dot
          || isLeftBound && (kind == .identifier || kind == .number || kind == .openBracket || has("?") || has("!"))
      {
        skipGroup()
        if kind == .operator, isLeftBound { skipGenerics() }
      }
      return .opaque
    default: throw failure
    }
  }

  private mutating func word() throws(ParseError) -> Expression.Form {
    switch keyword {
    case "if", "switch": return .statement(try statement())
    case "true", "false": return .bool(try name() == "true")
    case "nil":
      position += 1
      return .nil
    case "let", "var":
      position += 1
      try descend()
      return .binding(try expression(bindingAt: Self.ternary + 1))
    case _
    where has("is")
      || has("any") && kind(at: position + 1) == .identifier && !tokens[position + 1].startsLine && !has("as", ahead: 1)
        && !has("is", ahead: 1) && !has("else", ahead: 1):
      position += 1
      _ = try type()
      return .opaque
    case "else", "case", "default", "in", "where", "return", "guard", "for", "while", "func", "catch": throw failure
    default:
      let name = try name()
      skipNameSuffixes()
      return .name(name)
    }
  }

  private mutating func string() throws(ParseError) -> Expression.Form {
    guard let texts = tokens.stringLiteral(at: position)?.segments else { throw failure }
    let interpolations = try group(.stringStart) { parser throws(ParseError) in
      var found: [[Argument]] = []
      while parser.position < parser.limit {
        if parser.kind == .interpolationStart {
          found.append(try parser.arguments(in: .interpolationStart))
        } else {
          parser.position += 1
        }
      }
      return found
    }
    return .string(texts: texts, interpolations: interpolations)
  }

  private mutating func collection() throws(ParseError) -> Expression.Form {
    if tokens.kind(at: position + 1) == .colon {
      skipGroup()
      return .dictionary([])
    }
    let items = try list(.openBracket) { parser throws(ParseError) -> (Expression, Expression?) in
      let first = try parser.expressionOrType()
      return (first, parser.take(":") ? try parser.expressionOrType() : nil)
    }
    let pairs = items.compactMap { key, value in value.map { (key: key, value: $0) } }
    guard pairs.isEmpty || pairs.count == items.count else { throw failure }
    return pairs.isEmpty ? .array(items.map(\.0)) : .dictionary(pairs)
  }

  /// `[() -> Void]()` holds a type where a value could stand.
  private mutating func expressionOrType() throws(ParseError) -> Expression {
    let start = position
    guard
      kind == .attribute
        || kind == .openParen
          && (tokens.has("async", at: tokens.end(ofGroupAt: position))
            || tokens.has("throws", at: tokens.end(ofGroupAt: position)))
    else { return try expression() }
    _ = try type()
    return Expression(.opaque, start..<position)
  }

  private mutating func arguments(in opener: SourceToken.Kind) throws(ParseError) -> [Argument] {
    try list(opener) { parser throws(ParseError) in
      var label: String?
      if parser.kind == .identifier, parser.kind(at: parser.position + 1) == .colon {
        label = try parser.name()
        parser.position += 1
      }
      return Argument(label: label == "_" ? nil : label, value: try parser.expressionOrType())
    }
  }

  private var isAtTrailingClosure: Bool {
    guard kind == .openBrace, !has("didSet", ahead: 1), !has("willSet", ahead: 1) else { return false }
    guard isInCondition else { return true }
    // Swift forgives one in a condition when what follows it shows that it is not the body.
    let next = tokens.end(ofGroupAt: position)
    guard let following = kind(at: next), !tokens[position + 1].startsLine else { return false }
    return following == .openBrace || following == .comma || tokens.has("where", at: next)
      || !tokens[next].startsLine && [.dot, .operator, .openParen, .openBracket].contains(following)
  }

  private mutating func trailingClosures() throws(ParseError) -> [Argument] {
    guard isAtTrailingClosure else { return [] }
    var closures = [Argument(label: nil, value: try primary())]
    closures[0].isTrailing = true
    while kind == .identifier, kind(at: position + 1) == .colon, kind(at: position + 2) == .openBrace, !has("default") {
      let label = try name()
      position += 1
      closures.append(Argument(label: label, value: try primary()))
    }
    return closures
  }
}

extension Expression {
  fileprivate var isLiteral: Bool {
    switch form {
    case .integer, .real, .string, .bool, .nil: true
    default: false
    }
  }
}

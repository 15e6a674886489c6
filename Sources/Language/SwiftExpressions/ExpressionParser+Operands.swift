import SwiftOutline

// These read operands: a primary expression, such as a name or a literal, with the members and calls that follow it.
extension ExpressionParser {
  mutating func postfixed() throws(ParseError) -> Expression {
    var isChain = false
    let whole = try postfixes(of: try primary(), isChain: &isChain)
    return isChain ? Expression(.optionalChain(whole), whole.tokens) : whole
  }

  /// Reads all that follows `base`. Sets `isChain` if it meets the `?` of an optional chain.
  private mutating func postfixes(of base: Expression, isChain: inout Bool) throws(ParseError) -> Expression {
    var expression = base
    if case .statement = base.form { return base }
    while true {
      let form: Expression.Form
      var suffix = Expression.NameSuffix()
      switch kind {
      case .dot:
        form = .member(expression, try memberName())
        suffix = try nameSuffix()
      case .openParen where isOnSameLine: form = .call(expression, try arguments(in: .openParen) + trailingClosures())
      case .openBracket where isOnSameLine:
        form = .subscript(expression, try arguments(in: .openBracket) + trailingClosures())
      case .openBrace where isAtTrailingClosure && !expression.isLiteral:
        form = .call(expression, try trailingClosures())
      case .operator where isAtPostfixOperator:
        isChain = isChain || has("?")
        form = .postfix(expression, tokens.spelling(at: position))
        position += 1
      case .pound where has("#if") && kind(at: tokens.endOfDirective(at: position)) == .dot:
        guard let branch = try activeBranch() else {
          expression = Expression(.postfix(expression, "#if"), base.tokens.lowerBound..<position)
          continue
        }
        var inner = try parser(forBranch: branch)
        expression = try inner.postfixes(of: expression, isChain: &isChain)
        guard inner.position >= inner.limit else { throw inner.failure }
        depth = inner.depth
        continue
      default: return expression
      }
      try descend()
      expression = Expression(form, base.tokens.lowerBound..<position, suffix: suffix)
    }
  }

  private var isAtPostfixOperator: Bool {
    guard isLeftBound else { return false }
    return has("?") || has("!") || (!isRightBound && !has("="))
  }

  /// Reads a dot and the name or tuple index after it.
  private mutating func memberName() throws(ParseError) -> String {
    position += 1
    guard kind == .identifier || kind == .number else { throw failure }
    position += 1
    return tokens.spelling(at: position - 1)
  }

  /// Reads generic arguments, and the labels of a name such as `init(red:green:)`.
  private mutating func nameSuffix() throws(ParseError) -> Expression.NameSuffix {
    var suffix = Expression.NameSuffix()
    if let end = endOfGenericArguments {
      var ahead = self
      suffix.genericArguments = (try? ahead.genericArguments()) ?? [.other]
      position = end
    }
    if isAtArgumentLabels {
      suffix.labels = tokens.identifiers(in: tokens.inside(groupAt: position)).map {
        tokens.has("_", at: $0) ? nil : tokens.spelling(at: $0)
      }
      skipGroup()
    }
    return suffix
  }

  /// In `a<b>c` the operand that touches the `>` shows that these are comparisons, and not generic arguments.
  private var endOfGenericArguments: Int? {
    guard kind == .operator, isLeftBound, let end = tokens.end(ofGenericsAt: position), end <= limit else { return nil }
    let precedesOperand = kind(at: end) == .identifier || kind(at: end) == .number
    return precedesOperand && !tokens[end].followsSpace ? nil : end
  }

  /// Whether the parentheses here hold only names, each followed by a colon.
  private var isAtArgumentLabels: Bool {
    guard kind == .openParen, isOnSameLine else { return false }
    let inside = tokens.inside(groupAt: position)
    guard !inside.isEmpty, inside.count.isMultiple(of: 2) else { return false }
    return stride(from: inside.lowerBound, to: inside.upperBound, by: 2).allSatisfy {
      tokens[$0].kind == .identifier && tokens[$0 + 1].kind == .colon
    }
  }

  private mutating func primary() throws(ParseError) -> Expression {
    let start = position
    let form = try primaryForm()
    switch form {
    case .name, .implicitMember:
      let suffix = try nameSuffix()
      // The lexer takes the `>?` of `Box<Int>?.none` for one operator.
      if case .name(let name) = form, !suffix.genericArguments.isEmpty, tokens.spelling(at: position - 1).hasSuffix("?")
      {
        return Expression(.type(.optional(TypeName(name, arguments: suffix.genericArguments))), start..<position)
      }
      return Expression(form, start..<position, suffix: suffix)
    default: return Expression(form, start..<position)
    }
  }

  private mutating func primaryForm() throws(ParseError) -> Expression.Form {
    switch kind {
    case .identifier: return try word()
    case .dot: return .implicitMember(try memberName())
    case .number: return number()
    case .stringStart: return try string()
    case .openParen: return .tuple(try arguments(in: .openParen))
    case .openBracket: return try collection()
    case .openBrace: return .closure(try closure())
    case .pound where !tokens.isDirective(at: position): return try macro()
    case .regex: return regex()
    case .operator where has("\\") || has("\\."): return try keyPath()
    default: throw failure
    }
  }

  private mutating func number() -> Expression.Form {
    let digits = tokens.spelling(at: position).filter { $0 != "_" }
    position += 1
    let marksOfReal = digits.hasPrefix("0x") ? "pP" : ".eE"
    return digits.contains(where: marksOfReal.contains) ? .real(digits) : .integer(digits)
  }

  private mutating func macro() throws(ParseError) -> Expression.Form {
    let name = String(tokens.spelling(at: position).dropFirst())
    position += 1
    _ = try genericArguments()
    let inParentheses = kind == .openParen && isOnSameLine ? try arguments(in: .openParen) : []
    return .macro(name, inParentheses + (try trailingClosures()))
  }

  private mutating func regex() -> Expression.Form {
    let text = tokens.spelling(at: position)
    position += 1
    let delimiter = text.prefix { $0 == "#" }.count + 1
    let pattern = String(text.dropFirst(delimiter).dropLast(delimiter))
    // A literal of several lines ignores blanks and comments.
    return .regex(pattern.contains("\n") ? "(?x)" + pattern : pattern)
  }

  private mutating func keyPath() throws(ParseError) -> Expression.Form {
    let start = position
    var followsDot = has("\\.")
    position += 1
    var root: TypeName?
    if !followsDot, kind == .identifier {
      root = TypeName(try name(), arguments: try genericArguments())
    } else if !followsDot, kind == .openBracket || kind == .openParen {
      root = try ExpressionParser.type(position..<tokens.end(ofGroupAt: position), of: tokens)
      skipGroup()
    }
    var path = Expression(.name(Expression.keyPathRoot), start..<position)
    var isChain = false
    while position < limit {
      let form: Expression.Form
      if kind == .dot {
        position += 1
        followsDot = true
        continue
      } else if followsDot, kind == .identifier || kind == .number {
        form = .member(path, tokens.spelling(at: position))
        position += 1
      } else if kind == .openBracket, isLeftBound {
        form = .subscript(path, try arguments(in: .openBracket))
      } else if has("?") || has("!"), isLeftBound {
        isChain = isChain || has("?")
        form = .postfix(path, tokens.spelling(at: position))
        position += 1
      } else {
        break
      }
      followsDot = false
      try descend()
      path = Expression(form, start..<position)
    }
    return .keyPath(root: root, path: isChain ? Expression(.optionalChain(path), path.tokens) : path)
  }

  /// Whether the pattern `is T` or the type `any P` starts here. `any` can also be a name, as in `any as? Int`.
  private var isAtTypeKeyword: Bool {
    if has("is") { return true }
    guard has("any"), isFollowedByName else { return false }
    return !has("as", ahead: 1) && !has("is", ahead: 1) && !has("else", ahead: 1)
  }

  /// Reads an operand that starts with a keyword or a name.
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
      return .binding(try expression(bindingAt: Precedence.ternary + 1))
    case _ where isAtTypeKeyword:
      return take("is") ? .isPattern(try type()) : .type(try type())
    case "else", "case", "default", "in", "where", "return", "guard", "for", "while", "func", "catch": throw failure
    default:
      let name = try name()
      shorthands?.note(name)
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
    let items = try list(.openBracket) { parser throws(ParseError) -> (first: Expression, afterColon: Expression?) in
      let first = try parser.expressionOrType()
      return (first, parser.take(":") ? try parser.expressionOrType() : nil)
    }
    let pairs = items.compactMap { key, value in value.map { (key: key, value: $0) } }
    guard pairs.isEmpty || pairs.count == items.count else { throw failure }
    return pairs.isEmpty ? .array(items.map(\.first)) : .dictionary(pairs)
  }

  /// Reads an expression, or a function type where a value could stand, as in `[() async -> Void]()`.
  private mutating func expressionOrType() throws(ParseError) -> Expression {
    guard isAtFunctionType else { return try expression() }
    let start = position
    return Expression(.type(try type()), start..<position)
  }

  private var isAtFunctionType: Bool {
    guard kind == .openParen else { return kind == .attribute }
    let next = tokens.end(ofGroupAt: position)
    return tokens.has("async", at: next) || tokens.has("throws", at: next) || tokens.has("->", at: next)
  }

  mutating func arguments(in opener: SourceToken.Kind) throws(ParseError) -> [Argument] {
    try list(opener) { parser throws(ParseError) in
      var label: String?
      if parser.isAtLabel {
        label = try parser.name()
        parser.position += 1
      }
      return Argument(label: label == "_" ? nil : label, value: try parser.expressionOrType())
    }
  }

  private var isAtTrailingClosure: Bool {
    guard kind == .openBrace, !has("didSet", ahead: 1), !has("willSet", ahead: 1) else { return false }
    guard isInCondition else { return true }
    // Swift forgives a trailing closure in a condition when what follows it shows that it is not the body.
    let next = tokens.end(ofGroupAt: position)
    guard let following = kind(at: next), !tokens[position + 1].startsLine else { return false }
    switch following {
    case .openBrace, .comma: return true
    case .dot, .operator, .openParen, .openBracket: return !tokens[next].startsLine
    default: return tokens.has("where", at: next)
    }
  }

  private mutating func trailingClosures() throws(ParseError) -> [Argument] {
    guard isAtTrailingClosure else { return [] }
    var closures = [Argument(label: nil, value: try primary())]
    closures[0].isTrailing = true
    while isAtLabel, kind(at: position + 2) == .openBrace, !has("default") {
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

import SwiftOutline

// These read operators, by precedence climbing.
extension ExpressionParser {
  /// Whether a keyword of parameter packs or of ownership is here, as in `repeat f(each x)` or `consume x`. Each of these
  /// words can also be a name.
  private var isAtOperandKeyword: Bool {
    guard has("repeat") || has("each") || has("consume") || has("copy") || has("unsafe"), isFollowedByName else {
      return false
    }
    return !["in", "is", "as", "else", "where"].contains(tokens.spelling(at: position + 1))
  }

  /// Whether `try` or `await` is here. In `await.value` the word is a name.
  private var isAtEffect: Bool {
    if has("try") { return true }
    return has("await") && (kind(at: position + 1) != .dot || tokens[position + 1].followsSpace)
  }

  /// Reads an expression, up to the first binary operator whose precedence is below `least`.
  mutating func expression(bindingAt least: Int = Precedence.assignment) throws(ParseError) -> Expression {
    let start = position
    let outerDepth = depth
    defer { depth = outerDepth }
    try descend()
    if isAtEffect {
      let word = try name() + takeOptionalMark()
      return Expression(.effect(word, try expression(bindingAt: min(least, Precedence.ternary))), start..<position)
    }
    if isAtOperandKeyword { return Expression(.effect(try name(), try expression(bindingAt: least)), start..<position) }
    var left = try prefixed()
    while let sign = binaryOperator {
      let precedence = operators.precedence(of: sign)
      guard precedence.level >= least else { break }
      try descend()
      position += 1
      left = Expression(try operation(left, sign, precedence), start..<position)
    }
    return left
  }

  /// Takes the `?` or `!` of `try?` or `as!`. Returns an empty string if there is none.
  private mutating func takeOptionalMark() -> String {
    guard has("?") || has("!"), isLeftBound else { return "" }
    position += 1
    return tokens.spelling(at: position - 1)
  }

  /// Reads what follows a binary operator.
  private mutating func operation(_ left: Expression, _ sign: String, _ precedence: Precedence) throws(ParseError)
    -> Expression.Form
  {
    let level = precedence.level
    switch sign {
    case "?":
      let wasInCondition = isInCondition
      isInCondition = false
      let chosen = try expression()
      isInCondition = wasInCondition
      try expect(":")
      return .ternary(left, chosen, try expression(bindingAt: level))
    case "as", "is":
      let mark = takeOptionalMark()
      return .cast(left, sign + mark, try type())
    default:
      return .binary(left, sign, try expression(bindingAt: precedence.groupsRight ? level : level + 1))
    }
  }

  /// The binary operator here, if any. An operator is binary when it has space on both sides, or on neither.
  private var binaryOperator: String? {
    if has("as") || has("is") { return tokens.spelling(at: position) }
    guard kind == .operator, position + 1 < limit else { return nil }
    let isTernary = has("?") && !isLeftBound
    let isBinary = has("=") || isTernary || isLeftBound == isRightBound
    return isBinary ? tokens.spelling(at: position) : nil
  }

  /// Whether the token here touches the one before it.
  var isLeftBound: Bool { !tokens[position].followsSpace }

  /// Whether the operator here touches an operand after it.
  var isRightBound: Bool {
    guard let next = kind(at: position + 1), !tokens[position + 1].followsSpace else { return false }
    return ![.comma, .colon, .semicolon].contains(next) && !(next == .dot && isLeftBound)
  }

  private mutating func prefixed() throws(ParseError) -> Expression {
    let start = position
    guard kind == .operator, !has("\\"), !has("\\.") else { return try postfixed() }
    let sign = tokens.spelling(at: position)
    position += 1
    // An operator with no operand is passed as a function, as in `reduce(0, +)`.
    guard position < limit, kind != .comma else { return Expression(.operatorName(sign), start..<position) }
    try descend()
    return Expression(.prefix(sign, try prefixed()), start..<position)
  }
}

import SwiftOutline

extension ExpressionParser {
  /// The standard library's. Any other operator binds just tighter than `?:`.
  private static let precedences: [String: Int] = {
    let groups = [
      "= += -= *= /= %= <<= >>= &= |= ^= &+= &-= &*= &<<= &>>=", "?", "", "||", "&&", "< <= > >= == != === !== ~=",
      "??",
      "is as", "..< ...", "+ - &+ &- | ^", "* / % &* &", "<< >> &<< &>>",
    ]
    return Dictionary(
      uniqueKeysWithValues: groups.enumerated().flatMap { level, signs in
        signs.split(separator: " ").map { (String($0), level) }
      })
  }()
  static let (assignment, ternary, custom, coalescing) = (0, 1, 2, 6)

  /// `repeat f(each x)`. Both words can also be names.
  private var isAtPack: Bool {
    (has("repeat") || has("each")) && kind(at: position + 1) == .identifier && !tokens[position + 1].startsLine
      && !["in", "is", "as", "else", "where"].contains(tokens.spelling(at: position + 1))
  }

  /// Takes the operators that bind at least so tightly.
  mutating func expression(bindingAt least: Int = 0) throws(ParseError) -> Expression {
    let start = position
    let outerDepth = depth
    defer { depth = outerDepth }
    try descend()
    if has("try") || has("await") && (kind(at: position + 1) != .dot || tokens[position + 1].followsSpace) {
      var word = try name()
      if has("?") || has("!"), !tokens[position].followsSpace {
        word += tokens.spelling(at: position)
        position += 1
      }
      return Expression(.effect(word, try expression(bindingAt: min(least, Self.ternary))), start..<position)
    }
    if isAtPack { return Expression(.effect(try name(), try expression(bindingAt: least)), start..<position) }
    var left = try prefixed()
    while let sign = binaryOperator {
      let level = Self.precedences[sign] ?? Self.custom
      guard level >= least else { break }
      try descend()
      position += 1
      left = Expression(try operation(left, sign, level: level), start..<position)
    }
    return left
  }

  private mutating func operation(_ left: Expression, _ sign: String, level: Int) throws(ParseError) -> Expression.Form
  {
    switch sign {
    case "?":
      let wasInCondition = isInCondition
      isInCondition = false
      let chosen = try expression()
      isInCondition = wasInCondition
      try expect(":")
      return .ternary(left, chosen, try expression(bindingAt: level))
    case "as", "is":
      let mark = (has("?") || has("!")) && !tokens[position].followsSpace ? tokens.spelling(at: position) : ""
      position += mark.utf8.count
      return .cast(left, sign + mark, try type())
    default:
      let groupsRight = level == Self.assignment || level == Self.coalescing
      return .binary(left, sign, try expression(bindingAt: groupsRight ? level : level + 1))
    }
  }

  /// An operator is binary when it has space on both sides, or on neither.
  private var binaryOperator: String? {
    if has("as") || has("is") { return tokens.spelling(at: position) }
    guard kind == .operator, position + 1 < limit else { return nil }
    return has("=") || has("?") && tokens[position].followsSpace || isLeftBound == isRightBound
      ? tokens.spelling(at: position) : nil
  }

  var isLeftBound: Bool { !tokens[position].followsSpace }

  var isRightBound: Bool {
    guard let next = kind(at: position + 1), !tokens[position + 1].followsSpace else { return false }
    return ![.comma, .colon, .semicolon].contains(next) && !(next == .dot && isLeftBound)
  }

  private mutating func prefixed() throws(ParseError) -> Expression {
    let start = position
    guard kind == .operator, !has("\\") else { return try postfixed() }
    let sign = tokens.spelling(at: position)
    position += 1
    guard position < limit, kind != .comma else { return Expression(.opaque, start..<position) }
    try descend()
    return Expression(.prefix(sign, try prefixed()), start..<position)
  }
}

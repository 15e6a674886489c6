import SwiftOutline

/// The error for tokens that cannot be read as Swift.
package struct ParseError: Error, Sendable {
  /// The token at which reading stopped.
  package let position: Int
}

/// Reads the expressions and statements of one declaration, when they are asked for. Each `#if` is settled as it is
/// read, for iOS.
package struct ExpressionParser {
  /// Parsing, evaluating and freeing a tree all recurse on its depth, to which each link of a chain adds one.
  private static let deepest = 200

  let tokens: SourceTokens
  var position: Int
  /// The index just past the last token of the innermost group.
  var limit: Int
  /// Whether this is the head of an `if` or a loop, where a brace opens the body and not a trailing closure.
  var isInCondition = false
  var depth = 0
  /// Whether an `#if` that depends on the build is also settled, as a debug build would have it.
  var isForPreview: Bool
  /// How many characters of the operator here have been read as part of a type.
  var takenOfOperator = 0
  /// This is nil outside closures.
  var shorthands: ShorthandCount?
  let operators: OperatorTable

  init(
    _ tokens: SourceTokens, _ range: Range<Int>, operators: OperatorTable = OperatorTable(), isForPreview: Bool = false
  ) {
    self.isForPreview = isForPreview
    self.operators = operators
    self.tokens = tokens
    position = range.lowerBound
    limit = range.upperBound
  }

  package static func expression(
    _ range: Range<Int>, of tokens: SourceTokens, operators: OperatorTable = OperatorTable(), isForPreview: Bool = false
  ) throws(ParseError) -> Expression {
    var parser = ExpressionParser(tokens, range, operators: operators, isForPreview: isForPreview)
    return try parser.whole { parser throws(ParseError) in try parser.expression() }
  }

  package static func statements(
    _ range: Range<Int>, of tokens: SourceTokens, operators: OperatorTable = OperatorTable(), isForPreview: Bool = false
  ) throws(ParseError) -> [Statement] {
    var parser = ExpressionParser(tokens, range, operators: operators, isForPreview: isForPreview)
    return try parser.whole { parser throws(ParseError) in try parser.statements() }
  }

  /// Reads the arguments in the parentheses that open at a token.
  package static func arguments(at open: Int, of tokens: SourceTokens, operators: OperatorTable) throws(ParseError)
    -> [Argument]
  {
    var parser = ExpressionParser(tokens, open..<tokens.end(ofGroupAt: open), operators: operators)
    return try parser.arguments(in: .openParen)
  }

  package static func type(_ range: Range<Int>, of tokens: SourceTokens) throws(ParseError) -> TypeName {
    var parser = ExpressionParser(tokens, range)
    return try parser.whole { parser throws(ParseError) in try parser.type() }
  }

  /// Reads a function, an initialiser, or a computed variable's getter. If it has no body, or `readsBody` is false,
  /// only the signature is read.
  package static func function(_ declaration: Declaration, of tokens: SourceTokens, readsBody: Bool = true)
    throws(ParseError)
    -> Function
  {
    var function = Function(parameters: [])
    if let open = declaration.parameters {
      var parser = ExpressionParser(tokens, open..<tokens.end(ofGroupAt: open))
      function.parameters = try parser.parameters()
    }
    if let type = declaration.type { function.result = try Self.type(type, of: tokens) }
    guard readsBody, let open = declaration.kind == .variable ? tokens.getter(of: declaration) : declaration.body else {
      return function
    }
    var parser = ExpressionParser(tokens, open..<tokens.end(ofGroupAt: open))
    function.body = try parser.block()
    return function
  }

  var kind: SourceToken.Kind? { kind(at: position) }
  var isOnSameLine: Bool { position < limit && !tokens[position].startsLine }
  var failure: ParseError { ParseError(position: position) }
  /// Whether a name and a colon are here.
  var isAtLabel: Bool { kind == .identifier && kind(at: position + 1) == .colon }
  /// Whether the next token is an identifier on the same line.
  var isFollowedByName: Bool { kind(at: position + 1) == .identifier && !tokens[position + 1].startsLine }

  func kind(at index: Int) -> SourceToken.Kind? { index < limit ? tokens.kind(at: index) : nil }

  func has(_ word: StaticString, ahead: Int = 0) -> Bool {
    position + ahead < limit && tokens.has(word, at: position + ahead)
  }

  /// The identifier here, for comparing with keywords. It is empty for any other token, and for a name in backticks.
  var keyword: String {
    kind == .identifier && tokens[position].firstByte != UInt8(ascii: "`") ? tokens.spelling(at: position) : ""
  }

  mutating func take(_ word: StaticString) -> Bool {
    guard has(word) else { return false }
    position += 1
    return true
  }

  mutating func expect(_ word: StaticString) throws(ParseError) { guard take(word) else { throw failure } }

  mutating func name() throws(ParseError) -> String {
    guard kind == .identifier else { throw failure }
    position += 1
    return tokens.spelling(at: position - 1)
  }

  /// Steps over one token, or over the whole group that it opens.
  mutating func skipGroup() { position = min(limit, tokens.end(ofGroupAt: position)) }

  mutating func skipToBrace() {
    while position < limit, kind != .openBrace { skipGroup() }
  }

  /// Counts one more level of the tree, and throws past the limit.
  mutating func descend() throws(ParseError) {
    depth += 1
    guard depth <= Self.deepest else { throw failure }
  }

  /// Reads all that lies inside the brackets here.
  mutating func group<Result>(_ opener: SourceToken.Kind, _ read: (inout ExpressionParser) throws(ParseError) -> Result)
    throws(ParseError) -> Result
  {
    guard kind == opener, tokens[position].isClosed else { throw failure }
    var inner = ExpressionParser(
      tokens, tokens.inside(groupAt: position), operators: operators, isForPreview: isForPreview)
    inner.depth = depth
    inner.shorthands = shorthands
    try inner.descend()
    let result = try inner.whole(read)
    skipGroup()
    return result
  }

  /// Reads the items in the brackets here, which have commas between them.
  mutating func list<Item>(_ opener: SourceToken.Kind, _ read: (inout ExpressionParser) throws(ParseError) -> Item)
    throws(ParseError)
    -> [Item]
  {
    try group(opener) { parser throws(ParseError) in
      var items: [Item] = []
      while parser.position < parser.limit {
        items.append(try read(&parser))
        guard parser.take(",") else { break }
      }
      return items
    }
  }

  /// Calls `read`, and throws if it leaves any token before the limit unread.
  mutating func whole<Result>(_ read: (inout ExpressionParser) throws(ParseError) -> Result) throws(ParseError)
    -> Result
  {
    let result = try read(&self)
    guard position >= limit else { throw failure }
    return result
  }
}

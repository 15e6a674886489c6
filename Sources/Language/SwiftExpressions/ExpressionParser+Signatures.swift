import SwiftOutline

// These read parameters and closures.
extension ExpressionParser {
  mutating func skipEffects() {
    while take("async") || take("rethrows") || take("throws") {
      if kind == .openParen, isLeftBound { skipGroup() }
    }
  }

  /// Reads the parameters of a function, or those of a closure, which may lack types.
  mutating func parameters() throws(ParseError) -> [Function.Parameter] {
    try list(.openParen) { parser throws(ParseError) in
      parser.skipAttributes()
      let label = try parser.name()
      let name = parser.kind == .identifier ? try parser.name() : label
      var parameter = Function.Parameter(label: label == "_" ? nil : label, name: name)
      guard parser.take(":") else { return parameter }
      parameter.isInout = parser.has("inout")
      // Up to two other attributes or specifiers may come first, as in `@escaping @Sendable @autoclosure`.
      parameter.isAutoclosure = (0...2).contains { parser.has("@autoclosure", ahead: $0) }
      parameter.type = try parser.type()
      parameter.isVariadic = parser.take("...") || parser.tokens.spelling(at: parser.position - 1).hasSuffix("...")
      if parser.take("=") { parameter.defaultValue = try parser.expression() }
      return parameter
    }
  }

  mutating func closure() throws(ParseError) -> Function {
    try group(.openBrace) { parser throws(ParseError) in
      var ahead = parser
      let signature = try? ahead.closureSignature()
      if signature != nil { parser = ahead }
      var function = signature ?? Function()
      function.body = try parser.statements()
      return function
    }
  }

  /// Reads up to and including `in`. Throws if the closure has no signature.
  private mutating func closureSignature() throws(ParseError) -> Function {
    var function = Function()
    skipAttributes()
    if kind == .openBracket {
      function.captures = copiedNames(inCaptureList: tokens.inside(groupAt: position))
      skipGroup()
    }
    if kind == .openParen {
      // Only what is followed by `in` is worth reading, or each level of a nest would be read twice.
      let next = tokens.end(ofGroupAt: position)
      guard ["in", "->", "async", "throws"].contains(tokens.spelling(at: next)) else { throw failure }
      function.parameters = try parameters()
    } else if kind == .identifier, !has("in"), !has("for") {
      function.parameters = []
      repeat { function.parameters?.append(Function.Parameter(label: nil, name: try name())) } while take(",")
    }
    skipEffects()
    if take("->") { function.result = try type() }
    try expect("in")
    return function
  }

  /// Returns the names that a capture list copies, or nil if it does more than copy them, as `[x = y]` does.
  private func copiedNames(inCaptureList list: Range<Int>) -> [String]? {
    let names = tokens.identifiers(in: list).map(tokens.spelling).filter { !["self", "weak", "unowned"].contains($0) }
    let isPlain = list.allSatisfy {
      tokens[$0].kind == .comma || (tokens[$0].kind == .identifier && !tokens.has("weak", at: $0))
    }
    return isPlain || names.isEmpty ? names : nil
  }
}

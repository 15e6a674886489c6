import PlainText
import SwiftOutline

extension ExpressionParser {
  private static let specifiers: Set = [
    "inout", "borrowing", "consuming", "sending", "isolated", "__owned", "__shared", "each", "repeat",
  ]

  mutating func type() throws(ParseError) -> TypeName {
    let outerDepth = depth
    defer { depth = outerDepth }
    try descend()
    while skipAttributes() || takeSpecifier() {}
    var isOpaque = (has("some") || has("any")) && kind(at: position + 1) != .dot
    position += isOpaque ? 1 : 0
    let result = try simpleType()
    while take("&") {
      _ = try simpleType()
      isOpaque = true
    }
    if isOpaque, case .optional = result { return .optional(.other) }
    return isOpaque ? .other : result
  }

  private mutating func takeSpecifier() -> Bool {
    guard kind(at: position + 1) != .dot, position + 1 < limit, Self.specifiers.contains(keyword) else { return false }
    position += 1
    return true
  }

  private mutating func simpleType() throws(ParseError) -> TypeName {
    var result: TypeName
    switch kind {
    case .openBracket:
      result = try group(.openBracket) { parser throws(ParseError) in
        let element = try parser.type()
        return parser.take(":") ? .dictionary(element, try parser.type()) : .array(element)
      }
    case .openParen:
      let items = try list(.openParen) { parser throws(ParseError) in try parser.tupleElement() }
      skipEffects()
      if take("->") { return .function(items.map(\.type), result: try type()) }
      result = items.count == 1 ? items[0].type : .tuple(items.map(\.type), labels: items.map(\.label))
    default:
      var parts: [String] = []
      var argument: TypeName?
      repeat {
        parts.append(try name())
        let open = position
        skipGenerics()
        // A longer one nests, and `>>` is one token.
        argument =
          (3...8).contains(position - open) ? try? ExpressionParser.type(open + 1..<position - 1, of: tokens) : nil
      } while (isOnSameLine || tokens.token(at: position + 1)?.firstByte.isUppercase == true) && take(".")
      result =
        parts.last == "Type" || parts.last == "Protocol"
        ? .other : argument.map { .generic(parts, $0) } ?? .named(parts)
      // The lexer takes `>?` for one operator.
      if tokens[position - 1].kind == .operator, tokens.spelling(at: position - 1).last != ">" {
        result = .optional(result)
      }
    }
    while has("?") || has("!") || kind == .dot, isLeftBound {
      try descend()
      result = kind == .dot ? .other : .optional(result)
      position += kind == .dot ? 2 : 1
    }
    return result
  }

  private mutating func tupleElement() throws(ParseError) -> (label: String?, type: TypeName) {
    var label: String?
    if let colon = [1, 2].first(where: {
      kind(at: position + $0) == .colon && kind(at: position + $0 - 1) == .identifier
    }), kind == .identifier {
      label = tokens.spelling(at: position)
      position += colon + 1
    }
    defer { _ = take("...") }
    return (label, try type())
  }

  mutating func skipEffects() {
    while take("async") || take("rethrows") || take("throws") {
      if kind == .openParen, isLeftBound { skipGroup() }
    }
  }

  /// Of a function, or of a closure, where they may lack types.
  mutating func parameters() throws(ParseError) -> [Function.Parameter] {
    try list(.openParen) { parser throws(ParseError) in
      parser.skipAttributes()
      let label = try parser.name()
      var parameter = Function.Parameter(
        label: label == "_" ? nil : label, name: parser.kind == .identifier ? try parser.name() : label)
      guard parser.take(":") else { return parameter }
      parameter.isInout = parser.has("inout")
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

  private mutating func closureSignature() throws(ParseError) -> Function {
    var function = Function()
    skipAttributes()
    if kind == .openBracket {
      let list = tokens.inside(groupAt: position)
      let names = tokens.identifiers(in: list).map(tokens.spelling).filter {
        !["self", "weak", "unowned"].contains($0)
      }
      let isPlain = list.allSatisfy {
        tokens[$0].kind == .comma || tokens[$0].kind == .identifier && !tokens.has("weak", at: $0)
      }
      function.captures = isPlain || names.isEmpty ? names : nil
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
}

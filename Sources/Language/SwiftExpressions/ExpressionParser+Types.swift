import PlainText
import SwiftOutline

// These read types.
extension ExpressionParser {
  /// A generic argument is read only if it has this many tokens, with its angle brackets. A longer one is likely to
  /// nest, and `>>` is one token.
  private static let simpleGenericLengths = 3...8
  private static let specifiers: Set = [
    "inout", "borrowing", "consuming", "sending", "isolated", "__owned", "__shared", "each", "repeat",
  ]

  mutating func type() throws(ParseError) -> TypeName {
    let outerDepth = depth
    defer { depth = outerDepth }
    try descend()
    while skipAttributes() || takeSpecifier() {}
    var isOpaque = (has("some") || has("any")) && kind(at: position + 1) != .dot
    if isOpaque { position += 1 }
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
      result = try namedType()
    }
    while has("?") || has("!") || kind == .dot, isLeftBound {
      try descend()
      if kind == .dot {
        // This is a metatype, as in `[Int].Type`.
        result = .other
        position += 2
      } else {
        result = .optional(result)
        position += 1
      }
    }
    return result
  }

  /// Reads a dotted name with any generic arguments, such as `SwiftUI.Binding<Bool>`.
  private mutating func namedType() throws(ParseError) -> TypeName {
    var parts: [String] = []
    var argument: TypeName?
    repeat {
      parts.append(try name())
      argument = takeGenericArgument()
    } while takeDotOfType()
    let type: TypeName
    if parts.last == "Type" || parts.last == "Protocol" {
      type = .other
    } else if let argument {
      type = .generic(parts, argument)
    } else {
      type = .named(parts)
    }
    // The lexer takes `>?` for one operator.
    let endsInOptionalMark = tokens[position - 1].kind == .operator && tokens.spelling(at: position - 1).last != ">"
    return endsInOptionalMark ? .optional(type) : type
  }

  /// Steps over any generic arguments, and returns the argument if there is just one and it is simple.
  private mutating func takeGenericArgument() -> TypeName? {
    let open = position
    skipGenerics()
    guard Self.simpleGenericLengths.contains(position - open) else { return nil }
    return try? ExpressionParser.type(open + 1..<position - 1, of: tokens)
  }

  /// A dot that starts a line carries on a type only if a capital follows it.
  private mutating func takeDotOfType() -> Bool {
    guard isOnSameLine || tokens.token(at: position + 1)?.firstByte.isUppercase == true else { return false }
    return take(".")
  }

  /// Reads `Int`, `label: Int` or `_ name: Int`.
  private mutating func tupleElement() throws(ParseError) -> (label: String?, type: TypeName) {
    var label: String?
    let colon = kind(at: position + 1) == .identifier ? position + 2 : position + 1
    if kind == .identifier, kind(at: colon) == .colon {
      label = tokens.spelling(at: position)
      position = colon + 1
    }
    defer { _ = take("...") }
    return (label, try type())
  }
}

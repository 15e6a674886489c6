import SwiftOutline

// These read parameters, accessors and closures.
extension ExpressionParser {
  private static let accessorWords: Set = [
    "get", "set", "willSet", "didSet", "init", "_read", "_modify", "unsafeAddress", "unsafeMutableAddress",
  ]

  mutating func effects() throws(ParseError) -> Function.Effects {
    var effects = Function.Effects()
    while true {
      if take("async") {
        effects.isAsync = true
      } else if take("rethrows") || take("throws") {
        effects.canThrow = true
        if kind == .openParen, isLeftBound {
          effects.thrownType = try group(.openParen) { parser throws(ParseError) in try parser.type() }
        }
      } else {
        return effects
      }
    }
  }

  /// Reads all between a function's name and its body.
  mutating func signature() throws(ParseError) -> Function {
    var function = Function()
    function.generics = try genericParameters()
    function.parameters = try parameters()
    function.effects = try effects()
    if take("->") { function.result = try type() }
    function.generics.requirements += try requirements()
    return function
  }

  /// Reads the parameters of a function, or those of a closure, which may lack types.
  mutating func parameters() throws(ParseError) -> [Function.Parameter] {
    try list(.openParen) { parser throws(ParseError) in
      let attributes = try parser.attributes()
      let label = try parser.name()
      let hasTwoNames = parser.kind == .identifier
      let name = hasTwoNames ? try parser.name() : label
      var parameter = Function.Parameter(label: label == "_" ? nil : label, name: name)
      parameter.attributes = attributes
      parameter.hasTwoNames = hasTwoNames
      if parser.take(":") { try parser.readTypeAndDefault(of: &parameter) }
      return parameter
    }
  }

  /// Reads the associated values of an enum's case, whose labels are optional.
  mutating func associatedValues() throws(ParseError) -> [Function.Parameter] {
    try list(.openParen) { parser throws(ParseError) in
      var label: String?
      let hasTwoNames =
        parser.kind == .identifier && parser.isFollowedByName && parser.kind(at: parser.position + 2) == .colon
      if parser.isAtLabel || hasTwoNames {
        label = try parser.name()
        parser.position += hasTwoNames ? 2 : 1
      }
      var parameter = Function.Parameter(label: label == "_" ? nil : label, name: label ?? "_")
      try parser.readTypeAndDefault(of: &parameter)
      return parameter
    }
  }

  private mutating func readTypeAndDefault(of parameter: inout Function.Parameter) throws(ParseError) {
    parameter.isInout = take("inout")
    // Up to two other attributes or specifiers may come first, as in `@escaping @Sendable @autoclosure`.
    parameter.isAutoclosure = (0...2).contains { has("@autoclosure", ahead: $0) }
    parameter.type = try type()
    parameter.isVariadic = take("...")
    if take("=") { parameter.defaultValue = try expression() }
  }

  /// Reads the braces after a variable or a subscript. Braces that hold only statements are a getter.
  mutating func accessors() throws(ParseError) -> [AccessorBlock] {
    var ahead = self
    let listed = try? ahead.list(ofAccessorsIn: .openBrace)
    let getter = AccessorBlock(kind: .get, body: position)
    guard kind == .openBrace else { throw failure }
    skipGroup()
    guard let listed, !listed.isEmpty else { return [getter] }
    return listed
  }

  private mutating func list(ofAccessorsIn opener: SourceToken.Kind) throws(ParseError) -> [AccessorBlock] {
    try group(opener) { parser throws(ParseError) in
      var found: [AccessorBlock] = []
      while parser.position < parser.limit { found.append(try parser.accessor()) }
      // A getter may be the one statement `set(value)` or `get(key)`.
      guard found.allSatisfy({ $0.body != nil || $0.parameter == nil }) else { throw parser.failure }
      return found
    }
  }

  private mutating func accessor() throws(ParseError) -> AccessorBlock {
    _ = try attributes()
    var isMutating: Bool?
    if take("mutating") { isMutating = true }
    if take("nonmutating") { isMutating = false }
    guard Self.accessorWords.contains(keyword) else { throw failure }
    var block = AccessorBlock(kind: AccessorBlock.Kind(rawValue: try name()) ?? .other, isMutating: isMutating)
    if kind == .openParen { block.parameter = try group(.openParen) { parser throws(ParseError) in try parser.name() } }
    block.effects = try effects()
    if kind == .openBrace {
      block.body = position
      skipGroup()
    }
    _ = take(";")
    return block
  }

  mutating func closure() throws(ParseError) -> Function {
    try group(.openBrace) { parser throws(ParseError) in
      let shorthands = ShorthandCount()
      parser.shorthands = shorthands
      var ahead = parser
      let signature = try? ahead.closureSignature()
      if signature != nil { parser = ahead }
      var function = signature ?? Function()
      function.body = try parser.statements()
      function.shorthandCount = shorthands.count
      return function
    }
  }

  /// Reads up to and including `in`. Throws if the closure has no signature.
  private mutating func closureSignature() throws(ParseError) -> Function {
    var function = Function()
    function.attributes = try attributes()
    var captureList: ExpressionParser?
    if kind == .openBracket {
      captureList = self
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
    function.effects = try effects()
    if take("->") { function.result = try type() }
    try expect("in")
    function.captures = try captureList?.list(.openBracket) { parser throws(ParseError) in try parser.capture() } ?? []
    return function
  }

  private mutating func capture() throws(ParseError) -> Function.Capture {
    var ownership = Ownership.strong
    if has("weak") || has("unowned"), isFollowedByName || kind(at: position + 1) == .openParen {
      ownership = has("weak") ? .weak : .unowned
      position += 1
      if kind == .openParen { skipGroup() }
    }
    let start = position
    let name = try name()
    let value = take("=") ? try expression() : Expression(.name(name), start..<position)
    return Function.Capture(name: name, value: value, ownership: ownership)
  }
}

/// Counts the `$0`, `$1` and so on of one closure. It is a class because the parsers of inner groups share it.
final class ShorthandCount {
  /// No closure has more parameters, and the bound keeps `$999999999` from making that many.
  private static let most = 32

  private(set) var count = 0

  func note(_ name: String) {
    guard name.hasPrefix("$"), let number = Int(name.dropFirst()), number < Self.most else { return }
    count = max(count, number + 1)
  }
}

import SwiftOutline

extension ExpressionParser {
  private static let modifiers: Set = [
    "lazy", "weak", "unowned", "async", "static", "final", "private", "fileprivate", "nonisolated", "indirect",
  ]
  private static let typeKeywords: Set = ["struct", "class", "enum", "actor", "protocol", "extension"]

  mutating func block() throws(ParseError) -> [Statement] {
    try group(.openBrace) { parser throws(ParseError) in try parser.statements() }
  }

  /// Up to the end of the group, or the next case of a `switch`.
  mutating func statements() throws(ParseError) -> [Statement] {
    var found: [Statement] = []
    while position < limit, !isAtCase {
      let start = position
      if take(";") { continue }
      guard has("#if") else {
        found.append(try statement())
        continue
      }
      var preview = self
      preview.isForPreview = true
      if let active = try readActiveBranch({ parser throws(ParseError) in try parser.statements() }) {
        found += active
      } else {
        let body = try? preview.readActiveBranch { parser throws(ParseError) in try parser.statements() }
        found.append(Statement(body.map(Statement.Form.conditional) ?? .opaque, start..<position))
      }
    }
    return found
  }

  var isAtCase: Bool {
    var next = position
    while next < limit, tokens.has("#if", at: next) { next = tokens.endOfDirective(at: next) }
    return next < limit
      && (tokens.has("case", at: next) || tokens.has("default", at: next) || tokens.has("@unknown", at: next))
  }

  mutating func statement() throws(ParseError) -> Statement {
    let outerDepth = depth
    defer { depth = outerDepth }
    try descend()
    // A label matters only to a jump that names it, and that is opaque.
    if kind == .identifier, kind(at: position + 1) == .colon { position += 2 }
    let start = position
    let form: Statement.Form =
      if let form = try declaration() { form } else if let form = try controlFlow() { form } else {
        .expression(try expression())
      }
    return Statement(form, start..<position)
  }

  private mutating func declaration() throws(ParseError) -> Statement.Form? {
    var ahead = self
    var isManaged = ahead.skipAttributes()
    while Self.modifiers.contains(ahead.keyword),
      ahead.kind(at: ahead.position + 1) == .identifier || ahead.has("unsafe", ahead: 2)
    {
      ahead.position += 1
      if ahead.kind == .openParen { ahead.skipGroup() }
      isManaged = true
    }
    let word = ahead.keyword
    let isType =
      Self.typeKeywords.contains(word) && ahead.kind(at: ahead.position + 1) == .identifier
      && !tokens[ahead.position + 1].startsLine
    guard isType || ["let", "var", "func", "typealias"].contains(word) else { return nil }
    position = ahead.position + 1
    switch word {
    case "let", "var":
      var bindings: [Statement.Binding] = []
      repeat {
        var binding = try binding()
        binding.isManaged = isManaged || kind == .openBrace
        if kind == .openBrace { skipGroup() }
        bindings.append(binding)
      } while take(",")
      // In `let red, green: Int` the type is that of both.
      for index in bindings.indices.dropLast().reversed()
      where bindings[index].type == nil && bindings[index].value == nil {
        bindings[index].type = bindings[index + 1].type
      }
      return .variables(bindings, isMutable: word == "var")
    case "func":
      let name = try name()
      skipGenerics()
      var function = Function(parameters: try parameters())
      skipEffects()
      if take("->") { function.result = try type() }
      while position < limit, kind != .openBrace { skipGroup() }
      function.body = try block()
      return .function(name, function)
    case "typealias":
      while position < limit, !take("=") { skipGroup() }
      _ = try type()
      return .opaque
    default:
      while position < limit, kind != .openBrace { skipGroup() }
      skipGroup()
      return .opaque
    }
  }

  mutating func binding() throws(ParseError) -> Statement.Binding {
    let start = position
    let pattern = kind == .openParen ? try postfixed() : Expression(.name(try name()), start..<position)
    var binding = Statement.Binding(pattern: pattern)
    if take(":") { binding.type = try type() }
    if take("=") { binding.value = try expression() }
    return binding
  }
}

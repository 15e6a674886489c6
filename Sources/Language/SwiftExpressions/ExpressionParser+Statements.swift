import SwiftOutline

// These read blocks, and the declarations that can stand in them.
extension ExpressionParser {
  private static let modifiers: Set = [
    "lazy", "weak", "unowned", "async", "static", "final", "private", "fileprivate", "nonisolated", "indirect",
  ]
  private static let typeKeywords: Set = ["struct", "class", "enum", "actor", "protocol", "extension"]

  mutating func block() throws(ParseError) -> [Statement] {
    try group(.openBrace) { parser throws(ParseError) in try parser.statements() }
  }

  /// Reads statements up to the end of the group, or up to the next case of a `switch`.
  mutating func statements() throws(ParseError) -> [Statement] {
    var found: [Statement] = []
    while position < limit, !isAtCase {
      if take(";") { continue }
      if has("#if") {
        found += try conditionalStatements()
      } else {
        found.append(try statement())
      }
    }
    return found
  }

  /// Reads an `#if`. If its branch depends on the build, the result is one statement that holds what a preview runs.
  private mutating func conditionalStatements() throws(ParseError) -> [Statement] {
    let start = position
    var preview = self
    preview.isForPreview = true
    if let active = try readActiveBranch({ parser throws(ParseError) in try parser.statements() }) { return active }
    let body = try? preview.readActiveBranch { parser throws(ParseError) in try parser.statements() }
    return [Statement(body.map(Statement.Form.conditional) ?? .opaque, start..<position)]
  }

  /// Whether a case of a `switch` starts here, perhaps inside an `#if`.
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
    var label: String?
    if isAtLabel {
      label = try name()
      position += 1
    }
    let start = position
    let form = try statementForm()
    return Statement(form, start..<position, label: label)
  }

  private mutating func statementForm() throws(ParseError) -> Statement.Form {
    if let form = try declaration() { return form }
    if let form = try controlFlow() { return form }
    return .expression(try expression())
  }

  /// Reads a local declaration. Returns nil, and reads nothing, if none starts here.
  private mutating func declaration() throws(ParseError) -> Statement.Form? {
    var ahead = self
    let attributes = try ahead.attributes()
    let modifiers = ahead.takeModifiers()
    let word = ahead.keyword
    let isType = Self.typeKeywords.contains(word) && ahead.isFollowedByName
    guard isType || ["let", "var", "func", "typealias"].contains(word) else { return nil }
    position = ahead.position + 1
    switch word {
    case "let", "var": return .variables(try bindings(attributes, modifiers), isMutable: word == "var")
    case "func": return try localFunction(attributes)
    case "typealias":
      while position < limit, !take("=") { skipGroup() }
      _ = try type()
      return .type
    default:
      skipToBrace()
      skipGroup()
      return .type
    }
  }

  private mutating func takeModifiers() -> [String] {
    var found: [String] = []
    while Self.modifiers.contains(keyword), kind(at: position + 1) == .identifier || has("unsafe", ahead: 2) {
      found.append(keyword)
      position += 1
      if kind == .openParen { skipGroup() }
    }
    return found
  }

  /// Reads what follows `let` or `var`, given the attributes and modifiers that came before that.
  private mutating func bindings(_ attributes: [Attribute], _ modifiers: [String]) throws(ParseError) -> [Statement
    .Binding]
  {
    var bindings: [Statement.Binding] = []
    repeat {
      var binding = try binding()
      binding.attributes = attributes
      binding.modifiers = modifiers
      if kind == .openBrace { binding.accessors = try accessors() }
      bindings.append(binding)
    } while take(",")
    // In `let red, green: Int` the type is that of both.
    for index in bindings.indices.dropLast().reversed()
    where bindings[index].type == nil && bindings[index].value == nil {
      bindings[index].type = bindings[index + 1].type
    }
    return bindings
  }

  /// Reads what follows `func`.
  private mutating func localFunction(_ attributes: [Attribute]) throws(ParseError) -> Statement.Form {
    let name = try name()
    var function = try signature()
    function.attributes = attributes
    function.body = try block()
    return .function(name, function)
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

import PlainText
import SwiftOutline

// These read types, generic parameters and attributes.
extension ExpressionParser {
  private static let specifiers: Set = [
    "borrowing", "consuming", "sending", "isolated", "nonisolated", "__owned", "__shared",
  ]

  mutating func type() throws(ParseError) -> TypeName {
    let outerDepth = depth
    defer { depth = outerDepth }
    try descend()
    while try !attributes().isEmpty || takeSpecifier() {}
    if takeWord("inout") { return .inout(try type()) }
    if takeWord("each") || takeWord("repeat") {
      _ = try type()
      return .other
    }
    if takeWord("some") { return Self.marking(try composition(), as: TypeName.opaque) }
    if takeWord("any") { return Self.marking(try composition(), as: TypeName.existential) }
    return try composition()
  }

  /// `any P?` is read as `(any P)?`.
  private static func marking(_ type: TypeName, as mark: (TypeName) -> TypeName) -> TypeName {
    guard case .optional(let wrapped) = type else { return mark(type) }
    return .optional(mark(wrapped))
  }

  private mutating func composition() throws(ParseError) -> TypeName {
    var members = [try simpleType()]
    while take("&") { members.append(try simpleType()) }
    return members.count == 1 ? members[0] : .composition(members)
  }

  /// Takes a word that stands before a type. Such a word can also be a type's or a module's name.
  private mutating func takeWord(_ word: StaticString) -> Bool {
    guard has(word), let next = kind(at: position + 1), next != .dot, next != .comma else { return false }
    position += 1
    return true
  }

  private mutating func takeSpecifier() -> Bool {
    guard kind(at: position + 1) != .dot, position + 1 < limit, Self.specifiers.contains(keyword) else { return false }
    position += 1
    return true
  }

  private mutating func simpleType() throws(ParseError) -> TypeName {
    switch kind {
    case .openBracket:
      let collection: TypeName = try group(.openBracket) { parser throws(ParseError) in
        let element = try parser.type()
        return parser.take(":") ? .dictionary(element, try parser.type()) : .array(element)
      }
      return try suffixes(of: collection)
    case .openParen:
      let items = try list(.openParen) { parser throws(ParseError) in try parser.tupleElement() }
      _ = try effects()
      if take("->") { return .function(items.map(\.type), result: try type()) }
      return try suffixes(of: items.count == 1 ? items[0].type : .tuple(items.map(\.type), labels: items.map(\.label)))
    case .number:
      position += 1
      return .other
    case .operator where take("~"):
      _ = try namedType()
      return .suppressed
    default: return try suffixes(of: try namedType())
    }
  }

  /// Reads any `?`, `!` and `.Type` after a type.
  private mutating func suffixes(of base: TypeName) throws(ParseError) -> TypeName {
    var result = base
    while position < limit, isLeftBound || takenOfOperator > 0 {
      if takeCharacter("?") {
        result = .optional(result)
      } else if takeCharacter("!") {
        result = .implicitlyUnwrapped(result)
      } else if isAtMetatypeSuffix {
        position += 2
        result = .metatype(result)
      } else {
        break
      }
      try descend()
    }
    return result
  }

  private var isAtMetatypeSuffix: Bool { kind == .dot && (has("Type", ahead: 1) || has("Protocol", ahead: 1)) }

  /// Reads a dotted name with any generic arguments, such as `SwiftUI.Binding<Bool>`.
  private mutating func namedType() throws(ParseError) -> TypeName {
    var parts: [TypeName.Part] = []
    repeat { parts.append(TypeName.Part(try name(), arguments: try genericArguments())) } while takeDotOfType()
    return .named(parts)
  }

  /// Reads the types in angle brackets, if any stand here.
  mutating func genericArguments() throws(ParseError) -> [TypeName] {
    // Inner arguments may end in a `>>` that closes outer ones too, so only a space asks for a look at the end.
    guard position < limit, isLeftBound || tokens.end(ofGenericsAt: position) != nil, takeCharacter("<") else {
      return []
    }
    var arguments: [TypeName] = []
    while !takeCharacter(">") {
      arguments.append(try type())
      _ = take(",")
    }
    return arguments
  }

  /// Takes one character of an operator. The lexer makes one token of the `>>?` that ends `Set<Box<Int>>?`.
  private mutating func takeCharacter(_ character: Unicode.Scalar) -> Bool {
    guard kind == .operator else { return false }
    let offset = tokens[position].start + takenOfOperator
    guard tokens.text.bytes[offset] == UInt8(ascii: character) else { return false }
    takenOfOperator += 1
    if offset + 1 == tokens[position].end {
      position += 1
      takenOfOperator = 0
    }
    return true
  }

  /// A dot that starts a line carries on a type only if a capital follows it.
  private mutating func takeDotOfType() -> Bool {
    guard isOnSameLine || tokens.token(at: position + 1)?.firstByte.isUppercase == true else { return false }
    return !isAtMetatypeSuffix && take(".")
  }

  /// Reads `Int`, `label: Int` or `_ name: Int`.
  private mutating func tupleElement() throws(ParseError) -> (label: String?, type: TypeName) {
    var label: String?
    let colon = kind(at: position + 1) == .identifier ? position + 2 : position + 1
    if kind == .identifier, kind(at: colon) == .colon {
      label = tokens.spelling(at: position)
      position = colon + 1
    }
    let element = try type()
    return (label, take("...") ? .array(element) : element)
  }

  /// Reads the parameters in angle brackets, if any stand here.
  mutating func genericParameters() throws(ParseError) -> Generics {
    var generics = Generics()
    guard takeCharacter("<") else { return generics }
    while !takeCharacter(">") {
      _ = try attributes()
      if isFollowedByName, has("each") || has("let") { position += 1 }
      let parameter = try name()
      generics.parameters.append(parameter)
      if take(":") { generics.requirements.append(.conforms(TypeName(parameter), to: try type())) }
      _ = take(",")
    }
    return generics
  }

  /// Reads a `where` and its requirements, if one stands here.
  mutating func requirements() throws(ParseError) -> [Generics.Requirement] {
    guard take("where") else { return [] }
    var found: [Generics.Requirement] = []
    repeat {
      let subject = try type()
      if take("==") {
        found.append(.same(subject, try type()))
      } else {
        try expect(":")
        found.append(.conforms(subject, to: try type()))
      }
    } while take(",") && kind != .openBrace
    return found
  }

  mutating func attributes() throws(ParseError) -> [Attribute] {
    var found: [Attribute] = []
    while kind == .attribute { found.append(try attribute()) }
    return found
  }

  mutating func attribute() throws(ParseError) -> Attribute {
    let start = position
    // In `@escaping(Int) -> Void` the brackets belong to the type.
    let takesArguments = !has("@escaping") && !has("@Sendable") && !has("@autoclosure") && !has("@MainActor")
    let first = String(tokens.spelling(at: position).dropFirst())
    position += 1
    var parts = [TypeName.Part(first, arguments: try genericArguments())]
    while kind == .dot, isLeftBound {
      position += 1
      parts.append(TypeName.Part(try name(), arguments: try genericArguments()))
    }
    var arguments: Int?
    if takesArguments, kind == .openParen, isLeftBound {
      arguments = position
      skipGroup()
    }
    return Attribute(name: .named(parts), arguments: arguments, position: start)
  }
}

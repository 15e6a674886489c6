import SwiftOutline

/// All that a declaration says outside its bodies and its initial value.
package struct DeclarationSyntax: Sendable {
  package var attributes: [Attribute] = []
  /// Its modifiers as written, such as `mutating` and `fileprivate`. Those with a detail, as `private(set)`, are left out.
  package var modifiers: [String] = []
  /// The parameters, result and generics of a function, an initialiser, a subscript or an enum's case. For a variable,
  /// the result is its annotation, and for a type alias or an associated type it is what follows `=`.
  package var signature = Function()
  package var inherited: [TypeName] = []
  package var extendedType: TypeName?
  package var accessors: [AccessorBlock] = []
  /// Whether this is `init?` or `init!`.
  package var isFailable = false

  package init() {}

  package init(_ declaration: Declaration, of tokens: SourceTokens, operators: OperatorTable) throws(ParseError) {
    var parser = ExpressionParser(tokens, declaration.tokens, operators: operators)
    try readHeader(before: declaration.keyword, with: &parser)
    parser.position = declaration.nameToken + 1
    switch tokens.spelling(at: declaration.keyword) {
    case "let", "var":
      signature.result = try declaration.type.map { type throws(ParseError) in
        try ExpressionParser.type(type, of: tokens)
      }
      try readAccessors(of: declaration, with: &parser)
    case "case":
      if declaration.parameters != nil { signature.parameters = try parser.associatedValues() }
    case "func":
      signature = try parser.signature()
      if tokens.kind(at: declaration.nameToken) == .operator { removeLabels { _ in true } }
    case "init":
      isFailable = parser.take("?") || parser.take("!")
      signature = try parser.signature()
    case "subscript":
      signature = try parser.signature()
      removeLabels { !$0.hasTwoNames }
      try readAccessors(of: declaration, with: &parser)
    case "extension":
      parser.position = declaration.nameToken
      extendedType = try parser.type()
      try readRestOfType(with: &parser)
    case "struct", "class", "enum", "actor", "protocol", "typealias", "associatedtype":
      signature.generics = try parser.genericParameters()
      try readRestOfType(with: &parser)
    case "operator":
      if parser.take(":") { inherited = [try parser.type()] }
    default: break
    }
  }

  private mutating func readHeader(before keyword: Int, with parser: inout ExpressionParser) throws(ParseError) {
    while parser.position < keyword {
      if parser.kind == .attribute {
        attributes.append(try parser.attribute())
      } else if parser.kind == .pound {
        parser.position = parser.tokens.endOfDirective(at: parser.position)
      } else {
        let hasSetterDetail = parser.kind(at: parser.position + 1) == .openParen && parser.has("set", ahead: 2)
        if parser.kind == .identifier, !hasSetterDetail { modifiers.append(parser.keyword) }
        parser.skipGroup()
      }
    }
  }

  private mutating func readRestOfType(with parser: inout ExpressionParser) throws(ParseError) {
    if parser.take(":") {
      repeat { inherited.append(try parser.type()) } while parser.take(",")
    }
    if parser.take("=") { signature.result = try parser.type() }
    signature.generics.requirements += try parser.requirements()
  }

  private mutating func readAccessors(of declaration: Declaration, with parser: inout ExpressionParser)
    throws(ParseError)
  {
    guard let body = declaration.body else { return }
    parser.position = body
    accessors = try parser.accessors()
  }

  private mutating func removeLabels(where isUnlabelled: (Function.Parameter) -> Bool) {
    signature.parameters = signature.parameters?.map { parameter in
      var parameter = parameter
      if isUnlabelled(parameter) { parameter.label = nil }
      return parameter
    }
  }
}

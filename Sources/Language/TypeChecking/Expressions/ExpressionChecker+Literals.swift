import Containers
import SwiftExpressions
import SwiftProgram

// These check literals, which take the type that their context expects if that type allows it.
extension ExpressionChecker {
  /// Checks a number, which may have a minus sign, or `true` or `false`.
  func scalarLiteral(_ site: Site) throws -> TypedExpression {
    guard let value = Literal(site.expression) else { throw Mismatch(site.tokens, "is too large a number") }
    switch value {
    case .integer: return literal(value, "ExpressibleByIntegerLiteral", usually: "Int", site)
    case .real: return literal(value, "ExpressibleByFloatLiteral", usually: "Double", site)
    default: return literal(value, "ExpressibleByBooleanLiteral", usually: "Bool", site)
    }
  }

  func nilLiteral(_ site: Site) throws -> TypedExpression {
    if let cause = site.hint.unknown { return unknown(cause, site) }
    if site.hint == .any { return TypedExpression(.literal(.nil), program.optional(.any), at: site.position) }
    let isAllowed = site.hint.wrapped != nil || expressible(by: "ExpressibleByNilLiteral", site) != nil
    guard isAllowed, !site.hint.hasHoles else { throw site.mismatch }
    return TypedExpression(.literal(.nil), site.hint, at: site.position)
  }

  func literal(_ literal: Literal, _ proto: String, usually usual: String, _ site: Site) -> TypedExpression {
    let usualType = program.libraryType(usual)
    let type = site.hint.unwrapped == usualType ? usualType : expressible(by: proto, site) ?? usualType
    let cost: Cost = type == usualType ? .free : type.builtin == .double ? .integerAsDouble : .unusualLiteral
    return TypedExpression(.literal(literal), type, at: site.position, cost: cost)
  }

  /// The expected type, inside any optionals, if it conforms to one of the protocols of literals.
  func expressible(by name: String, _ site: Site) -> SwiftType? {
    let type = site.hint.unwrapped
    guard type.nominal != nil || type.isAbstract, let proto = program.libraryProtocol(name) else { return nil }
    return site.context.conforms(type, to: proto) ? type : nil
  }

  func string(_ texts: [String], _ interpolations: [[Argument]], _ site: Site) throws -> TypedExpression {
    guard !interpolations.isEmpty else {
      let text = texts.first ?? ""
      let proto =
        text.unicodeScalars.count == 1
        ? "ExpressibleByUnicodeScalarLiteral"
        : text.count == 1 ? "ExpressibleByExtendedGraphemeClusterLiteral" : "ExpressibleByStringLiteral"
      return literal(.string(text), proto, usually: "String", site)
    }
    let string = program.libraryType("String")
    let type = expressible(by: "ExpressibleByStringInterpolation", site) ?? string
    let isPlain = interpolations.allSatisfy { $0.count == 1 && $0[0].label == nil }
    guard type == string, isPlain, !extendsInterpolation(site) else {
      return try customInterpolation(texts, interpolations, as: type, site).costing(
        type == string ? .free : .unusualLiteral)
    }
    var pieces: [TypedExpression] = []
    for (index, text) in texts.enumerated() {
      if !text.isEmpty { pieces.append(TypedExpression(.literal(.string(text)), string, at: site.position)) }
      if index < interpolations.count {
        pieces.append(try check(interpolations[index][0].value, as: .hole, in: site.scope))
      }
    }
    return TypedExpression(.interpolation(pieces), string, at: site.position, cost: pieces.cost)
  }

  private func extendsInterpolation(_ site: Site) -> Bool {
    let members = site.context.members(
      of: program.libraryType("DefaultStringInterpolation"), named: "appendInterpolation")
    return !site.scope.file.isLibrary
      && members.contains { use in
        !use.member.file.isLibrary && program.signature(of: use.member).labels.first == .some(nil)
      }
  }

  /// Writes out the calls of `appendLiteral` and `appendInterpolation`.
  private func customInterpolation(_ texts: [String], _ interpolations: [[Argument]], as type: SwiftType, _ site: Site)
    throws -> TypedExpression
  {
    let code = site.code
    let types = ["$Text": type, "$Pieces": site.context.reduce(.member(type, "StringInterpolation"))]
    var scope = site.scope.seeing(TypeScope(inside: site.scope.types, types: types))
    let counts = [("literalCapacity", texts.joined().utf8.count), ("interpolationCount", interpolations.count)]
    let start = code.call(
      code.name("$Pieces"), counts.map { Argument(label: $0, value: code.expression(.integer("\($1)"))) })
    var lines = [code.declaration("$pieces", start, isMutable: true)]
    let pieces = code.name("$pieces")
    for (index, text) in texts.enumerated() {
      lines.append(code.statement(code.call(code.member(pieces, "appendLiteral"), code.string(text))))
      guard index < interpolations.count else { break }
      lines.append(code.statement(code.call(code.member(pieces, "appendInterpolation"), interpolations[index])))
    }
    let block = statements.block(lines, extending: &scope)
    let made = try check(code.call(code.name("$Text"), label: "stringInterpolation", pieces), as: type, in: scope)
    return made.giving(.block(block, made), type)
  }

  func regex(_ pattern: String, _ site: Site) throws -> TypedExpression {
    let code = site.code
    guard let output = RegexOutput(of: pattern, in: program)?.type else {
      return unknown(Unknown("the captures of a regular expression cannot be worked out"), site)
    }
    let types = TypeScope(inside: site.scope.types, types: ["$Regex": program.libraryType("Regex", output)])
    return try infer(
      code.call(code.name("$Regex"), label: "_literal", code.string(pattern)), in: site.scope.seeing(types))
  }

  /// A macro that is not about the source's place is the library's function `_macro_name`, if there is one.
  func macro(_ name: String, _ arguments: [Argument], _ site: Site) throws -> TypedExpression {
    if let value = sourceLiteral(name, site) { return try infer(value, hint: site.hint, in: site.scope) }
    let function = "_macro_" + name
    guard !program.globals(named: function, from: site.scope.file, inModule: "Swift").isEmpty else {
      return unknown(Unknown("the macro `#\(name)` is not run"), site)
    }
    let callee = Expression(.name(function), site.tokens, suffix: site.expression.suffix)
    let takesName = name == "selector" || name == "keyPath"
    let given =
      takesName ? arguments.map { Argument(label: nil, value: site.code.string(path(in: $0.value, site))) } : arguments
    return try infer(site.code.call(callee, given), hint: site.hint, in: site.scope)
  }

  /// The dotted name that some code starts with, without any labels of a method.
  private func path(in code: Expression, _ site: Site) -> String {
    let tokens = site.scope.file.tokens
    return code.tokens.prefix { [.identifier, .dot].contains(tokens.kind(at: $0)) }.map(tokens.spelling).joined()
  }

  /// The value of `#line` and its kin. A full path is the path in the repository, since no checkout's place is known.
  func sourceLiteral(_ name: String, _ site: Site) -> Expression? {
    let file = site.scope.file
    switch name {
    case "line": return site.code.expression(.integer("\(file.location(at: site.position)?.line ?? 0)"))
    case "file", "filePath": return site.code.string(file.path)
    case "fileID":
      let fileName = file.path.split(separator: "/").last ?? ""
      return program.module(of: file).map { site.code.string("\($0)/\(fileName)") }
    case "function":
      guard let member = site.scope.function.member else { return nil }
      guard member.kind != .variable else { return site.code.string(member.name) }
      let labels = program.signature(of: member).labels.map { ($0 ?? "_") + ":" }
      return site.code.string("\(member.name)(\(labels.joined()))")
    default: return nil
    }
  }
}

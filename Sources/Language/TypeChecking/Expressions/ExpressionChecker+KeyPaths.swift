import SwiftExpressions
import SwiftProgram

// These check key paths. A key path is a getter and perhaps a setter, each a small closure.
extension ExpressionChecker {
  private static let keyPathTypes: Set = [
    "AnyKeyPath", "PartialKeyPath", "KeyPath", "WritableKeyPath", "ReferenceWritableKeyPath",
  ]

  func keyPath(_ written: TypeName?, _ writtenPath: Expression, _ site: Site) throws -> TypedExpression {
    let expected = site.hint.unwrapped
    if let cause = expected.unknown { return unknown(cause, site) }
    var root = expected.isFunction || Self.isKeyPath(expected) ? expected.parts.first ?? .hole : .hole
    var path = writtenPath
    if let written {
      let named = site.scope.resolve(written)
      root = site.context.fill(named, from: root)
      (root, path) = takingNestedTypes(from: path, of: root, site)
    }
    if let cause = root.unknown { return unknown(cause, site) }
    guard !root.hasHoles else { throw site.mismatch }
    let valueHint = expected.parts.count == 2 ? expected.parts[1] : .hole

    var function = Function(returning: path)
    function.parameters = [Function.Parameter(label: nil, name: Expression.keyPathRoot)]
    function.captures = copiesOfVariables(site)
    if expected.isFunction {
      return try infer(
        site.code.expression(.closure(function)), hint: .function([root], result: valueHint), in: site.scope)
    }
    return try capturing(function.captures, site) { scope in try keyPathLiteral(path, root: root, scope, site) }
  }

  private func keyPathLiteral(_ path: Expression, root: SwiftType, _ outer: Scope, _ site: Site) throws
    -> TypedExpression
  {
    let state = FunctionState(inside: outer.function, result: .hole)
    var scope = Scope(of: state, types: outer.types, inside: outer)
    let rootVariable = scope.makeVariable(Expression.keyPathRoot, root, isMutable: true)
    scope = scope.declaring([rootVariable])
    let value = try infer(path, in: scope)
    if let cause = value.type.unknown { return unknown(cause, site) }
    let region = Region(site.tokens, in: scope)
    func body(_ form: TypedStatement.Form, _ parameters: [Variable]) -> Body {
      let block = Block()
      block.statements = [TypedStatement(form: form, region: region)]
      return Body(block, of: state, parameters: parameters, region: region)
    }
    let newValue = scope.makeVariable("$newValue", value.type)
    let assignment = value.giving(.assignment(value, read(newValue, at: site.position, in: scope)), .void)
    let writability = checker.writability(of: value)
    let setter = writability == .readOnly ? nil : body(.expression(assignment), [rootVariable, newValue])
    let name =
      writability == .readOnly ? "KeyPath" : writability == .inPlace ? "WritableKeyPath" : "ReferenceWritableKeyPath"
    let literal = KeyPathLiteral(
      name: Self.name(of: path), getter: body(.return(value), [rootVariable]), setter: setter)
    return value.giving(.keyPath(literal), program.libraryType(name, root, value.type))
  }

  func keyPathAccess(_ root: TypedExpression, _ argument: Expression, _ site: Site) throws -> TypedExpression {
    let hint = program.libraryType("KeyPath", root.type, .hole)
    let path = try (try? infer(argument, hint: hint, in: site.scope)) ?? infer(argument, in: site.scope)
    if let cause = path.type.unknown { return unknown(cause, site) }
    guard Self.isKeyPath(path.type), path.type.arguments.count == 2,
      let converted = site.context.convert(root, to: path.type.arguments[0])
    else { throw site.mismatch }
    return converted.giving(.keyPathAccess(root: converted, path: path), path.type.arguments[1], adding: path.cost)
  }

  private static func isKeyPath(_ type: SwiftType) -> Bool {
    type.nominal.map { $0.file.isLibrary && keyPathTypes.contains($0.name) } == true
  }

  private static func name(of path: Expression) -> String? {
    switch path.form {
    case .name: ""
    case .member(let base, let member): name(of: base).map { $0 + "." + member }
    case .postfix(let base, let sign): name(of: base).map { $0 + sign }
    case .optionalChain(let chain): name(of: chain)
    default: nil
    }
  }

  /// The parser cannot tell that the root of `\Card.Style.tint` is `Card.Style`.
  private func takingNestedTypes(from path: Expression, of root: SwiftType, _ site: Site) -> (SwiftType, Expression) {
    func rebuilt(_ base: Expression, _ form: (Expression) -> Expression.Form) -> (SwiftType, Expression) {
      let (type, rest) = takingNestedTypes(from: base, of: root, site)
      return (type, Expression(form(rest), path.tokens))
    }
    switch path.form {
    case .member(let base, let name):
      let (type, rest) = takingNestedTypes(from: base, of: root, site)
      if rest.plainName != nil, name.first?.isUppercase == true,
        let nested = program.lookUp(name, arguments: [], inside: type)
      {
        return (site.context.reduce(nested), rest)
      }
      return (type, Expression(.member(rest, name), path.tokens))
    case .subscript(let base, let arguments): return rebuilt(base) { .subscript($0, arguments) }
    case .postfix(let base, let sign): return rebuilt(base) { .postfix($0, sign) }
    case .optionalChain(let chain): return rebuilt(chain) { .optionalChain($0) }
    default: return (root, path)
    }
  }

  /// `\.[index]` keeps the value that `index` has now.
  private func copiesOfVariables(_ site: Site) -> [Function.Capture] {
    let tokens = site.scope.file.tokens
    return tokens.identifiers(in: site.tokens).filter { tokens.kind(at: $0 - 1) != .dot }.compactMap { index in
      let name = tokens.spelling(at: index)
      guard case .variable(let variable) = site.scope.binding(named: name), variable.isMutable, name != "self" else {
        return nil
      }
      return Function.Capture(name: name, value: site.code.name(name), ownership: .strong)
    }
  }
}

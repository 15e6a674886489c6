import SwiftExpressions
import SwiftProgram

// These check the variables, functions and types that are declared in a block.
extension StatementChecker {
  /// Local types and functions can be named before their declarations.
  func hoisting(_ statements: [Statement], into outer: Scope) -> Scope {
    var scope = outer
    let types = statements.filter { if case .type = $0.form { true } else { false } }
    if !types.isEmpty {
      let files = types.map { SourceFile(localType: $0.tokens, in: outer.file) }
      scope = scope.seeing(TypeScope(inside: scope.types, localTypes: files))
    }
    var overloads: [String: [LocalFunction]] = [:]
    for statement in statements {
      guard case .function(let name, let function) = statement.form else { continue }
      let signature = program.signature(of: function, in: scope.types) { types, _ in
        function.result.map { program.resolve($0, in: types) } ?? .void
      }
      let local = LocalFunction(
        signature, effects: function.effects, level: scope.function.level, position: statement.tokens.lowerBound)
      overloads[name, default: []].append(local)
      scope = scope.declaring(name, as: .functions(overloads[name] ?? []))
    }
    return scope
  }

  func checkLocalFunction(_ name: String, _ function: Function, tokens: Range<Int>, in outer: Scope) {
    guard case .functions(let overloads) = outer.binding(named: name),
      let local = overloads.first(where: { $0.position == tokens.lowerBound })
    else { return }
    let signature = local.signature
    let context =
      signature.requirements.isEmpty
      ? outer.context : GenericContext(program, requirements: outer.context.requirements + signature.requirements)
    let state = FunctionState(inside: outer.function, result: context.reduce(signature.result), context: context)
    state.isAsync = function.effects.isAsync
    var scope = Scope(of: state, types: signature.scope, inside: outer)
    let parameters = variables(for: signature.parameters, in: scope)
    scope = scope.declaring(parameters)
    let builder = program.resultBuilder(among: function.attributes, in: scope.types)
    let block = functionBlock(function.body, builder: builder, in: scope, tokens: tokens)
    expressions.checker.localBodies[local] = Body(
      block, of: state, parameters: parameters, region: Region(tokens, in: scope))
  }

  func variables(for parameters: [Signature.Parameter], in scope: Scope) -> [Variable] {
    parameters.map { parameter in
      let type = scope.context.reduce(parameter.type)
      let variable = scope.makeVariable(
        parameter.name, parameter.isVariadic ? program.array(type) : type, isMutable: parameter.isInout)
      variable.isImplicitlyUnwrapped = parameter.isImplicitlyUnwrapped
      return variable
    }
  }

  func declare(_ binding: Statement.Binding, isMutable: Bool, tokens: Range<Int>, extending scope: inout Scope)
    -> [TypedStatement]
  {
    if let name = binding.pattern.plainName, let managed = ManagedLocal(name, binding, tokens: tokens, in: scope) {
      return declare(managed, extending: &scope)
    }
    let annotation = binding.type.map(scope.resolve) ?? .hole
    var written = binding.value
    if written == nil, isMutable, binding.type?.isOptional == true { written = Expression(.nil, tokens) }
    var value = written.map { expressions.settle($0, as: annotation, in: scope) }
    if binding.modifiers.contains("weak") { value = value.map(expressions.optional) }
    var patterns = PatternChecker(expressions, in: scope)
    let pattern = patterns.check(
      binding.pattern, against: value?.type ?? annotation, binds: isMutable || value == nil ? .variables : .constants)
    for variable in patterns.variables {
      variable.isImplicitlyUnwrapped = binding.type?.isImplicitlyUnwrapped == true
      if binding.modifiers.contains("weak") { variable.ownership = .weak }
      if binding.modifiers.contains("unowned") { variable.ownership = .unowned }
    }
    let statement = TypedStatement(
      form: .declaration(pattern, value), region: Region(written?.tokens ?? tokens, in: scope, kind: .expression))
    scope = scope.declaring(patterns.variables)
    return [statement]
  }

  private func declare(_ managed: ManagedLocal, extending scope: inout Scope) -> [TypedStatement] {
    let value = expressions.settle(
      managed.holder, in: scope.seeing(TypeScope(inside: scope.types, types: managed.types)))
    let holder = scope.makeVariable(managed.holderName, value.type, isMutable: true)
    let statement = TypedStatement(
      form: .declaration(.bind(holder), value), region: Region(managed.holder.tokens, in: scope))
    scope = scope.declaring([holder])
    for (name, meaning) in managed.aliases { scope = scope.declaring(name, as: .alias(meaning, holder: holder)) }
    return [statement]
  }
}

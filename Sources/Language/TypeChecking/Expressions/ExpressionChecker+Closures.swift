import SwiftExpressions
import SwiftProgram

// These check closures.
extension ExpressionChecker {
  /// - Parameter builder: The result builder of the parameter that the closure is passed for.
  func closure(_ function: Function, builder: SwiftType?, _ site: Site) throws -> TypedExpression {
    let expected = site.hint.unwrapped
    if let cause = expected.unknown { return unknown(cause, site) }
    guard expected.isFunction || expected.isHole || expected == .any else { throw site.mismatch }
    return try capturing(function.captures, site) { scope in
      var result = function.result.map(scope.resolve) ?? .hole
      if case .function(_, let expectedResult) = expected { result = result.isHole ? expectedResult : result }
      let first = try closure(function, builder: builder, result: result, in: scope, site)
      // A `return nil` that came before the result was known is checked again.
      guard first.state.hasEarlyReturn, !first.state.result.hasHoles else { return first.typed }
      return try closure(function, builder: builder, result: first.state.result, in: scope, site).typed
    }
  }

  /// Declares the entries of a capture list, and checks something that sees them.
  func capturing(_ captures: [Function.Capture], _ site: Site, _ inner: (Scope) throws -> TypedExpression) throws
    -> TypedExpression
  {
    guard !captures.isEmpty else { return try inner(site.scope) }
    let block = Block()
    var scope = site.scope
    for capture in captures {
      var value = settle(capture.value, in: site.scope)
      if capture.ownership == .weak { value = optional(value) }
      let variable = scope.makeVariable(capture.name, value.type)
      variable.ownership = capture.ownership
      block.statements.append(
        TypedStatement(form: .declaration(.bind(variable), value), region: Region(capture.value.tokens, in: site.scope))
      )
      scope = scope.declaring([variable])
    }
    let made = try inner(scope)
    return made.giving(.block(block, made), made.type)
  }

  private func closure(_ function: Function, builder: SwiftType?, result: SwiftType, in outer: Scope, _ site: Site)
    throws
    -> (typed: TypedExpression, state: FunctionState)
  {
    let state = FunctionState(inside: outer.function, result: result)
    state.isAsync = function.effects.isAsync || !outer.file.tokens.positions(of: "await", in: site.tokens).isEmpty
    var scope = Scope(of: state, types: outer.types, inside: outer)
    let (types, parameters, splitting) = try parameters(of: function, in: scope, site)
    scope = scope.declaring(parameters + (splitting?.variables ?? []))
    // In `{ $item in … }` the parameter is a wrapper, and `item` is the value inside it.
    for wrapper in parameters where wrapper.name.first == "$" && wrapper.name.dropFirst().first?.isLetter == true {
      let meaning = site.code.member(site.code.name(wrapper.name), "wrappedValue")
      scope = scope.declaring(String(wrapper.name.dropFirst()), as: .alias(meaning, holder: wrapper))
    }

    let builder = builder ?? program.resultBuilder(among: function.attributes, in: scope.types)
    let (block, cost) = try statements.closureBlock(function.body, builder: builder, in: scope, tokens: site.tokens)
    let region = Region(site.tokens, in: scope)
    if let splitting {
      let whole = read(parameters[0], at: site.position, in: scope)
      block.statements.insert(TypedStatement(form: .declaration(splitting, whole), region: region), at: 0)
    }
    if state.result.hasHoles, !state.hasEarlyReturn { throw site.mismatch }
    let body = Body(block, of: state, parameters: parameters, region: region)
    return (
      TypedExpression(.closure(body), .function(types, result: state.result), at: site.position, cost: cost), state
    )
  }

  /// Gives the types and variables of a closure's parameters. `{ key, value in … }` may stand for a function of one
  /// tuple, and then there is also the pattern that splits it.
  private func parameters(of function: Function, in scope: Scope, _ site: Site) throws
    -> (types: [SwiftType], variables: [Variable], splitting: TypedPattern?)
  {
    let expected = site.hint.unwrapped.isFunction ? Array(site.hint.unwrapped.parts.dropLast()) : nil
    let shorthandCount = function.shorthandCount == 1 ? expected?.count ?? 1 : function.shorthandCount
    let written = function.parameters ?? (0..<shorthandCount).map { Function.Parameter(label: nil, name: "$\($0)") }
    var given = expected ?? written.map { _ in .hole }
    var whole: SwiftType?
    if written.count > 1, given.count == 1, case .tuple(let elements, _) = given[0] {
      whole = given[0]
      given = elements
    }
    // A closure that uses `$1` may leave out `$2`, and one for a function of `Void` may name no parameter.
    let mayLeaveOut = function.parameters == nil && (function.shorthandCount > 0 || given == [.void])
    guard written.count == given.count || (mayLeaveOut && written.count < given.count) else { throw site.mismatch }

    var types: [SwiftType] = []
    var variables: [Variable] = []
    for (position, expectedType) in given.enumerated() {
      let parameter = position < written.count ? written[position] : Function.Parameter(label: nil, name: "_")
      let annotated = parameter.type.map { site.context.fill(scope.resolve($0), from: expectedType.withoutInout) }
      let type = annotated ?? expectedType.withoutInout
      guard !type.hasHoles else { throw site.mismatch }
      let isInout = parameter.isInout || expectedType != expectedType.withoutInout
      types.append(isInout ? .inout(type) : type)
      variables.append(scope.makeVariable(parameter.name, type, isMutable: isInout))
    }
    guard case .tuple(_, let labels) = whole else { return (types, variables, nil) }
    let tuple = SwiftType.tuple(types, labels: labels)
    return ([tuple], [scope.makeVariable("$_tuple", tuple)], .tuple(variables.map(TypedPattern.bind)))
  }
}

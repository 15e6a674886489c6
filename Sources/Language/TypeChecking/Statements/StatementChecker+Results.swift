import SwiftExpressions
import SwiftProgram

// These check what gives a function its result: `return`, a body of one expression, and `if` or `switch` as a value.
extension StatementChecker {
  /// Checks the statements of a function or an accessor.
  func functionBlock(_ statements: [Statement], builder: SwiftType?, in scope: Scope, tokens: Range<Int>) -> Block {
    do {
      return try closureBlock(statements, builder: builder, in: scope, tokens: tokens).block
    } catch {
      let cause = expressions.reason(for: error, in: scope)
      scope.function.result = scope.context.fill(scope.function.result, from: .unknown(cause))
      return returning(expressions.unknown(cause, tokens, in: scope), tokens: tokens, in: scope)
    }
  }

  /// Checks the statements of a closure. A body of one expression may not fit, which rules out the overload in hand.
  func closureBlock(_ statements: [Statement], builder: SwiftType?, in scope: Scope, tokens: Range<Int>) throws
    -> (block: Block, cost: Cost)
  {
    let function = scope.function
    if let builder, !statements.contains(where: \.containsReturn) {
      let value = try BuilderTransform(builder, statements: self, in: scope, tokens: tokens).result(of: statements)
      function.result = scope.context.fill(function.result, from: value.type)
      return (returning(value, tokens: tokens, in: scope), function.hasUnknownCode ? .unknownCode : .free)
    }
    if let value = try onlyValue(of: statements, in: scope) {
      return (returning(value, tokens: tokens, in: scope), value.cost)
    }
    let block = block(statements, in: scope)
    if !function.hasReturn, function.result.hasHoles {
      function.result = scope.context.fill(function.result, from: .void)
    }
    return (block, function.hasUnknownCode ? .unknownCode : .free)
  }

  func returned(_ value: Expression?, at tokens: Range<Int>, in scope: Scope) -> TypedExpression {
    let function = scope.function
    function.hasReturn = true
    let code = CodeWriter(at: tokens)
    let expression = value ?? (function.isInitializer ? code.name("self") : code.expression(.tuple([])))
    if function.result.hasHoles, (try? expressions.check(expression, as: function.result, in: scope)) == nil {
      function.hasEarlyReturn = true
      return expressions.settle(expression, in: scope)
    }
    // `return view?.reload()` may stand in a function that gives nothing.
    if function.result.isVoid { return discarding(expressions.settle(expression, in: scope), in: scope) }
    let typed = expressions.settle(expression, as: function.result, in: scope)
    function.result = scope.context.fill(function.result, from: typed.type)
    return typed
  }

  /// Checks an `if` or a `switch` whose branches each give a value.
  func value(of statement: Statement, hint: SwiftType, in scope: Scope) throws -> TypedExpression {
    let result = scope.makeVariable("$result", hint, isMutable: true)
    let position = statement.tokens.lowerBound
    var cost = Cost.free
    var problem: (any Error)?
    func branch(_ statements: [Statement], _ scope: Scope) -> Block {
      let made = Block()
      if statements.count == 1, statements[0].isChoice {
        made.statements = [checkGivingValue(statements[0], in: scope, branch: branch)]
        return made
      }
      guard statements.count == 1, case .expression(let expression) = statements[0].form else {
        return self.block(statements, in: scope)
      }
      do {
        // A branch that does not fit spoils only itself, unless the type or an overload depends on it.
        let isSettled = !hint.hasHoles && scope.function.level == 0
        let typed =
          try isSettled
          ? expressions.settle(expression, as: hint, in: scope)
          : expressions.check(expression, as: result.type, in: scope)
        if typed.type.builtin != .never { result.type = scope.context.fill(result.type, from: typed.type) }
        cost = cost + typed.cost
        let assignment = typed.giving(.assignment(expressions.read(result, at: position, in: scope), typed), .void)
        made.statements = [TypedStatement(form: .expression(assignment), region: Region(expression.tokens, in: scope))]
      } catch {
        problem = problem ?? error
      }
      return made
    }
    let choice = checkGivingValue(statement, in: scope, branch: branch)
    if let problem { throw problem }
    guard !result.type.hasHoles else { throw Mismatch(statement.tokens) }
    let block = Block()
    block.statements = [TypedStatement(form: .declaration(.bind(result), nil), region: choice.region), choice]
    return TypedExpression(
      .block(block, expressions.read(result, at: position, in: scope)), result.type, at: position, cost: cost)
  }

  func returning(_ value: TypedExpression, tokens: Range<Int>, in scope: Scope) -> Block {
    let block = Block()
    block.statements = [TypedStatement(form: .return(value), region: Region(tokens, in: scope))]
    return block
  }

  /// The value of a body that is one expression, or nil for any other body.
  private func onlyValue(of statements: [Statement], in scope: Scope) throws -> TypedExpression? {
    let function = scope.function
    guard statements.count == 1, !function.isInitializer else { return nil }
    let value: TypedExpression
    switch statements[0].form {
    case .expression(let expression) where function.result.isVoid:
      return discarding(try expressions.infer(expression, in: scope), in: scope)
    case .return where function.result.isVoid: return nil
    case .expression(let expression), .return(let expression?):
      value = try expressions.check(expression, as: function.result, in: scope)
    case .if, .switch:
      guard !function.result.isVoid, statements[0].givesValue else { return nil }
      let expression = Expression(.statement(statements[0]), statements[0].tokens)
      guard let typed = try? expressions.check(expression, as: function.result, in: scope) else {
        // Branches of different types are only statements, in a closure that need not give anything.
        if function.result.isHole { return nil }
        return try expressions.check(expression, as: function.result, in: scope)
      }
      value = typed
    default: return nil
    }
    function.result = scope.context.fill(function.result, from: value.type)
    return value
  }

  private func discarding(_ value: TypedExpression, in scope: Scope) -> TypedExpression {
    guard !value.type.isVoid else { return value }
    let nowhere = TypedExpression(.discard, value.type, at: value.position)
    return value.giving(.assignment(nowhere, value), .void, adding: .toOptional)
  }
}

extension Statement {
  var isChoice: Bool {
    switch form {
    case .if, .switch: true
    default: false
    }
  }

  /// The blocks that it holds, apart from those of closures and local functions.
  var branches: [[Statement]] {
    switch form {
    case .if(_, let body, let otherwise): [body] + (otherwise.map { [$0] } ?? [])
    case .switch(_, let cases): cases.map(\.body)
    case .do(let body, let catches): [body] + catches.map(\.body)
    case .guard(_, let body), .for(_, _, _, let body), .while(_, let body), .repeat(let body, _),
      .conditional(let body):
      [body]
    default: []
    }
  }

  fileprivate var containsReturn: Bool {
    if case .return = form { true } else { branches.joined().contains(where: \.containsReturn) }
  }

  fileprivate var isThrow: Bool { if case .throw = form { true } else { false } }

  /// Whether every way through it ends in one expression or in a `throw`.
  fileprivate var givesValue: Bool {
    switch form {
    case .expression: true
    case .if(_, _, otherwise: nil): false
    case .if, .switch: branches.allSatisfy { $0.last?.isThrow == true || ($0.count == 1 && $0[0].givesValue) }
    default: false
    }
  }
}

import SwiftExpressions
import SwiftProgram

/// Checks statements. It never fails: a statement that cannot be checked becomes unknown code.
struct StatementChecker {
  /// Checks one branch of an `if` or a `switch`, or the body of a loop.
  typealias BranchChecker = ([Statement], Scope) -> Block

  let expressions: ExpressionChecker
  var program: Program { expressions.program }

  func block(_ statements: [Statement], in scope: Scope) -> Block {
    var scope = scope
    return block(statements, extending: &scope)
  }

  /// Checks statements, and leaves their declarations in the scope.
  func block(_ statements: [Statement], extending scope: inout Scope) -> Block {
    let block = Block()
    scope = hoisting(statements, into: scope)
    for statement in statements { block.statements += check(statement, extending: &scope) }
    return block
  }

  func check(_ statement: Statement, extending scope: inout Scope) -> [TypedStatement] {
    let region = Region(statement.tokens, in: scope)
    guard program.budget.admitsMore else { return [unknown("it is too complex", statement, in: scope)] }
    switch statement.form {
    case .variables(let bindings, let isMutable):
      return bindings.flatMap { declare($0, isMutable: isMutable, tokens: statement.tokens, extending: &scope) }
    case .function(let name, let function):
      checkLocalFunction(name, function, tokens: statement.tokens, in: scope)
      return []
    case .type: return []
    case .guard(let conditions, let otherwise):
      let escape = block(otherwise, in: scope)
      let typed = checkGuessable(conditions, extending: &scope)
      return [TypedStatement(form: .guard(typed, otherwise: escape), region: region)]
    default: return [check(statement, in: scope) { block($0, in: $1) }]
    }
  }

  /// Checks a statement that declares nothing for those after it.
  func check(_ statement: Statement, in scope: Scope, branch: BranchChecker) -> TypedStatement {
    guard let form = form(of: statement, in: scope, branch: branch) else {
      return unknown("it depends on a flag of the build", statement, in: scope)
    }
    let kind: Region.Kind =
      switch statement.form {
      case .expression: .expression
      case .switch: .switch
      case .for, .while, .repeat: .loop
      default: .statement
      }
    return TypedStatement(form: form, region: Region(statement.tokens, in: scope, kind: kind))
  }

  /// Checks an `if`, a `switch` or a loop that gives a value to the expression around it.
  func checkGivingValue(_ statement: Statement, in scope: Scope, branch: BranchChecker) -> TypedStatement {
    let form = check(statement, in: scope, branch: branch).form
    return TypedStatement(form: form, region: Region(statement.tokens, in: scope, kind: .essential))
  }

  func unknown(_ reason: String, _ statement: Statement, in scope: Scope) -> TypedStatement {
    scope.function.hasUnknownCode = true
    let cause = Unknown(reason, at: scope.file.location(at: statement.tokens.lowerBound))
    return TypedStatement(form: .unknown(cause), region: expressions.unrunnable(statement.tokens, in: scope))
  }

  private func form(of statement: Statement, in outer: Scope, branch: BranchChecker) -> TypedStatement.Form? {
    let label = statement.tokens.lowerBound
    func inside(_ kind: Scope.JumpTarget.Kind) -> Scope {
      outer.inside(Scope.JumpTarget(kind: kind, name: statement.label, label: label))
    }
    switch statement.form {
    case .expression(let expression): return .expression(expressions.settle(expression, in: outer))
    case .if(let conditions, let body, let otherwise):
      let start = statement.label == nil ? outer : inside(.labelled)
      var scope = start
      let typed = checkGuessable(conditions, extending: &scope)
      return .if(
        typed, then: branch(body, scope), otherwise: otherwise.map { branch($0, start) },
        statement.label.map { _ in label })
    case .switch(let subject, let cases):
      let value = expressions.settle(subject, in: outer)
      var typed = cases.map { check($0, of: value.type, in: inside(.switch), branch: branch) }
      if let (position, guess) = expressions.guess(among: cases, of: subject, in: outer) {
        typed[position].guess = guess
      }
      return .switch(value, typed, label)
    case .for(let pattern, let sequence, let filter, let body):
      let (value, element) = self.sequence(sequence, for: pattern, in: outer)
      let loop = Statement.Case(patterns: [(pattern, filter)], body: body)
      return .for(value, element: element, check(loop, of: element, in: inside(.loop), branch: branch), label)
    case .while(let conditions, let body):
      var scope = inside(.loop)
      let typed = check(conditions, extending: &scope)
      return .while(typed, block(body, in: scope), label)
    case .repeat(let body, let test):
      return .repeat(
        block(body, in: inside(.loop)), while: expressions.settle(test, as: expressions.bool, in: outer), label)
    case .do(let body, let catches):
      let scope = statement.label == nil ? outer : inside(.labelled)
      let typed = block(body, in: scope)
      return .do(
        typed, catches: catches.map { check(catch: $0, tokens: statement.tokens, in: scope) },
        statement.label.map { _ in label })
    case .defer(let body):
      let wasDeferred = outer.function.isInsideDefer
      outer.function.isInsideDefer = true
      defer { outer.function.isInsideDefer = wasDeferred }
      return .defer(block(body, in: outer))
    case .return(let value): return .return(returned(value, at: statement.tokens, in: outer))
    case .throw(let value): return .throw(thrown(value, in: outer))
    case .break(let name):
      return outer.jumpTargets.last { name == nil ? $0.kind != .labelled : $0.name == name }.map { .break($0.label) }
    case .continue(let name):
      return outer.jumpTargets.last { $0.kind == .loop && (name == nil || $0.name == name) }.map { .continue($0.label) }
    case .fallthrough: return .fallthrough
    case .conditional, .opaque, .variables, .function, .type, .guard: return nil
    }
  }

  /// The conditions of a loop are never guessed, since it might then not end.
  private func checkGuessable(_ conditions: [Condition], extending scope: inout Scope) -> [TypedCondition] {
    zip(conditions, check(conditions, extending: &scope)).map { condition, typed in
      switch condition {
      case .test(let code), .match(let code, _): expressions.guessable(typed, written: code, in: scope)
      case .unwrap(let binding, _): expressions.guessable(typed, written: binding.value ?? binding.pattern, in: scope)
      case .availability: typed
      }
    }
  }

  /// Only the library of a drawing knows which system it runs on, and that is never older than iOS 18.
  private func availability(_ isWanted: Bool, of system: Int?, in scope: Scope) -> TypedExpression {
    guard let system, system > 18, !program.globals(named: "_isAvailable", from: scope.file).isEmpty else {
      return TypedExpression(.literal(.bool(isWanted)), expressions.bool, at: 0)
    }
    let code = CodeWriter(at: 0..<0)
    let test = code.call(code.name("_isAvailable"), code.expression(.integer(String(system))))
    return expressions.settle(isWanted ? test : code.expression(.prefix("!", test)), as: expressions.bool, in: scope)
  }

  func check(_ conditions: [Condition], extending scope: inout Scope) -> [TypedCondition] {
    conditions.map { condition in
      switch condition {
      case .test(let test): return .test(expressions.settle(test, as: expressions.bool, in: scope))
      case .availability(let isAvailable, let system): return .test(availability(isAvailable, of: system, in: scope))
      case .unwrap(let binding, let isMutable):
        let value = expressions.settle(
          binding.value ?? binding.pattern, as: program.optional(binding.type.map(scope.resolve) ?? .hole), in: scope)
        var patterns = PatternChecker(expressions, in: scope)
        let pattern = patterns.check(
          binding.pattern, against: value.type.wrapped ?? value.type, binds: isMutable ? .variables : .constants)
        scope = scope.declaring(patterns.variables)
        return .match(.some(pattern), value)
      case .match(let written, let subject):
        let value = expressions.settle(subject, in: scope)
        var patterns = PatternChecker(expressions, in: scope)
        let pattern = patterns.check(written, against: value.type)
        scope = scope.declaring(patterns.variables)
        return .match(pattern, value)
      }
    }
  }

  private func check(_ written: Statement.Case, of subject: SwiftType, in scope: Scope, branch: BranchChecker)
    -> TypedStatement.Case
  {
    var checker = PatternChecker(expressions, in: scope)
    var patterns: [(pattern: TypedPattern, where: TypedExpression?)] = written.patterns.map { pattern, filter in
      let typed = checker.check(pattern, against: subject)
      return (
        typed, filter.map { expressions.settle($0, as: expressions.bool, in: scope.declaring(checker.variables)) }
      )
    }
    if patterns.isEmpty { patterns = [(.wildcard, nil)] }
    return TypedStatement.Case(patterns: patterns, body: branch(written.body, scope.declaring(checker.variables)))
  }

  private func check(catch written: Statement.Case, tokens: Range<Int>, in scope: Scope) -> TypedStatement.Case {
    let code = CodeWriter(at: tokens)
    let patterns = written.patterns.isEmpty ? [(code.expression(.binding(code.name("error"))), nil)] : written.patterns
    return check(Statement.Case(patterns: patterns, body: written.body), of: program.libraryType("Error"), in: scope) {
      block($0, in: $1)
    }
  }

  private func sequence(_ expression: Expression, for pattern: Expression, in scope: Scope) -> (
    TypedExpression, element: SwiftType
  ) {
    var value: TypedExpression?
    if case .cast(_, ":", let annotation) = pattern.form {
      let element = scope.resolve(annotation)
      let hints = ["Array", "Range", "ClosedRange", "StrideTo", "StrideThrough"].map {
        program.libraryType($0, element)
      }
      value = hints.lazy.compactMap { try? expressions.check(expression, as: $0, in: scope) }.first
    }
    var sequence = value ?? expressions.settle(expression, in: scope)
    if sequence.isImplicitlyUnwrapped, let wrapped = sequence.type.wrapped {
      sequence = sequence.giving(.forceUnwrap(sequence), wrapped)
    }
    return (sequence, scope.context.reduce(.member(sequence.type, "Element")))
  }

  /// In a function that `throws(Failure)`, a `.case` is one of `Failure`.
  private func thrown(_ value: Expression, in scope: Scope) -> TypedExpression {
    let error = program.libraryType("Error")
    guard value.startsWithImplicitMember, let written = scope.function.member?.syntax.signature.effects.thrownType
    else {
      return expressions.settle(value, as: error, in: scope)
    }
    let typed = expressions.settle(value, as: scope.resolve(written), in: scope)
    return typed.giving(.conversion(typed), error)
  }
}

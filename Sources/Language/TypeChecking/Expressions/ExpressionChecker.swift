import Hashing
import SwiftExpressions
import SwiftProgram

/// Checks expressions. It remembers each answer, since overloads ask about the same operand again and again.
final class ExpressionChecker {
  private struct Question: QuickHashable {
    let expression: Expression
    let hint: SwiftType
    let scope: Scope

    static func == (left: Question, right: Question) -> Bool {
      left.expression === right.expression && left.scope === right.scope && left.hint == right.hint
    }

    var quickHash: UInt64 {
      var hash = StableHash()
      hash.add(UInt64(UInt(bitPattern: ObjectIdentifier(expression))))
      hash.add(hint.quickHash)
      hash.add(scope.quickHash)
      return hash.value
    }
  }

  /// One attempt to check an expression takes about as long as this many steps of running code.
  private static let stepsPerAttempt = 20

  unowned let checker: TypeChecker
  let program: Program
  private var answers: [Question: Result<TypedExpression, Mismatch>] = [:]

  init(_ checker: TypeChecker) {
    self.checker = checker
    program = checker.program
  }

  var statements: StatementChecker { StatementChecker(expressions: self) }

  /// Runs the check of one whole body, and then drops the answers about it.
  func checkingBody<Result>(_ work: () -> Result) -> Result {
    let outer = answers
    answers = [:]
    defer { answers = outer }
    return work()
  }

  /// Checks an expression and converts it to a type. Holes in the type are filled from the expression.
  func check(_ expression: Expression, as type: SwiftType, in scope: Scope) throws -> TypedExpression {
    let typed = try infer(expression, hint: type, in: scope)
    guard let converted = scope.context.convert(typed, to: type) else {
      throw Mismatch(expression.tokens, "is `\(typed.type)` where `\(type)` is expected")
    }
    return converted
  }

  /// This is `check` where no other reading is left to try, so what does not fit becomes unknown code.
  func settle(_ expression: Expression, as type: SwiftType = .hole, in scope: Scope) -> TypedExpression {
    let typed: TypedExpression
    do {
      typed = try check(expression, as: type, in: scope)
    } catch {
      typed = unknown(reason(for: error, in: scope), expression.tokens, in: scope)
    }
    if typed.cost >= .unknownCode { scope.function.hasUnknownCode = true }
    return scope.context.convert(typed, to: type) ?? typed
  }

  /// Finds the best reading of an expression for a context that expects `hint`. The result is not yet converted.
  func infer(_ expression: Expression, hint: SwiftType = .hole, in scope: Scope) throws -> TypedExpression {
    let question = Question(expression: expression, hint: hint, scope: scope)
    if let answer = answers[question] { return try answer.get() }
    // The best reading of all is also the best among those of its own type.
    if case .success(let free) = answers[Question(expression: expression, hint: .hole, scope: scope)], free.type == hint
    {
      return free
    }
    return try answer(question) { try reading(of: expression, hint: hint, root: hint, in: scope) }
  }

  /// Checks a closure that a result builder transforms. Such closures nest deeply, so each is checked only once however
  /// many overloads take it.
  func builtClosure(_ function: Function, builder: SwiftType, _ site: Site) throws -> TypedExpression {
    let question = Question(expression: site.expression, hint: .tuple([builder, site.hint]), scope: site.scope)
    return try answers[question]?.get() ?? answer(question) { try closure(function, builder: builder, site) }
  }

  private func answer(_ question: Question, by read: () throws -> TypedExpression) throws -> TypedExpression {
    try program.budget.charge(Self.stepsPerAttempt)
    try program.budget.descend()
    do {
      let typed = try read()
      answers[question] = .success(typed)
      return typed
    } catch let mismatch as Mismatch {
      answers[question] = .failure(mismatch)
      throw mismatch
    }
  }

  /// - Parameter root: The type whose member a leading `.name` is. In `.red.opacity(0.5)` it is what the whole expects.
  func reading(of expression: Expression, hint: SwiftType, root: SwiftType, in scope: Scope) throws -> TypedExpression {
    let site = Site(expression, hint: hint, root: root, scope: scope)
    switch expression.form {
    case .integer, .real, .bool: return try scalarLiteral(site)
    case .nil: return try nilLiteral(site)
    case .string(let texts, let interpolations): return try string(texts, interpolations, site)
    case .array(let elements): return try array(elements, site)
    case .dictionary(let pairs): return try dictionary(pairs, site)
    case .tuple(let elements): return try tuple(elements, site)
    case .regex(let pattern): return try regex(pattern, site)
    case .macro(let name, let arguments): return try macro(name, arguments, site)
    case .name, .implicitMember, .member: return try reference(site)
    case .type(let name): return metatype(scope.resolve(name), at: site.position)
    case .call(let callee, let arguments): return try call(callee, arguments, site)
    case .subscript(let base, let arguments): return try `subscript`(base, arguments, site)
    case .closure(let function): return try closure(function, builder: nil, site)
    case .keyPath(let root, let path): return try keyPath(root, path, site)
    case .operatorName(let sign): return try operatorFunction(sign, site)
    case .prefix(let sign, let operand): return try prefix(sign, operand, site)
    case .postfix(let operand, let sign): return try postfix(operand, sign, site)
    case .binary(let left, let sign, let right): return try binary(left, sign, right, site)
    case .optionalChain(let chain): return try optionalChain(chain, site)
    case .ternary(let test, let first, let second): return try ternary(test, first, second, site)
    case .cast(let operand, let sign, let type): return try cast(operand, sign, type, site)
    case .effect(let word, let operand): return try effect(word, operand, site)
    case .statement(let statement): return try statements.value(of: statement, hint: hint, in: scope)
    case .binding, .isPattern: throw Mismatch(expression.tokens)
    case .unreadable: throw Mismatch(expression.tokens, "cannot be read")
    }
  }

  /// Checks what stands before a dot, a bracket or a `?`.
  func base(_ expression: Expression, _ site: Site) throws -> TypedExpression {
    guard expression.startsWithImplicitMember else { return try infer(expression, in: site.scope) }
    return try reading(of: expression, hint: .hole, root: site.root, in: site.scope)
  }

  /// Makes code that cannot be run. Its function captures whatever it may touch, so that it can be marked unknown.
  func unknown(_ cause: Unknown, _ tokens: Range<Int>, in scope: Scope) -> TypedExpression {
    let cause = cause.located(at: scope.file.location(at: tokens.lowerBound))
    return TypedExpression(
      .unknown(cause, unrunnable(tokens, in: scope)), .unknown(cause), at: tokens.lowerBound, cost: .unknownCode)
  }

  func unknown(_ cause: Unknown, _ site: Site) -> TypedExpression { unknown(cause, site.tokens, in: site.scope) }

  func unrunnable(_ tokens: Range<Int>, in scope: Scope) -> Region {
    let region = Region(tokens, in: scope)
    for variable in region.effects.read { scope.function.use(variable) }
    // A closure in such code may write to a variable at any later time.
    for variable in region.effects.written { variable.isCaptured = true }
    for function in region.effects.functions { scope.function.use(function) }
    return region
  }

  func reason(for error: any Error, in scope: Scope) -> Unknown {
    guard let mismatch = error as? Mismatch else { return Unknown((error as? Halt)?.reason ?? "it does not parse") }
    let code = scope.file.quoting(mismatch.tokens)
    return Unknown("\(code) \(mismatch.problem)", at: scope.file.location(at: mismatch.tokens.lowerBound))
  }

  func metatype(_ type: SwiftType, at position: Int) -> TypedExpression {
    TypedExpression(.metatype(type), .metatype(type), at: position)
  }

  func read(_ variable: Variable, at position: Int, in scope: Scope) -> TypedExpression {
    scope.function.use(variable)
    return TypedExpression(
      .variable(variable), variable.type, at: position, isImplicitlyUnwrapped: variable.isImplicitlyUnwrapped)
  }

  var bool: SwiftType { program.libraryType("Bool") }
}

/// An expression, where it stands, and what is expected of it there.
struct Site {
  let expression: Expression
  var hint: SwiftType
  var root: SwiftType
  var scope: Scope

  init(_ expression: Expression, hint: SwiftType, root: SwiftType = .hole, scope: Scope) {
    self.expression = expression
    self.hint = hint
    self.root = root
    self.scope = scope
  }

  var tokens: Range<Int> { expression.tokens }
  var position: Int { tokens.lowerBound }
  var context: GenericContext { scope.context }
  var region: Region { Region(tokens, in: scope) }
  var mismatch: Mismatch { Mismatch(tokens) }
  var code: CodeWriter { CodeWriter(at: tokens) }
}

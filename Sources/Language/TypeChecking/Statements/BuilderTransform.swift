import SwiftExpressions
import SwiftProgram

/// Turns the statements of a body into the calls of its result builder.
struct BuilderTransform {
  /// A block whose last statement leaves its result in a variable.
  private struct Built {
    let block: Block
    let value: Variable
    /// The scope at the block's end.
    let scope: Scope
  }

  private let builder: SwiftType
  private let statements: StatementChecker
  private let start: Scope
  private let code: CodeWriter
  private var expressions: ExpressionChecker { statements.expressions }

  init(_ builder: SwiftType, statements: StatementChecker, in scope: Scope, tokens: Range<Int>) {
    self.builder = builder
    self.statements = statements
    start = scope.seeing(TypeScope(inside: scope.types, types: ["$Builder": builder]))
    code = CodeWriter(at: tokens)
  }

  func result(of body: [Statement]) throws -> TypedExpression {
    let wanted = start.function.result
    let isFinished = has("buildFinalResult")
    let built = build(body, hint: isFinished ? .hole : wanted, in: start)
    let value = code.name(built.value.name)
    let result = try expressions.check(
      isFinished ? call("buildFinalResult", value) : value, as: wanted, in: built.scope)
    return result.giving(.block(built.block, result), result.type)
  }

  private func has(_ name: String) -> Bool { !start.context.members(of: builder, named: name).isEmpty }

  private func call(_ name: String, label: String? = nil, _ value: Expression) -> Expression {
    CodeWriter(at: value.tokens).call(code.member(code.name("$Builder"), name), label: label, value)
  }

  private func build(_ body: [Statement], hint: SwiftType = .hole, in outer: Scope) -> Built {
    var scope = statements.hoisting(body, into: outer)
    let block = Block()
    var components: [Expression] = []
    func keep(_ value: TypedExpression, tokens: Range<Int>) -> Variable {
      let variable = scope.makeVariable("$component\(components.count)", value.type)
      block.statements.append(
        TypedStatement(form: .declaration(.bind(variable), value), region: Region(tokens, in: scope)))
      scope = scope.declaring([variable])
      return variable
    }
    for statement in body {
      guard let component = component(statement, in: scope) else {
        block.statements += statements.check(statement, extending: &scope)
        continue
      }
      components.append(code.name(keep(component, tokens: statement.tokens).name))
    }
    let whole = combination(of: components)
    let combined = (try? expressions.check(whole, as: hint, in: scope)) ?? expressions.settle(whole, in: scope)
    return Built(block: block, value: keep(combined, tokens: code.tokens), scope: scope)
  }

  private func combination(of components: [Expression]) -> Expression {
    let builder = code.name("$Builder")
    guard has("buildPartialBlock"), let first = components.first else {
      return code.call(code.member(builder, "buildBlock"), components.map { Argument(label: nil, value: $0) })
    }
    return components.dropFirst().reduce(call("buildPartialBlock", label: "first", first)) { accumulated, next in
      let arguments = [Argument(label: "accumulated", value: accumulated), Argument(label: "next", value: next)]
      return code.call(code.member(builder, "buildPartialBlock"), arguments)
    }
  }

  /// Returns nil for a statement that adds nothing, such as a declaration.
  private func component(_ statement: Statement, in scope: Scope) -> TypedExpression? {
    switch statement.form {
    case .expression(let expression):
      if case .binary(_, "=", _) = expression.form { return nil }
      return expressions.settle(has("buildExpression") ? call("buildExpression", expression) : expression, in: scope)
    case .if, .switch: return choice(statement, in: scope)
    case .for: return loop(statement, in: scope)
    case .do(let body, let catches) where catches.isEmpty:
      let built = build(body, in: scope)
      let value = expressions.read(built.value, at: statement.tokens.lowerBound, in: scope)
      return value.giving(.block(built.block, value), value.type)
    case .conditional, .opaque:
      return expressions.unknown(Unknown("it depends on a flag of the build"), statement.tokens, in: scope)
    default: return nil
    }
  }

  private func choice(_ statement: Statement, in scope: Scope) -> TypedExpression {
    var branches: [Built] = []
    var isOptional = false
    func check(_ statement: Statement, in scope: Scope) -> TypedStatement {
      var elseIf: Statement?
      if case .if(_, _, let otherwise) = statement.form {
        isOptional = isOptional || otherwise == nil
        if let otherwise, otherwise.count == 1, case .if = otherwise[0].form,
          scope.file.tokens.has("else", at: otherwise[0].tokens.lowerBound - 1)
        {
          elseIf = otherwise[0]
        }
      }
      return statements.checkGivingValue(statement, in: scope) { body, scope in
        guard let elseIf, body.first === elseIf else {
          branches.append(build(body, in: scope))
          return branches[branches.count - 1].block
        }
        let block = Block()
        block.statements = [check(elseIf, in: scope)]
        return block
      }
    }
    let checked = check(statement, in: scope)
    let values = injections(of: branches)
    let result = scope.makeVariable("$choice", values.first?.type ?? .void, isMutable: true)
    if isOptional { result.type = expressions.program.optional(result.type) }
    let place = expressions.read(result, at: statement.tokens.lowerBound, in: scope)
    for (branch, value) in zip(branches, values) {
      let stored =
        scope.context.convert(value, to: result.type)
        ?? expressions.unknown(Unknown("its branches have different types"), statement.tokens, in: scope)
      branch.block.statements.append(
        TypedStatement(form: .expression(value.giving(.assignment(place, stored), .void)), region: checked.region))
    }
    let nothing = isOptional ? TypedExpression(.literal(.nil), result.type, at: place.position) : nil
    let optionalName = has("buildOptional") ? "buildOptional" : "buildIf"
    let value =
      isOptional ? expressions.settle(call(optionalName, code.name(result.name)), in: scope.declaring([result])) : place
    return collecting(into: result, from: nothing, by: checked, giving: value)
  }

  /// Wraps the value of each branch in `buildEither`, along its path in a balanced tree of all the branches.
  private func injections(of branches: [Built]) -> [TypedExpression] {
    var values = branches.map { expressions.read($0.value, at: code.tokens.lowerBound, in: $0.scope) }
    var width = 1
    while width < branches.count {
      for left in stride(from: 0, to: branches.count - width, by: 2 * width) {
        let hint = eitherType(values[left].type, values[left + width].type)
        for index in left..<min(left + 2 * width, branches.count) {
          let operand = branches[index].scope.makeVariable("$branch", values[index].type)
          let label = index < left + width ? "first" : "second"
          let wrapped = expressions.settle(
            call("buildEither", label: label, code.name(operand.name)), as: hint,
            in: branches[index].scope.declaring([operand]))
          let block = Block()
          block.statements = [
            TypedStatement(form: .declaration(.bind(operand), values[index]), region: Region(code.tokens, in: start))
          ]
          values[index] = wrapped.giving(.block(block, wrapped), wrapped.type)
        }
      }
      width *= 2
    }
    return values
  }

  /// A generic `buildEither<First, Second>(first:)` learns `Second` only from the other branch.
  private func eitherType(_ first: SwiftType, _ second: SwiftType) -> SwiftType {
    for use in start.context.members(of: builder, named: "buildEither") {
      let signature = expressions.program.signature(of: use.member)
      guard signature.generics.count == 2 else { continue }
      return start.context.substitute(
        signature.result.applying(use.substitution), Substitution(signature.generics, [first, second]))
    }
    return .hole
  }

  private func loop(_ statement: Statement, in scope: Scope) -> TypedExpression {
    let results = scope.makeVariable("$results", .hole, isMutable: true)
    let checked = statements.checkGivingValue(statement, in: scope) { body, scope in
      let built = build(body, in: scope)
      results.type = expressions.program.array(built.value.type)
      let append = code.call(code.member(code.name(results.name), "append"), code.name(built.value.name))
      built.block.statements +=
        statements.block([code.statement(append)], in: built.scope.declaring([results])).statements
      return built.block
    }
    let empty = TypedExpression(.arrayLiteral([]), results.type, at: statement.tokens.lowerBound)
    let value = expressions.settle(call("buildArray", code.name(results.name)), in: scope.declaring([results]))
    return collecting(into: results, from: empty, by: checked, giving: value)
  }

  private func collecting(
    into variable: Variable, from first: TypedExpression?, by statement: TypedStatement, giving value: TypedExpression
  ) -> TypedExpression {
    let block = Block()
    block.statements = [
      TypedStatement(form: .declaration(.bind(variable), first), region: statement.region), statement,
    ]
    return value.giving(.block(block, value), value.type)
  }
}

import Containers
import SwiftExpressions
import SwiftProgram

// These check operators, which are looked for among the globals and in the types of their operands.
extension ExpressionChecker {
  private enum Fixity {
    case prefix, infix, postfix
  }

  func prefix(_ sign: String, _ operand: Expression, _ site: Site) throws -> TypedExpression {
    switch (sign, operand.form) {
    case ("-", .integer), ("-", .real): return try scalarLiteral(site)
    case ("&", _): throw site.mismatch
    default: return try operation(sign, .prefix, [operand], site)
    }
  }

  func postfix(_ operand: Expression, _ sign: String, _ site: Site) throws -> TypedExpression {
    switch sign {
    case "!", "?": try unwrap(operand, isForced: sign == "!", site)
    case "#if": unknown(Unknown("it depends on a flag of the build"), site)
    default: try operation(sign, .postfix, [operand], site)
    }
  }

  func binary(_ left: Expression, _ sign: String, _ right: Expression, _ site: Site) throws -> TypedExpression {
    // In `user?.name = text` the assignment is the last link of the chain.
    if case .optionalChain(let chain) = left.form, Self.assigns(sign) {
      return try optionalChain(site.code.expression(.binary(chain, sign, right)), site)
    }
    switch sign {
    case "=": return try assignment(left, right, site)
    case "&&", "||":
      if let logical = try? logical(left, sign, right, site) { return logical }
    case "??": return try coalescing(left, right, site)
    case "==" where left.isNil || right.isNil, "!=" where left.isNil || right.isNil:
      if let test = try nilTest(of: left.isNil ? right : left, isNegated: sign == "!=", site) { return test }
    default: break
    }
    return try operation(sign, .infix, [left, right], site)
  }

  /// `+` in `reduce(0, +)` stands for `{ $0 + $1 }`.
  func operatorFunction(_ sign: String, _ site: Site) throws -> TypedExpression {
    guard case .function(let parameters, _) = site.hint.unwrapped else { throw site.mismatch }
    let code = site.code
    let isUnary = parameters.count == 1 && parameters[0].parts.count != 2
    // The `...` of `items[...]` is a postfix operator.
    let unary: Expression.Form = sign == "..." ? .postfix(code.name("$a"), sign) : .prefix(sign, code.name("$a"))
    let body: Expression.Form = isUnary ? unary : .binary(code.name("$a"), sign, code.name("$b"))
    let closure = code.closure(returning: code.expression(body), parameters: isUnary ? ["$a"] : ["$a", "$b"])
    return try infer(closure, hint: site.hint, in: site.scope)
  }

  private static func assigns(_ sign: String) -> Bool {
    sign.hasSuffix("=") && !["==", "!=", "<=", ">=", "===", "!==", "~="].contains(sign)
  }

  private func assignment(_ left: Expression, _ right: Expression, _ site: Site) throws -> TypedExpression {
    let usual = try infer(left, in: site.scope)
    if case .unknown(let cause, _) = usual.form { return unknown(cause, site) }
    let place = overload(of: usual, written: left, taking: right, site) ?? usual
    let value = settle(right, as: place.type, in: site.scope)
    return TypedExpression(.assignment(place, value), .void, at: site.position, cost: place.cost + value.cost)
  }

  /// The library's text attributes have a property of one name for SwiftUI's type and for UIKit's. The value decides.
  private func overload(of place: TypedExpression, written: Expression, taking value: Expression, _ site: Site)
    -> TypedExpression?
  {
    guard case .storage(let access) = place.form, case let member = access.use.member, member.file.isLibrary,
      member.kind == .variable, let owner = member.owner, owner.kind == .protocol
    else { return nil }
    let types = program.members(of: owner, named: member.name).filter { $0.kind == .variable }
      .map { program.signature(of: $0).result }
    guard types.count > 1 else { return nil }
    let readings = types.compactMap { type in (try? check(value, as: type, in: site.scope)).map { (type, $0.cost) } }
    return readings.min { $0.1 < $1.1 }.flatMap { try? infer(written, hint: $0.0, in: site.scope) }
  }

  private func logical(_ left: Expression, _ sign: String, _ right: Expression, _ site: Site) throws -> TypedExpression
  {
    let first = try check(left, as: bool, in: site.scope)
    let second = try check(right, as: bool, in: site.scope)
    let decided = TypedExpression(.literal(.bool(sign == "||")), bool, at: site.position)
    let test = guessable(.test(first), written: left, in: site.scope)
    let form: TypedExpression.Form =
      sign == "||" ? .choice(test, decided, second, site.region) : .choice(test, second, decided, site.region)
    return TypedExpression(form, bool, at: site.position, cost: first.cost + second.cost)
  }

  private func operation(_ sign: String, _ fixity: Fixity, _ operands: [Expression], _ site: Site) throws
    -> TypedExpression
  {
    let natural = operands.map { operand in Result { try infer(operand, in: site.scope).type } }
    let operandTypes = natural.compactMap { try? $0.get() }
    for (operand, type) in zip(operands, natural) where operand.firmness == .firm {
      if let cause = try? type.get().unknown { return unknown(cause, site) }
    }
    var owners = (operandTypes + [site.hint]).flatMap { [$0, $0.unwrapped] }
    // `2 * .pi` and `1 / 3 + 0.5` are made of doubles, though no operand says so.
    if operands.allSatisfy({ $0.firmness != .firm }) { owners.append(program.libraryType("Double")) }

    var candidates = owners.distinct(by: \.self).filter { !$0.isHole && !$0.isExistential }.flatMap { owner in
      site.context.members(of: owner, named: sign).map { Candidate($0, on: metatype(owner, at: site.position)) }
    }
    var globals = program.globals(named: sign, from: site.scope.file)
    if !mayBeTuples(operands, ofTypes: operandTypes) { globals.removeAll(where: comparesTuples) }
    candidates += globals.map { Candidate(MemberUse($0), on: nil) }
    candidates = candidates.filter { candidate in
      guard let member = candidate.member else { return false }
      return fixity == (member.hasModifier("prefix") ? .prefix : member.hasModifier("postfix") ? .postfix : .infix)
    }
    var call = CallSite(operands.map { Argument(label: nil, value: $0) }, site)
    call.isOperator = true
    do {
      return try OverloadResolver(self, call).resolve(candidates)
    } catch is Mismatch {
      // An operand's own problem says more, unless it only lacks a context.
      for (operand, type) in zip(operands, natural) where operand.firmness == .firm { _ = try type.get() }
      throw Mismatch(site.tokens, "uses an operator that is not known for these types")
    }
  }

  /// Knowing that operands are not tuples spares trying the comparison for each size of tuple, which is most of the work.
  ///
  /// - Parameter types: The types of those operands that have one without a context.
  private func mayBeTuples(_ operands: [Expression], ofTypes types: [SwiftType]) -> Bool {
    let hasWrittenTuple = operands.contains { if case .tuple = $0.withoutParentheses.form { true } else { false } }
    return hasWrittenTuple || types.isEmpty || types.contains { $0.unwrapped.nominal == nil }
  }

  private func comparesTuples(_ member: Member) -> Bool {
    guard member.file.isLibrary, case .tuple = member.syntax.signature.parameters?.first?.type else { return false }
    return true
  }

  func ternary(_ test: Expression, _ first: Expression, _ second: Expression, _ site: Site) throws -> TypedExpression {
    let condition = try check(test, as: bool, in: site.scope)
    let branches = try join([first, second], hint: site.hint, site)
    let guessed = guessable(.test(condition), written: test, in: site.scope)
    let form = TypedExpression.Form.choice(guessed, branches[0], branches[1], site.region)
    return TypedExpression(form, branches[0].type, at: site.position, cost: condition.cost + branches.cost)
  }

  func cast(_ operand: Expression, _ sign: String, _ name: TypeName, _ site: Site) throws -> TypedExpression {
    let type = site.scope.resolve(name)
    guard sign != "as" else { return try coercion(of: operand, to: type, site) }
    let value = try check(operand, as: .hole, in: site.scope)
    guard !type.hasHoles else { throw site.mismatch }
    if sign == "as!" { return value.giving(.forcedCast(value), type) }
    let attempt = value.giving(.conditionalCast(value), program.optional(type))
    return sign == "is" ? negation(of: attempt.giving(.isNil(attempt), bool), site) : attempt
  }

  /// The library bridges types such as `String` and `NSString` with an `init(_bridging:)`.
  private func coercion(of operand: Expression, to type: SwiftType, _ site: Site) throws -> TypedExpression {
    do {
      return try check(operand, as: type, in: site.scope)
    } catch let mismatch as Mismatch {
      if let wrapped = type.wrapped, (try? infer(operand, in: site.scope))?.type.wrapped != nil {
        let code = site.code
        let scope = site.scope.seeing(TypeScope(inside: site.scope.types, types: ["$Bridged": wrapped]))
        let bridging = code.call(code.name("$Bridged"), label: "_bridging", code.name("$value"))
        let mapped = code.call(code.member(operand, "map"), code.closure(returning: bridging, parameters: ["$value"]))
        return try check(mapped, as: type, in: scope)
      }
      let bridged = CallSite(
        [Argument(label: "_bridging", value: operand)], Site(site.expression, hint: type, scope: site.scope))
      guard let made = try? construct(metatype(type, at: site.position), bridged) else { throw mismatch }
      return made
    }
  }

  func negation(of test: TypedExpression, _ site: Site) -> TypedExpression {
    let answers = [false, true].map { TypedExpression(.literal(.bool($0)), bool, at: site.position) }
    return test.giving(
      .choice(.test(test), answers[0], answers[1], Region(site.position..<site.position, in: site.scope)), bool)
  }

  func effect(_ word: String, _ operand: Expression, _ site: Site) throws -> TypedExpression {
    switch word {
    case "await":
      let value = try infer(operand, hint: site.hint, in: site.scope)
      // Code that cannot be run must be known to wait.
      if case .unknown(let cause, _) = value.form { return unknown(cause, site) }
      return value
    case "copy", "unsafe": return try infer(operand, hint: site.hint, in: site.scope)
    case "try", "try!":
      let value = try infer(operand, hint: site.hint, in: site.scope)
      let form: TypedExpression.Form = word == "try" ? .try(value) : .forcedTry(value)
      return TypedExpression(
        form, value.type, at: site.position, cost: value.cost, isImplicitlyUnwrapped: value.isImplicitlyUnwrapped)
    case "try?":
      let value = optional(try inferInsideOptional(operand, site))
      return value.giving(.optionalTry(value, site.region), value.type)
    default: return unknown(Unknown("`\(word)` is not run"), site)
    }
  }
}

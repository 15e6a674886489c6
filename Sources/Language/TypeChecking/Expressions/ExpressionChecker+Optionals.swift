import SwiftExpressions
import SwiftProgram

// These check `!`, `?`, `??` and comparisons with nil.
extension ExpressionChecker {
  func unwrap(_ operand: Expression, isForced: Bool, _ site: Site) throws -> TypedExpression {
    if !isForced, let type = writtenType(operand, in: site.scope) {
      return metatype(program.optional(type), at: site.position)
    }
    var value: TypedExpression
    if operand.startsWithImplicitMember || site.hint.isHole {
      value = try base(operand, site)
    } else {
      value = try (try? infer(operand, hint: program.optional(site.hint), in: site.scope)) ?? base(operand, site)
    }
    if let cause = value.type.unknown { return unknown(cause, site) }
    if case .delegation(let call, let variable, canFail: true) = value.form, let made = call.type.wrapped {
      value = call.giving(.forceUnwrap(call), made)
      return value.giving(.delegation(value, self: variable, canFail: false), .void)
    }
    // A method that is not known may well have given an optional.
    if isForced, case .call(let call) = value.form, call.use.member.name == Self.unknownMethod { return value }
    guard let wrapped = value.type.wrapped else { throw Mismatch(operand.tokens, "is not optional") }
    return value.giving(isForced ? .forceUnwrap(value) : .chainUnwrap(value), wrapped)
  }

  func optionalChain(_ chain: Expression, _ site: Site) throws -> TypedExpression {
    guard unwrapsValue(chain, in: site.scope) else { return try infer(chain, hint: site.hint, in: site.scope) }
    let value = try inferInsideOptional(chain, site)
    if let cause = value.type.unknown { return unknown(cause, site) }
    let result = optional(value)
    return result.giving(.chain(result, site.region), result.type)
  }

  /// The `?` of `Int?.none` makes a type, and is no link of a chain.
  private func unwrapsValue(_ chain: Expression, in scope: Scope) -> Bool {
    switch chain.form {
    case .postfix(let base, "?"): writtenType(base, in: scope) == nil
    case .member(let base, _), .call(let base, _), .subscript(let base, _), .postfix(let base, _),
      .binary(let base, _, _):
      unwrapsValue(base, in: scope)
    default: false
    }
  }

  /// Checks the operand of `try?` or the links of a chain, whose value becomes optional unless it is so already.
  func inferInsideOptional(_ expression: Expression, _ site: Site) throws -> TypedExpression {
    guard let wrapped = site.hint.wrapped else { return try infer(expression, in: site.scope) }
    return try (try? infer(expression, hint: wrapped, in: site.scope)).flatMap { $0.cost < .implicitUnwrap ? $0 : nil }
      ?? infer(expression, hint: site.hint, in: site.scope)
  }

  func optional(_ value: TypedExpression) -> TypedExpression {
    value.type.wrapped != nil || value.type.unknown != nil
      ? value : value.giving(.wrap(value), program.optional(value.type))
  }

  /// Returns nil if the operand is of a type that has its own meaning for nil.
  func nilTest(of operand: Expression, isNegated: Bool, _ site: Site) throws -> TypedExpression? {
    let value = try infer(operand, in: site.scope)
    guard value.type.wrapped != nil || value.type.unknown != nil else { return nil }
    let test = value.giving(.isNil(value), bool)
    return isNegated ? negation(of: test, site) : test
  }

  func coalescing(_ left: Expression, _ right: Expression, _ site: Site) throws -> TypedExpression {
    let scope = site.scope
    let hinted = site.hint.isHole || site.hint.isExistential ? nil : program.optional(site.hint.unwrapped)
    let first = try hinted.flatMap { try? infer(left, hint: $0, in: scope) } ?? infer(left, in: scope)
    if let cause = first.type.unknown { return unknown(cause, site) }
    let subject = optional(first)
    let present = scope.makeVariable("$present", subject.type.wrapped ?? subject.type)
    let value = read(present, at: site.position, in: scope)

    let natural = (try? infer(right, in: scope).type).map { site.context.lineage(of: $0) } ?? []
    let types = [present.type, subject.type] + natural + [site.hint, .any].filter { !$0.hasHoles }
    var mayBeUnwrapped = false
    for type in types {
      guard let fallback = try? check(right, as: type, in: scope), let kept = site.context.convert(value, to: type)
      else { continue }
      // An optional that was declared with `!` stays optional here, until its context needs more.
      if fallback.cost >= .implicitUnwrap, fallback.cost < .disfavoured, type == present.type {
        mayBeUnwrapped = true
        continue
      }
      // A fallback that cannot be checked must not turn the result into an `Any`.
      if type == .any, natural.isEmpty { break }
      let form = TypedExpression.Form.choice(.match(.some(.bind(present)), subject), kept, fallback, site.region)
      return TypedExpression(
        form, type, at: site.position, cost: first.cost + kept.cost + fallback.cost,
        isImplicitlyUnwrapped: mayBeUnwrapped && type.wrapped != nil)
    }
    _ = try check(right, as: present.type, in: scope)
    throw site.mismatch
  }
}

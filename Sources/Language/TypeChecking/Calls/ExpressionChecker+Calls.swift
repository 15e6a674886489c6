import Containers
import SwiftExpressions
import SwiftProgram

// These check calls and subscripts, by finding what may be called.
extension ExpressionChecker {
  func call(_ callee: Expression, _ arguments: [Argument], _ site: Site) throws -> TypedExpression {
    let call = CallSite(arguments, site)
    let isTypeOf = callee.plainName == "type" || (callee.memberName == "type" && callee.base?.plainName == "Swift")
    if isTypeOf, arguments.map(\.label) == ["of"] {
      let value = try check(arguments[0].value, as: .hole, in: site.scope)
      return value.giving(.dynamicType(value), .metatype(value.type))
    }
    // In `let count: Int? = { … }()` the closure gives what the call is expected to.
    if case .closure = callee.form, arguments.isEmpty, !site.hint.hasHoles, !site.hint.isVoid, site.hint != .any,
      let closure = try? infer(callee, hint: .function([], result: site.hint), in: site.scope)
    {
      return try apply(closure, call)
    }
    if callee.memberName == "init", let base = callee.base, site.scope.function.isInitializer,
      ["self", "super"].contains(base.plainName)
    {
      return try delegation(callee, isToSuperclass: base.plainName == "super", call)
    }
    if let optional = callOfOptionalMethod(callee, arguments, site) { return optional }
    if let view = callOfHiddenLibraryType(callee, call) { return view }
    do {
      let typed = try self.call(try referent(of: callee, for: call, site), named: callee, call)
      guard case .unknown = typed.form else { return typed }
      return callOfUnknownMethod(callee, site) ?? callOfUnknownScope(callee, call) ?? typed
    } catch let mismatch as Mismatch {
      let guessed = callOnLiteral(callee, call) ?? callOfUnknownMethod(callee, site) ?? callOfUnknownScope(callee, call)
      guard let typed = guessed else { throw mismatch }
      return typed
    }
  }

  func `subscript`(_ base: Expression, _ arguments: [Argument], _ site: Site) throws -> TypedExpression {
    if base.plainName == "super" {
      return try call(
        try referent(of: site.code.member(base, "subscript"), for: nil, site), named: base, CallSite(arguments, site))
    }
    var receiver = try self.base(base, site)
    if receiver.isImplicitlyUnwrapped, let wrapped = receiver.type.wrapped {
      receiver = receiver.giving(.forceUnwrap(receiver), wrapped)
    }
    if let cause = receiver.type.unknown { return unknown(cause, site) }
    if arguments.map(\.label) == ["keyPath"], let access = try? keyPathAccess(receiver, arguments[0].value, site) {
      return access
    }
    return try OverloadResolver(self, CallSite(arguments, site)).resolve(candidates("subscript", on: receiver, site))
  }

  /// Calls an initialiser of the type that a value stands for.
  func construct(_ type: TypedExpression, _ call: CallSite) throws -> TypedExpression {
    guard case .metatype(let instance) = type.type else { throw call.site.mismatch }
    if let cause = instance.unknown { return unknown(cause, call.site) }
    // A tuple's alias is called with the tuple's elements.
    if case .tuple = instance, !call.arguments.isEmpty {
      return try check(call.site.code.expression(.tuple(call.arguments)), as: instance, in: call.site.scope)
    }
    // `UInt64(0xFFFF_FFFF_FFFF_FFFF)` and `Character("a")` are literals of that type.
    if call.arguments.count == 1, call.arguments[0].label == nil, Literal(call.arguments[0].value) != nil,
      instance.wrapped == nil,
      let literal = try? infer(call.arguments[0].value, hint: instance, in: call.site.scope), literal.type == instance
    {
      return TypedExpression(literal.form, instance, at: literal.position)
    }
    do {
      return try OverloadResolver(self, call).resolve(candidates("init", on: type, for: call, call.site))
    } catch let mismatch as Mismatch {
      if let called = (try? callingNewValue(of: type, call)) ?? callOfUnknownInitializer(of: type, call.site) {
        return called
      }
      guard let cause = call.site.context.outsideSupertype(of: instance) else { throw mismatch }
      return unknown(cause, call.site)
    }
  }

  /// In `Flow(spacing: 8) { … }`, a trailing closure that no initialiser takes goes to the new value's `callAsFunction`.
  private func callingNewValue(of type: TypedExpression, _ call: CallSite) throws -> TypedExpression {
    let own = call.arguments.prefix { !$0.isTrailing }
    guard own.count < call.arguments.count else { throw call.site.mismatch }
    var open = call.site
    open.hint = .hole
    let value = try construct(type, CallSite(Array(own), open))
    return try apply(value, CallSite(Array(call.arguments.dropFirst(own.count)), call.site))
  }

  private func call(_ referent: Referent, named callee: Expression, _ call: CallSite) throws -> TypedExpression {
    switch referent {
    case .value(let value): return try apply(value, call)
    case .overloads(let candidates):
      let variables = candidates.filter(\.isVariable)
      let functions = candidates.filter { !$0.isVariable }
      func callVariable() throws -> TypedExpression {
        let name = CallSite([], Site(callee, hint: .hole, scope: call.site.scope))
        return try apply(try OverloadResolver(self, name).resolve(variables), call)
      }
      guard !functions.isEmpty else { return try callVariable() }
      do {
        return try OverloadResolver(self, call).resolve(functions)
      } catch let mismatch as Mismatch {
        guard !variables.isEmpty, let typed = try? callVariable() else { throw mismatch }
        return typed
      }
    }
  }

  private func apply(_ callee: TypedExpression, _ call: CallSite) throws -> TypedExpression {
    let site = call.site
    switch callee.type {
    case .unknown(let cause): return unknown(cause, site)
    case .metatype: return try construct(callee, call)
    case .function(let parameters, let result):
      var written = call.arguments.map(\.value)
      if written.isEmpty, parameters == [.void] { written = [site.code.expression(.tuple([]))] }
      guard parameters.count == written.count else { throw site.mismatch }
      let arguments = try zip(written, parameters).map { value, type in
        guard case .inout(let inner) = type else { return try check(value, as: type, in: site.scope) }
        guard case .prefix("&", let operand) = value.form else { throw site.mismatch }
        let place = try infer(operand, in: site.scope)
        guard place.type.matches(inner) else { throw site.mismatch }
        return place.giving(.inout(place), inner)
      }
      return callee.giving(.application(callee, arguments), result, adding: arguments.cost)
    default:
      if callee.isImplicitlyUnwrapped, let wrapped = callee.type.wrapped {
        return try apply(callee.giving(.forceUnwrap(callee), wrapped), call)
      }
      let dynamic = candidates("dynamicallyCall", on: callee, site)
      if !dynamic.isEmpty, call.arguments.contains(where: { $0.label != nil }) {
        let pairs = call.arguments.map { (key: site.code.string($0.label ?? ""), value: $0.value) }
        let argument = Argument(label: "withKeywordArguments", value: site.code.expression(.dictionary(pairs)))
        return try OverloadResolver(self, CallSite([argument], site)).resolve(dynamic)
      }
      return try OverloadResolver(self, call).resolve(candidates("callAsFunction", on: callee, site))
    }
  }

  /// In `[.red, .blue].contains(colour)` and `(0...1).contains(share)`, the argument gives the literal its type.
  private func callOnLiteral(_ callee: Expression, _ call: CallSite) -> TypedExpression? {
    guard let base = callee.base, let name = callee.memberName, base.firmness != .firm, !base.startsWithImplicitMember
    else { return nil }
    let site = call.site
    let argumentTypes = call.arguments.compactMap { try? infer($0.value, in: site.scope).type }
    let elements = (argumentTypes + [site.hint.unwrapped] + site.hint.unwrapped.arguments).filter { !$0.hasHoles }
    let natural = (try? infer(base, in: site.scope).type.nominal) ?? program.array(.hole).nominal
    for element in elements.distinct(by: \.self) {
      let hint = natural.flatMap { $0.parameters.count == 1 ? SwiftType.nominal($0, [element]) : nil } ?? element
      guard let receiver = try? check(base, as: hint, in: site.scope),
        let typed = try? self.call(try member(name, of: receiver, callee, site), named: callee, call),
        typed.type.unknown == nil
      else { continue }
      return typed
    }
    return nil
  }

  private func delegation(_ callee: Expression, isToSuperclass: Bool, _ call: CallSite) throws -> TypedExpression {
    var call = call
    call.site.hint = .hole
    let site = call.site
    guard let variable = site.scope.function.selfVariable else { throw site.mismatch }
    // Until it has delegated, the `self` of a convenience initialiser holds the class that is being made.
    let current = read(variable, at: site.position, in: site.scope)
    let isClass = variable.type.nominal?.kind == .class
    let type =
      isClass ? current.giving(current.form, .metatype(variable.type)) : metatype(variable.type, at: site.position)
    let made =
      try isToSuperclass
      ? self.call(try referent(of: callee, for: call, site), named: callee, call)
      : OverloadResolver(self, call).resolve(candidates("init", on: type, for: call, site))
    guard case .call(let chosen) = made.form else { return made }
    return made.giving(.delegation(made, self: variable, canFail: chosen.use.member.syntax.isFailable), .void)
  }
}

extension Expression {
  fileprivate var base: Expression? { if case .member(let base, _) = form { base } else { nil } }
  var memberName: String? { if case .member(_, let name) = form { name } else { nil } }
}

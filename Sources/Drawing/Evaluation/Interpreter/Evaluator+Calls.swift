import PlainText
import SwiftExpressions
import SwiftOutline

extension Evaluator {
  /// Nil when what is called is not known.
  func call(_ callee: Expression, _ call: Call, as type: ValueType?) throws -> Value? {
    let scope = call.scope
    switch callee.form {
    case .implicitMember("some") where call.labels == "_:":
      guard case .optional(let wrapped) = type else { return nil }
      return try value(of: call.arguments[0].value, as: wrapped, in: scope).converted(to: type)
    case .implicitMember(let name): return try type?.nonOptional.flatMap { try send(name, to: .type($0), call) }
    case .member(let base, "init") where scope.isInitialising && ["self", "super"].contains(words(base, scope)):
      return try delegate(call, toSuper: words(base, scope) == "super")
    case .member(let base, let name):
      let receiver = try evaluate(base, as: base.startsWithImplicitMember ? type?.nonOptional : nil, in: scope)
      return try send(name, to: receiver, call) { try self.assign($0, to: base, in: scope) }
    case .name(let name) where scope[name] == nil && name != "Self":
      if name.utf8.first?.isUppercase == true, let type = try self.type(named: name, from: scope) {
        return try make(type, call)
      }
      for receiver in try receivers(in: scope) where receiver.unknownReason == nil || !scope.isInitialising {
        if let result = try send(name, to: receiver, call, change: { scope["self"]?.value = $0 }) { return result }
      }
      let globals = try visible(named: name, of: "", in: [], from: scope).filter { $0.declaration.kind == .function }
      return try invoke(globals, on: nil, call) ?? systemFunction(name, call, as: type?.nonOptional)
    default:
      switch try evaluate(callee, as: callee.isClosure ? .function([], type) : nil, in: scope) {
      case .closure(let closure): return try apply(closure, call)
      case .type(let type): return try make(type, call)
      case .unknown(let reason): return .unknown(reason)
      default: return nil
      }
    }
  }

  /// `change` hears of a receiver that the method mutates.
  func send(_ name: String, to receiver: Value, _ call: Call, change: ((Value) throws -> Void)? = nil) throws -> Value?
  {
    switch receiver {
    case .unknown: return receiver
    case .symbol(_, "module"):
      return try ValueType(system: name).map { try make($0, call) } ?? systemFunction(name, call, as: nil)
    case .type(let type) where name == "init": return try make(type, call)
    case .type(let type):
      let found = try definitions(named: name, of: type, isStatic: true, from: call.scope).filter {
        $0.declaration.parameters != nil
      }
      if let result = try invoke(found, on: receiver, call) ?? systemStaticMethod(name, of: type, call) {
        return result
      }
    default:
      let found =
        try receiver.type.map { try definitions(named: name, of: $0, isStatic: false, from: call.scope) } ?? []
      let result = try invoke(found.filter { $0.declaration.kind == .function }, on: receiver, call, change: change)
      if let result = try result ?? systemMethod(name, of: receiver, call, change: change) { return result }
    }
    switch try member(name, of: receiver, from: call.scope) {
    case .type(let nested): return try make(nested, call)
    case .closure(let closure): return try apply(closure, call)
    default: return nil
    }
  }

  /// Calls the overload that the arguments fit. Nil when none does.
  func invoke(_ definitions: [Definition], on receiver: Value?, _ call: Call, change: ((Value) throws -> Void)? = nil)
    throws -> Value?
  {
    let selfType: ValueType? = if case .type(let type) = receiver { type } else { receiver?.type }
    return try agreed(try overloads(among: definitions, selfType: selfType, call)) { overload in
      let (definition, inner) = (
        overload.definition,
        scope(of: overload.definition, selfType: try constrainedSelf(of: overload.definition) ?? selfType)
      )
      let values = try bind(overload.slots, in: inner, from: call.scope)
      if definition.declaration.kind == .initializer { try offerInputs(overload.slots, of: selfType, call, in: inner) }
      if definition.declaration.kind == .enumCase, case .declared(let type) = selfType {
        return .enumCase(definition, of: type, payload: values)
      }
      guard definition.declaration.kind != .initializer else { return try initialise(by: definition, in: inner) }
      if let receiver, !definition.isStatic {
        inner.variables["self"] = Scope.Variable(receiver, isMutable: definition.isMutating)
      }
      let result = try run(definition.function, named: definition.name, returning: .tuple([], labels: []), in: inner)
      if let reason = result.unknownReason { inner.forgetAll(because: reason) }
      if definition.isMutating, let changed = inner["self"]?.value { try change?(changed) }
      // A class's instance is a value here, so what its method did is written back to where it was found.
      if approximates, case .instance(let type, _) = receiver, type.isClass, definition.declaration.type == nil,
        let changed = inner["self"]?.value
      {
        try? change?(changed)
      }
      try writeBack(overload.slots, from: inner, to: call.scope)
      return result
    }
  }

  func apply(_ closure: Closure, to values: [Value], as type: ValueType? = nil) throws -> Value {
    let inner = scope(inside: closure.scope)
    let names = closure.function.parameters?.map(\.name) ?? values.indices.map { "$\($0)" }
    let values = approximates ? values.spread(over: names.count) : values
    guard names.count == values.count else { return .unknown("a closure's parameters are not known") }
    for (position, name) in names.enumerated() {
      let declared = try closure.function.parameters?[position].type.flatMap { try resolve($0, in: inner) }
      inner.variables[name] = Scope.Variable(
        try convert(values[position], to: declared, in: inner) ?? .unknown("`\(name)` has another type"))
    }
    return try run(closure, as: type, in: inner)
  }

  private func apply(_ closure: Closure, _ call: Call) throws -> Value? {
    guard let parameters = closure.function.parameters, parameters.allSatisfy({ $0.type != nil }), !parameters.isEmpty,
      let slots = try slots(
        for: parameters, call, ignoresLabels: call.arguments.allSatisfy { $0.label == nil }, in: closure.scope)
    else {
      let types = closure.parameterTypes + call.arguments.map { _ in nil }
      return try apply(
        closure, to: try zip(call.arguments, types).map { try value(of: $0.value, as: $1, in: call.scope) })
    }
    let inner = scope(inside: closure.scope)
    _ = try bind(slots, in: inner, from: call.scope)
    let result = try run(closure, as: nil, in: inner)
    try writeBack(slots, from: inner, to: call.scope)
    return result
  }

  /// A closure can change what it captured, which a trial takes back.
  private func run(_ closure: Closure, as type: ValueType?, in inner: Scope) throws -> Value {
    let captured = sequence(first: closure.scope, next: \.parent).flatMap(\.variables.values).filter(\.isMutable)
    let before = captured.map(\.value)
    defer { if trials > 0 { for (variable, value) in zip(captured, before) { variable.value = value } } }
    inner.isInitialising = false
    let result = try run(closure.function, named: "a closure", returning: closure.resultType ?? type, in: inner)
    if let reason = result.unknownReason { inner.forgetAll(because: reason) }
    return result
  }

  /// `implied` is the result's type if the function names none.
  private func run(_ function: Function?, named name: String, returning implied: ValueType?, in scope: Scope) throws
    -> Value
  {
    try catchingStop {
      guard let function else { throw Stop("`\(name)` cannot be read") }
      let type = try function.result.map { try resolve($0, in: scope) } ?? implied
      scope.resultType = type
      let value = try yield(of: function.body, as: type, in: scope)
      if type == .tuple([], labels: []), value.unknownReason == nil { return .void }
      return try convert(value, to: type, in: scope) ?? .unknown("`\(name)` gives another type")
    }
  }

  private func writeBack(_ slots: [Slot], from inner: Scope, to caller: Scope) throws {
    for slot in slots where slot.parameter.isInout {
      guard case .prefix("&", let place) = slot.argument?.form, let value = inner.variables[slot.parameter.name]?.value
      else { continue }
      try assign(value, to: place, in: caller)
    }
  }
}

extension Expression {
  fileprivate var isClosure: Bool { if case .closure = form { true } else { false } }
}

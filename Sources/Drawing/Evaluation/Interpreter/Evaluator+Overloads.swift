import SwiftExpressions
import SwiftOutline

extension Evaluator {
  /// A parameter, and the argument that a call gives for it.
  struct Slot {
    let parameter: Function.Parameter
    let type: ValueType?
    let argument: Expression?
  }

  struct Overload {
    let definition: Definition
    let slots: [Slot]
    /// How much had to be converted or defaulted. Swift takes the least.
    var cost = 0
    let reach: Reach
  }

  /// Those that a call may mean. One is dropped only if another is both as near and as good a fit.
  func overloads(among definitions: [Definition], selfType: ValueType?, _ call: Call) throws -> [Overload] {
    let labelled = try definitions.compactMap { definition -> Overload? in
      guard let parameters = definition.parameters else { throw Stop("`\(definition.name)` cannot be read") }
      return try slots(for: parameters, call, in: scope(of: definition, selfType: selfType))
        .map { Overload(definition: definition, slots: $0, reach: reach(definition, from: call.scope)) }
    }
    // A lone candidate fits, unless the SDK has one by the same labels.
    guard labelled.count > 1 || selfType?.name != nil || selfType == nil || labelled.first?.definition.owner == "View"
    else { return labelled }
    let fitting = try labelled.compactMap { overload -> Overload? in
      var overload = overload
      for slot in overload.slots {
        guard
          let cost = try cost(of: slot, isOwnName: !isFrameworks(overload.definition.declaration.name), in: call.scope)
        else {
          return nil
        }
        overload.cost += cost
      }
      return overload
    }
    return fitting.filter { one in
      !fitting.contains { other in
        let isSeen = other.reach != .apart || one.reach == .apart
        return isSeen && other.cost < one.cost || other.cost == one.cost && other.reach > one.reach
      }
    }
  }

  /// Nil when the labels do not fit.
  func slots(for parameters: [Function.Parameter], _ call: Call, ignoresLabels: Bool = false, in scope: Scope) throws
    -> [Slot]?
  {
    var rest = call.arguments[...]
    var given: [Expression?] = []
    for (position, parameter) in parameters.enumerated() {
      var fits =
        rest.first.map { $0.isTrailing ? parameter.isFunction : ignoresLabels || $0.label == parameter.label } == true
      if approximates, parameter.isVariadic {
        let items = fits ? [rest.removeFirst()] + rest.prefix { $0.label == nil && !$0.isTrailing } : []
        rest = rest.dropFirst(max(0, items.count - 1))
        given.append(Expression(.array(items.map(\.value)), call.tokens))
        continue
      }
      if approximates, rest.first?.isTrailing == true {
        // An alias may hide that it is a function, and a later parameter may need the closure more.
        fits =
          parameter.defaultValue == nil || fits && parameters[position...].count { $0.defaultValue == nil } < rest.count
      }
      guard !parameter.isVariadic, fits || parameter.defaultValue != nil else { return nil }
      given.append(fits ? rest.popFirst()?.value : nil)
    }
    guard rest.isEmpty else { return nil }
    return try zip(parameters, given).map {
      let type = try $0.type.flatMap { try resolve($0, in: scope) }
      return Slot(parameter: $0, type: $0.isVariadic ? .array(type) : type, argument: $1)
    }
  }

  /// Evaluates the arguments, and declares the parameters in `inner`.
  func bind(_ slots: [Slot], in inner: Scope, from caller: Scope) throws -> [Value] {
    let values = try slots.map { slot -> Value in
      guard var expression = slot.argument ?? slot.parameter.defaultValue else { return .void }
      let scope = slot.argument == nil ? inner : caller
      if case .prefix("&", let place) = expression.form { expression = place }
      guard slot.parameter.isAutoclosure, case .function(_, let result) = slot.type else {
        return try value(of: expression, as: slot.type, in: scope)
      }
      return .closure(Closure(Function(returning: expression), in: scope, resultType: result))
    }
    for (slot, value) in zip(slots, values) {
      inner.variables[slot.parameter.name] = Scope.Variable(value, type: slot.type, isMutable: slot.parameter.isInout)
    }
    return values
  }

  private func isFrameworks(_ name: String) -> Bool { approximation?.frameworkNames.contains(name) == true }

  /// Nil when the argument cannot have the parameter's type.
  private func cost(of slot: Slot, isOwnName: Bool, in scope: Scope) throws -> Int? {
    let (defaulted, literal, promoted) = (1, 10, 100)
    guard var argument = slot.argument else { return defaulted }
    if case .prefix("&", let place) = argument.form { argument = place }
    var type = slot.type
    if slot.parameter.isAutoclosure, case .function(_, let result) = type { type = result }
    let wanted = type?.nonOptional
    guard wanted != nil, wanted != .foreign, wanted?.isOutside != true else { return promoted }
    let promotion = type?.isOptional == true ? promoted : 0
    switch (argument.form, argument.flexibility) {
    case (_, .nil): return type?.isOptional == true ? 0 : nil
    case (_, .integer): return wanted?.isNumber == true ? promotion + (wanted == .int ? 0 : literal) : nil
    case (_, .real): return wanted?.name.flatMap(RealType.init).map { promotion + ($0 == .double ? 0 : literal) }
    case (.string, _): return wanted == .string ? promotion : nil
    case (_, .member):
      // The member must be one of this type's.
      var head = argument
      while let base = head.base { head = base }
      guard case .implicitMember(let name) = head.form, name != "init", case .declared(let home) = wanted else {
        return promotion
      }
      return try name == "allCases"
        || !definitions(named: name, of: .declared(home), isStatic: true, from: scope).isEmpty ? promotion : nil
    default:
      if approximates, case .closure = argument.form { if case .function = wanted { return 0 } else { return nil } }
      let value = try trial(argument, as: type, in: scope)
      // An overload of `font(_:)` usually ends in the real one, and would otherwise be taken to call itself.
      if !isOwnName, value.isVague || value.term != nil { return nil }
      if value.isVague, approximates { return 0 }
      return value.converted(to: type).map { value.unknownReason != nil || $0.type == value.type ? 0 : promoted }
    }
  }
}

extension Definition {
  /// An enum's case has types, and labels if any.
  fileprivate var parameters: [Function.Parameter]? {
    guard declaration.kind == .enumCase, let open = declaration.parameters else {
      return (function ?? (try? ExpressionParser.function(declaration, of: unit.tokens, readsBody: false)))?.parameters
    }
    switch try? ExpressionParser.type(open..<unit.tokens.end(ofGroupAt: open), of: unit.tokens) {
    case .tuple(let types, let labels):
      return zip(types, labels).map { Function.Parameter(label: $1, name: "_", type: $0) }
    case let type?:
      let label = unit.tokens.kind(at: open + 2) == .colon ? unit.tokens.spelling(at: open + 1) : nil
      return [Function.Parameter(label: label, name: "_", type: type)]
    case nil: return nil
    }
  }
}

extension Function.Parameter {
  fileprivate var isFunction: Bool {
    switch type {
    case .function, .optional(.function): true
    default: false
    }
  }
}

extension Expression {
  fileprivate var base: Expression? {
    switch form {
    case .member(let base, _), .call(let base, _), .postfix(let base, _), .optionalChain(let base): base
    default: nil
    }
  }
}

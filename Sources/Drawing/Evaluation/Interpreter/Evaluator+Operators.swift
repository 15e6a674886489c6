import PlainText
import SwiftExpressions
import SwiftOutline

extension Evaluator {
  private static let comparisons: Set = ["==", "!=", "<", "<=", ">", ">="]

  func prefixed(_ sign: String, _ operand: Expression, as type: ValueType?, in scope: Scope) throws -> Value? {
    if sign == "-", case .integer(let digits) = operand.form {
      return Value(integerLiteral: digits, isNegative: true, as: type)
    }
    let value = try evaluate(operand, as: sign == "!" || sign.begins(with: ".") ? nil : type, in: scope)
    switch (sign, value) {
    case ("&", _): return nil
    case (_, .unknown), ("+", .integer), ("+", .real): return value
    case ("!", .bool(let flag)): return .bool(!flag)
    case ("-", .real(let number, let type)): return type.value(-number)
    case ("-", .integer(let number, let type)): return try type.checked(-number)
    case ("~", .integer(let number, let type)): return .integer(type.truncating(~number), type)
    case ("..<", _), ("...", _): return .range(nil, value, isClosed: sign == "...")
    default: return nil
    }
  }

  func binary(_ left: Expression, _ sign: String, _ right: Expression, as type: ValueType?, in scope: Scope) throws
    -> Value?
  {
    switch sign {
    case "=":
      try assign(try value(of: right, as: try placeType(left, in: scope), in: scope), to: left, in: scope)
      return .void
    case "&&", "||":
      let first = try evaluate(left, in: scope)
      guard case .bool(let flag) = first else {
        scope.forgetAll(because: first.unknownReason ?? "a condition is not known")
        return first.unknownReason == nil ? nil : first
      }
      return flag == (sign == "||") ? first : try evaluate(right, in: scope)
    case "??": return try coalesce(left, right, as: type, in: scope)
    case "..<", "...":
      let bounds = try operands([left, right], as: type?.isNumber == true ? type : nil, in: scope)
      return bounds.first { $0.unknownReason != nil } ?? .range(bounds[0], bounds[1], isClosed: sign == "...")
    case _ where Self.comparisons.contains(sign):
      let pair = try operands([left, right], as: nil, in: scope)
      return pair.first { $0.unknownReason != nil } ?? pair[0].compared(sign, pair[1]).map(Value.bool)
    case _ where Expression.shifts.contains(sign):
      return try evaluate(left, as: type?.nonOptional, in: scope).applying(sign, try evaluate(right, in: scope))
    case _ where Expression.arithmetic.contains(sign):
      let pair = try operands([left, right], as: type?.nonOptional, in: scope)
      return try pair[0].applying(sign, pair[1])
    default:
      guard let plain = sign.removingSuffix("="),
        Expression.arithmetic.contains(plain) || Expression.shifts.contains(plain)
      else {
        throw Stop("the operator `\(sign)` is not known")
      }
      let result = try binary(left, plain, right, as: nil, in: scope) ?? .unknown("the operator `\(sign)` is not known")
      try assign(result, to: left, in: scope)
      return .void
    }
  }

  /// Values that must share a type. Those that have one of their own give it to the literals.
  func operands(_ expressions: [Expression], as type: ValueType?, in scope: Scope) throws -> [Value] {
    let flexibilities = expressions.map(\.flexibility)
    var values = try zip(expressions, flexibilities).map { $1 == .fixed ? try evaluate($0, as: type, in: scope) : nil }
    let known = values.compactMap(\.self)
    if let unknown = known.first(where: { $0.unknownReason != nil }) { return values.map { _ in unknown } }
    let shared =
      known.isEmpty
      ? type ?? Flexibility.defaultType(of: flexibilities)
      : known.lazy.compactMap { $0.type?.nonOptional }.first ?? .foreign
    for index in values.indices where values[index] == nil {
      values[index] = try evaluate(expressions[index], as: shared, in: scope)
    }
    return values.compactMap(\.self)
  }

  private func coalesce(_ left: Expression, _ right: Expression, as type: ValueType?, in scope: Scope) throws -> Value?
  {
    let first = try evaluate(left, as: type?.nonOptional.map { .optional($0) }, in: scope)
    switch first {
    case .unknown(let reason):
      scope.forgetAll(because: reason)
      return first
    case .none(let wrapped):
      guard let wanted = wrapped ?? type?.nonOptional else {
        return right.flexibility == .fixed ? try evaluate(right, in: scope) : nil
      }
      return try evaluate(right, as: wanted, in: scope)
    case .some(let inner):
      // With an optional on the right, the result is one too.
      guard type == nil, right.flexibility == .fixed || right.flexibility == .nil else { return inner }
      return try trial(right, as: inner.type, in: scope).type?.isOptional == true ? first : inner
    default: return first
    }
  }

  private func placeType(_ place: Expression, in scope: Scope) throws -> ValueType? {
    switch place.form {
    case .name("_"): return nil
    case .member(_, "charactersToBeSkipped"): return .optional(.system("CharacterSet"))
    case .tuple(let places): return .tuple(try places.map { try placeType($0.value, in: scope) }, labels: [])
    case .name(let name): if let variable = scope[name] { return variable.type }
    default: break
    }
    if let name = place.memberOfSelf, case .instance(let type, _) = scope["self"]?.value,
      let field = type.unit.members(named: approximates ? type.propertyName(name) : name, of: type.name).first,
      let annotation = field.annotation
    {
      return try resolve(annotation, in: self.scope(of: field, selfType: .declared(type)))
    }
    return try trial(place, as: nil, in: scope).type ?? .foreign
  }

  func assign(_ value: Value, to place: Expression, in scope: Scope) throws {
    try reserve(value.weight)
    switch (place.form, value) {
    case (.name("_"), _): return
    case (.tuple(let places), .tuple(let values, _)) where places.count == values.count:
      for (place, value) in zip(places, values) { try assign(value, to: place.value, in: scope) }
    case (.tuple(let places), .unknown): for place in places { try assign(value, to: place.value, in: scope) }
    case (.name(let name), _):
      if let variable = scope[name] {
        variable.value = try convert(value, to: variable.type, in: scope) ?? .unknown("`\(name)` has another type")
        return
      }
      guard let me = scope["self"] else { throw Stop("it changes `\(name)`") }
      me.value = try setting(name, of: me.value, to: value, in: scope)
    case (.member(let base, let name), _):
      let receiver = try evaluate(base, in: scope)
      if case .scanner(let scanner) = receiver { return try move(scanner, name, to: value) }
      try assign(try setting(name, of: receiver, to: value, in: scope), to: base, in: scope)
    default: throw Stop("it changes `\(words(place, scope))`")
    }
  }

  /// Others may hold a class's instance, and an observer may do anything, so neither is changed after it is made.
  private func setting(_ name: String, of receiver: Value, to value: Value, in scope: Scope) throws -> Value {
    if approximates, case .instance(let type, let fields) = receiver.unwrapped {
      return .instance(of: type, fields: fields.merging([type.propertyName(name): value]) { $1 })
    }
    guard case .instance(let type, var fields) = receiver,
      let field = type.unit.members(named: name, of: type.name).first,
      field.isStored, scope.isInitialising || type.declaration.kind == .struct && field.declaration.body == nil
    else { throw Stop(receiver.unknownReason ?? "it changes `\(name)`") }
    fields[name] = value
    return .instance(of: type, fields: fields)
  }
}

extension Expression {
  fileprivate var memberOfSelf: String? {
    switch form {
    case .name(let name): return name
    case .member(let base, let name): if case .name("self") = base.form { return name }
    default: break
    }
    return nil
  }
}

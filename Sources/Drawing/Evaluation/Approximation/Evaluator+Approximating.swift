import PlainText
import SwiftExpressions
import SwiftOutline

/// Where approximating differs for an expression. Types are hints, a binding is its value, and what lies outside the
/// repository becomes a `Term`.
extension Evaluator {
  /// Nil where it does not differ.
  func approximate(_ expression: Expression, as type: ValueType?, in scope: Scope) throws -> Value? {
    let wanted = type?.nonOptional
    switch expression.form {
    case .integer(let digits): return Value(integerLiteral: digits, as: wanted?.isNumber == true ? wanted : nil)
    case .real(let digits): return Value(realLiteral: digits, as: wanted) ?? Value(realLiteral: digits, as: nil)
    case .string(let texts, let parts): return try approximateText(texts, parts, in: scope)
    case .name(let name): return try approximateValue(named: name, in: scope)
    case .implicitMember("none") where type?.isOptional == true: return Value.none(wanted)
    case .implicitMember(let name):
      return try wanted.flatMap { try member(name, of: .type($0), from: scope) }
        ?? .term(Term(name, typeName: wanted?.name))
    case .member(let base, let name):
      let receiver = try evaluate(base, as: base.startsWithImplicitMember ? wanted : nil, in: scope)
      return try approximateMember(name, of: receiver, from: scope)
    case .call(let callee, let arguments):
      return try approximateCall(callee, Call(arguments, in: scope, tokens: expression.tokens), as: type)
    case .postfix(let operand, let sign) where ["?", "!", "#if"].contains(sign):
      let value = try evaluate(operand, as: sign == "?" ? nil : type, in: scope)
      if case .none = value, sign == "?" { throw EndOfChain() }
      return value.unwrapped
    case .optionalChain(let chain):
      do {
        return try coerce(try evaluate(chain, as: wanted, in: scope), to: .optional(nil), in: scope)
      } catch is EndOfChain {
        return Value.none(nil)
      }
    case .ternary(let test, let first, let second):
      return try evaluate(try holds(test, in: scope) ? first : second, as: type, in: scope)
    case .binary(let left, let sign, let right): return try approximate(left, sign, right, as: type, in: scope)
    case .cast(let operand, let word, _) where word != "is" && word != "as": return try evaluate(operand, in: scope)
    case .effect(_, let operand): return try evaluate(operand, as: type, in: scope)
    case .array(let items):
      let element: ValueType? = if case .array(let element) = wanted { element } else { nil }
      return .array(try items.map { try value(of: $0, as: element, in: scope) }, of: element)
    case .dictionary(let pairs):
      if case .dictionary = wanted { return nil }
      return .dictionary(try pairs.map { (try evaluate($0.key, in: scope), try evaluate($0.value, in: scope)) })
    case .tuple(let items) where items.count != 1:
      if case .tuple(let types, _) = wanted, types.count == items.count { return nil }
      return .tuple(try items.map { try evaluate($0.value, in: scope) }, labels: items.map(\.label))
    case .closure(let function) where function.copiedNames == nil: return .closure(Closure(function, in: scope))
    case .keyPath:
      let tokens = scope.unit.tokens
      let names = tokens.identifiers(in: expression.tokens).map(tokens.spelling).drop {
        $0.utf8.first?.isUppercase == true
      }
      return .term(Term(Term.keyPath, parts: names.map(Value.string)))
    default: return nil
    }
  }

  /// The value as near to the type as it can be brought.
  func coerce(_ value: Value, to type: ValueType?, in scope: Scope) throws -> Value {
    switch (value, type) {
    case (_, nil), (.unknown, _): return value
    case (.none, .optional): return value.converted(to: type) ?? value
    case (_, .optional(let wrapped)):
      let inner = try coerce(value.unwrapped, to: wrapped, in: scope)
      return inner.isVague ? inner : .some(inner)
    case (.term(let term), let type?) where term.typeName == nil: return try settle(term, as: type, in: scope) ?? value
    case (.integer(let number, _), .system(let name)): return RealType(rawValue: name)?.value(Double(number)) ?? value
    default: return value.converted(to: type) ?? value
    }
  }

  /// An implicit member that was written where no type was known, now that one is.
  private func settle(_ term: Term, as type: ValueType, in scope: Scope) throws -> Value? {
    try nested {
      guard term.parts.isEmpty, term.fields.isEmpty else { return nil }
      let base = term.base == nil ? .type(type) : try term.base?.term.flatMap { try settle($0, as: type, in: scope) }
      return try base.flatMap { base in
        try term.call.map { try send(term.name, to: base, $0) } ?? member(term.name, of: base, from: scope)
      }
    }
  }

  private func approximateValue(named name: String, in scope: Scope) throws -> Value? {
    if let variable = scope[name] ?? scope["$" + name] { return variable.value }
    if let field = scope["self"]?.value.term?.fields[name] { return field }
    let plain = name.removingPrefix("$") ?? name
    if let found = try value(named: plain, in: scope), !found.isVague || plain.utf8.first?.isUppercase != true {
      return found
    }
    guard plain.utf8.first?.isUppercase == true else { return .unknown("`\(name)` is not known") }
    // A module of the repository's own, as in `Kit.Card`, is taken for one of the SDK's types, and has them all as members.
    return .type(ValueType(outside: plain))
  }

  func approximateMember(_ written: String, of wrapped: Value, from scope: Scope) throws -> Value {
    let (name, receiver) = (written.removingPrefix("$") ?? written, wrapped.unwrapped)
    if let term = receiver.term {
      if let known = term.fields[name] { return known }
      if let call = term.call, term.base == nil, let argument = call[name] {
        return try evaluate(argument, in: call.scope)
      }
    }
    if let found = try extensionMember(name, of: wrapped, from: scope, onlyIfOptional: true)
      ?? member(name, of: receiver, from: scope),
      found.unknownReason == nil || receiver.unknownReason == nil
    {
      return found
    }
    if name == "wrappedValue" || name == "projectedValue" { return wrapped }
    if let found = try approximateProperty(name, of: receiver) ?? extensionMember(name, of: receiver, from: scope) {
      return found
    }
    switch receiver {
    case .type(let type) where name.utf8.first?.isUppercase == true:
      return .type(
        try type.isOutside ? self.type(named: name, from: scope) ?? ValueType(outside: name) : ValueType(outside: name))
    case .type(.system(let type)): return .term(Term(name, typeName: type))
    case .symbol(_, "module"): return .type(ValueType(outside: name))
    default: return .term(Term(name, of: receiver))
    }
  }

  private func approximate(
    _ left: Expression, _ sign: String, _ right: Expression, as type: ValueType?, in scope: Scope
  ) throws -> Value? {
    switch sign {
    case "&&": return .bool(try holds(left, in: scope) && holds(right, in: scope))
    case "||": return .bool(try holds(left, in: scope) || holds(right, in: scope))
    case "??":
      let first = try evaluate(left, as: type, in: scope)
      if case .none(let wrapped) = first { return try evaluate(right, as: type ?? wrapped, in: scope) }
      return first.unwrapped
    case "+", "-", "*", "/", "==", "!=", "<", "<=", ">", ">=":
      let isArithmetic = Expression.arithmetic.contains(sign)
      let pair = try operands([left, right], as: isArithmetic ? type?.nonOptional : nil, in: scope)
      if sign == "+", pair.contains(where: { $0.term?.typeName == "Text" }) {
        return .term(Term("+", typeName: "Text", parts: pair))
      }
      if sign == "+", pair.contains(where: { $0.string != nil }) {
        return .string(zip(pair, [left, right]).map { $0.string ?? placeholder(for: $1, in: scope) }.joined())
      }
      let (first, second) = Value.alike(pair[0], pair[1])
      if isArithmetic { return try first.applying(sign, second) ?? unsupported(left, scope) }
      let isEqual =
        sign.ends(with: "=") && !sign.begins(with: "<") && !sign.begins(with: ">") ? first.resembles(second) : nil
      return (isEqual.map { $0 == (sign == "==") } ?? first.compared(sign, second)).map(Value.bool)
        ?? unsupported(left, scope)
    default: return nil
    }
  }
}

extension ValueType {
  init(outside name: String) {
    let isText = [
      "LocalizedStringKey", "LocalizedStringResource", "AttributedString", "NSAttributedString", "StaticString",
    ].contains(name)
    self = isText ? .string : ValueType(system: name) ?? .system(name.withoutSystemModule)
  }
}

extension Value {
  /// Numbers of two types as two of one, since a literal may not have been told its type, and text sizes as numbers.
  fileprivate static func alike(_ left: Value, _ right: Value) -> (Value, Value) {
    let steps = [left, right].compactMap { $0.unwrapped.term.flatMap { Term.textSizeStep(of: $0.name) } }
    if steps.count == 2 { return (.int(steps[0]), .int(steps[1])) }
    if case (.array(let first, let type), .array(let second, _)) = (left, right) {
      return (.array(first, of: type), .array(second, of: type))
    }
    guard left.type != right.type, let first = left.unwrapped.number, let second = right.unwrapped.number else {
      return (left, right)
    }
    return (.real(first, .double), .real(second, .double))
  }

  /// As a synthesised `==` would say. Nil when that is not known.
  package func resembles(_ other: Value) -> Bool? {
    func all(_ pairs: [(Value, Value)]) -> Bool? {
      let answers = pairs.map { $0.resembles($1) }
      return answers.contains(false) ? false : answers.contains(nil) ? nil : true
    }
    switch (unwrapped, other.unwrapped) {
    case (.enumCase(let left, _, let payload), .enumCase(let right, _, let otherPayload)):
      return left == right ? all(Array(zip(payload, otherPayload))) : false
    case (.instance(_, let left), .instance(_, let right)):
      return all(left.compactMap { key, value in right[key].map { (value, $0) } })
    case (let left, let right) where left.caseName != nil && right.caseName != nil && left.term?.call == nil:
      return left.caseName == right.caseName
    case (let left, let right): return left.equals(right)
    }
  }
}

extension [Value] {
  /// A closure's arguments: a tuple taken apart, and unknowns for any that are missing.
  func spread(over count: Int) -> [Value] {
    if self.count == 1, count > 1, case .tuple(let values, _) = self[0], values.count == count { return values }
    return prefix(count)
      + [Value](repeating: .unknown("a closure's parameter is not known"), count: Swift.max(0, count - self.count))
  }
}

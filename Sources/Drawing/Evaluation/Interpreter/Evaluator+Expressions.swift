import PlainText
import SwiftExpressions
import SwiftOutline

extension Evaluator {
  /// `type` is what the context asks for. It gives literals and implicit members their meaning, and is not enforced.
  func evaluate(_ expression: Expression, as type: ValueType? = nil, in scope: Scope) throws -> Value {
    let value = try nested {
      guard approximates else { return try dispatch(expression, as: type, in: scope) }
      return try catchingStop {
        try approximate(expression, as: type, in: scope) ?? dispatch(expression, as: type, in: scope)
      }
    }
    switch expression.form {
    case .name, .member: break
    default: try reserve(value.weight)
    }
    return value
  }

  /// With the type enforced.
  func value(of expression: Expression, as type: ValueType?, in scope: Scope) throws -> Value {
    try convert(try evaluate(expression, as: type, in: scope), to: type, in: scope)
      ?? .unknown("`\(words(expression, scope))` has another type")
  }

  /// Nil when the value cannot have the type.
  func convert(_ value: Value, to type: ValueType?, in scope: Scope) throws -> Value? {
    approximates ? try coerce(value, to: type, in: scope) : value.converted(to: type)
  }

  /// For a reason.
  func words(_ expression: Expression, _ scope: Scope) -> String {
    let text = scope.unit.tokens.text.string(scope.unit.tokens.bytes(of: expression.tokens.prefix(12)))
    let line = text.pieces(separatedBy: "\n").first ?? ""
    return (line.count > 60 || line != text || expression.tokens.count > 12 ? line.prefix(60) + "…" : line).replacing(
      "`", with: "")
  }

  func unsupported(_ expression: Expression, _ scope: Scope) -> Value {
    let reason = "`\(words(expression, scope))` is not known"
    scope.forget(whatIsTouchedIn: expression.tokens, because: reason)
    return .unknown(reason)
  }

  private func dispatch(_ expression: Expression, as type: ValueType?, in scope: Scope) throws -> Value {
    let wanted = type?.nonOptional
    switch expression.form {
    case .integer(let digits): return Value(integerLiteral: digits, as: wanted) ?? unsupported(expression, scope)
    case .real(let digits): return Value(realLiteral: digits, as: wanted) ?? unsupported(expression, scope)
    case .string(let texts, let parts):
      return wanted == nil || wanted == .string
        ? try interpolate(texts, parts, in: scope) : unsupported(expression, scope)
    case .bool(let value): return .bool(value)
    case .nil: return .none(wanted)
    case .name(let name): return try value(named: name, in: scope) ?? unsupported(expression, scope)
    case .implicitMember(let name):
      return try wanted.flatMap { try member(name, of: .type($0), from: scope) } ?? unsupported(expression, scope)
    case .member(let base, let name):
      let receiver = try evaluate(base, as: base.startsWithImplicitMember ? wanted : nil, in: scope)
      return try member(name, of: receiver, from: scope) ?? unsupported(expression, scope)
    case .call(let callee, let arguments):
      let result = try catchingStop {
        try call(callee, Call(arguments, in: scope, tokens: expression.tokens), as: type)
          ?? unsupported(expression, scope)
      }
      if let reason = result.unknownReason { scope.forget(whatIsTouchedIn: expression.tokens, because: reason) }
      return result
    case .subscript(let base, let arguments):
      return try element(of: try evaluate(base, in: scope), Call(arguments, in: scope, tokens: expression.tokens))
        ?? unsupported(expression, scope)
    case .prefix(let sign, let operand):
      return try prefixed(sign, operand, as: wanted, in: scope) ?? unsupported(expression, scope)
    case .binary(let left, let sign, let right):
      return try binary(left, sign, right, as: type, in: scope) ?? unsupported(expression, scope)
    case .postfix(let operand, let sign):
      return try postfixed(operand, sign, as: wanted, in: scope) ?? unsupported(expression, scope)
    case .optionalChain(let chain):
      do {
        let value = try evaluate(chain, as: wanted, in: scope)
        return value.unknownReason != nil || value.type?.isOptional == true ? value : .some(value)
      } catch is EndOfChain { return .none(nil) }
    case .ternary(let test, let first, let second): return try choose(test, first, second, as: type, in: scope)
    case .cast(let operand, "as", let name): return try value(of: operand, as: try resolve(name, in: scope), in: scope)
    case .effect(let word, let operand):
      let value = try evaluate(operand, as: type, in: scope)
      // What is not known may throw.
      if word == "try", let reason = value.unknownReason { throw Stop(reason) }
      return word == "try?" && value.unknownReason == nil && value.type?.isOptional != true ? .some(value) : value
    case .tuple(let items) where items.count == 1: return try evaluate(items[0].value, as: type, in: scope)
    case .tuple, .array, .dictionary:
      return try collection(expression, as: wanted, in: scope) ?? unsupported(expression, scope)
    case .closure(let function):
      guard let captures = function.copiedNames else { return unsupported(expression, scope) }
      let home = captures.isEmpty ? scope : self.scope(inside: scope)
      for name in captures {
        home.variables[name] = Scope.Variable(try evaluate(Expression(.name(name), expression.tokens), in: scope))
      }
      guard case .function(let parameters, let result) = wanted else { return .closure(Closure(function, in: home)) }
      return .closure(Closure(function, in: home, parameterTypes: parameters, resultType: result))
    case .macro("colorLiteral", let arguments):
      return try catchingStop {
        try makeColour("UIColor", Call(arguments, in: scope, tokens: expression.tokens))
          ?? unsupported(expression, scope)
      }.asColourLiteral(of: wanted)
    case .statement(let statement):
      return try yield(of: [statement], as: type, in: scope)
    default: return unsupported(expression, scope)
    }
  }

  private func postfixed(_ operand: Expression, _ sign: String, as type: ValueType?, in scope: Scope) throws -> Value? {
    let value = try evaluate(operand, as: sign == "!" || operand.startsWithImplicitMember ? type : nil, in: scope)
    switch (sign, value) {
    case ("...", _): return .range(value, nil, isClosed: false)
    case ("?", .some(let inner)), ("!", .some(let inner)): return inner
    case ("?", .none): throw EndOfChain()
    case ("!", .none): throw Stop("`\(words(operand, scope))` is nil, and is unwrapped")
    case (_, .unknown): return value
    default: return nil
    }
  }

  /// With no type asked for, both branches decide it, as in `isLarge ? 1 : 2.5`.
  private func choose(
    _ test: Expression, _ first: Expression, _ second: Expression, as type: ValueType?, in scope: Scope
  ) throws -> Value {
    let condition = try evaluate(test, in: scope)
    guard case .bool(let isFirst) = condition else {
      let reason = condition.unknownReason ?? "`\(words(test, scope))` is not known"
      scope.forgetAll(because: reason)
      return .unknown(reason)
    }
    let (taken, other) = isFirst ? (first, second) : (second, first)
    guard type?.nonOptional == nil else { return try evaluate(taken, as: type, in: scope) }
    guard let shared = try sharedType(of: [taken, other], in: scope) else {
      return taken.flexibility == .fixed
        ? try evaluate(taken, in: scope) : .unknown("the type of `\(words(other, scope))` is not known")
    }
    return try value(of: taken, as: shared, in: scope)
  }

  /// The one type that several expressions must all have. Nil when it cannot be found.
  func sharedType(of expressions: [Expression], in scope: Scope) throws -> ValueType? {
    let (fixed, flexible) = (expressions.filter { $0.flexibility == .fixed }, expressions.map(\.flexibility))
    let types = try fixed.map { try trial($0, as: nil, in: scope).type }
    guard !types.contains(where: { $0 == nil }) else { return nil }
    let isOptional = flexible.contains(.nil) || types.contains { $0?.isOptional == true }
    guard
      let wrapped = types.lazy.compactMap({ $0?.nonOptional }).first
        ?? (fixed.isEmpty ? Flexibility.defaultType(of: flexible) : nil)
    else { return nil }
    return isOptional ? .optional(wrapped) : wrapped
  }

  private func collection(_ expression: Expression, as type: ValueType?, in scope: Scope) throws -> Value? {
    switch (expression.form, type) {
    case (.tuple(let items), .tuple(let types, _)) where items.count == types.count:
      return .tuple(
        try zip(items, types).map { try value(of: $0.value, as: $1, in: scope) }, labels: items.map(\.label))
    case (.tuple(let items), nil):
      return .tuple(try items.map { try evaluate($0.value, in: scope) }, labels: items.map(\.label))
    case (.array(let items), .array(let element?)):
      return .array(try items.map { try value(of: $0, as: element, in: scope) }, of: element)
    case (.array(let items), nil), (.array(let items), .array(nil)):
      return try sharedType(of: items, in: scope).map { element in
        .array(try items.map { try value(of: $0, as: element, in: scope) }, of: element)
      }
    case (.dictionary(let pairs), .dictionary(let key, let element)):
      return .dictionary(
        try pairs.map { (try value(of: $0.key, as: key, in: scope), try value(of: $0.value, as: element, in: scope)) })
    case (.dictionary(let pairs), nil):
      guard let key = try sharedType(of: pairs.map(\.key), in: scope),
        let element = try sharedType(of: pairs.map(\.value), in: scope)
      else { return nil }
      return try collection(expression, as: .dictionary(key, element), in: scope)
    default: return nil
    }
  }

  private func interpolate(_ texts: [String], _ parts: [[Argument]], in scope: Scope) throws -> Value {
    var result = texts.first ?? ""
    for (arguments, text) in zip(parts, texts.dropFirst()) {
      guard arguments.count == 1, arguments[0].label == nil else {
        return .unknown("a custom interpolation is not known")
      }
      let described = try description(of: try evaluate(arguments[0].value, in: scope), from: scope)
      guard case .string(let part) = described else { return described }
      try reserve(part.utf8.count)
      result += part + text
    }
    return .string(result)
  }

  /// As `String(describing:)` gives it.
  func description(of value: Value, from scope: Scope) throws -> Value {
    switch value {
    case .unknown, .string: return value
    case .bool(let flag): return .string(String(flag))
    case .integer(let number, _): return .string(String(number))
    case .real(let number, let type): return .string(type == .float ? String(Float(number)) : String(number))
    case .enumCase(_, let type, _), .instance(let type, _):
      let conformances = try supertypes(of: type)
      if conformances.contains("CustomStringConvertible"), let own = try member("description", of: value, from: scope) {
        return own
      }
      let mayHaveOwn = try ["description", "debugDescription"].contains {
        try !definitions(named: $0, of: .declared(type), isStatic: false, from: scope).isEmpty
      }
      if case .enumCase(let name, _, let payload) = value, payload.isEmpty, !mayHaveOwn,
        !conformances.contains("CodingKey"), type.declaration.attributes.isEmpty
      {
        return .string(name.declaration.name)
      }
      fallthrough
    default: return .unknown("how a value is written as text is not known")
    }
  }
}

extension Value {
  /// A colour literal takes the type that is asked of it.
  fileprivate func asColourLiteral(of type: ValueType?) -> Value {
    if case .colour(let colour, _) = self, let name = type?.name, name.ends(with: "Color") {
      .colour(colour, type: name)
    } else {
      self
    }
  }
}

extension Function {
  /// The names that a closure copies as it is made, as in `[count]`. It is nil if the capture list does more than that.
  var copiedNames: [String]? {
    let copied = captures.filter { $0.name != "self" }
    let isPlain = copied.allSatisfy { capture in
      guard case .name(capture.name) = capture.value.form else { return false }
      return capture.ownership != .weak
    }
    return isPlain ? copied.map(\.name) : nil
  }
}

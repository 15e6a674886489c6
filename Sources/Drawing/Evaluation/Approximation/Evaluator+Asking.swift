import PlainText
import SwiftExpressions
import SwiftOutline

/// What whoever draws the terms may ask. These throw only when the budget is spent.
extension Evaluator {
  package func value(of story: StoryCode) throws -> Value {
    guard let body = try? ExpressionParser.statements(story.statements, of: story.unit.tokens) else {
      return .unknown("its code cannot be read")
    }
    approximation?.skipped = (story.unit, story.skipped)
    return try carefully { try yield(of: body, as: nil, in: scope(in: story.unit, owner: story.host ?? "")) }
  }

  /// One argument, as the SDK's type of this name. An optional is unwrapped.
  package func value(of argument: Expression, in call: Call, as typeName: String?) throws -> Value {
    try carefully { try value(of: argument, as: typeName.map(ValueType.init(outside:)), in: call.scope).unwrapped }
  }

  package func value(_ value: Value, in call: Call, as typeName: String?) throws -> Value {
    try carefully { try coerce(value, to: typeName.map(ValueType.init(outside:)), in: call.scope).unwrapped }
  }

  package func placeholder(for argument: Expression, in call: Call) -> String {
    placeholder(for: argument, in: call.scope)
  }

  package func text(formatting pattern: String, _ texts: [String], in call: Call) throws -> String {
    try formatted(pattern, texts.map { (.string($0), $0) }, in: call.scope)
  }

  package func result(of closure: Closure, given values: [Value]) throws -> Value {
    try carefully { try apply(closure, to: values) }
  }

  /// Nil when the value is no known sequence.
  package func knownElements(of value: Value) throws -> [Value]? {
    do { return try elements(of: value) } catch is Stop { return nil }
  }

  package func value(of name: String, in instance: Value, ofType type: Definition) throws -> Value {
    try carefully {
      try member(name, of: instance, from: scope(of: type, selfType: nil))
        ?? .unknown("`\(type.name)` has no `\(name)`")
    }
  }

  /// Calls a method that takes one value, such as `body(content:)`.
  package func result(
    of method: String, label: String, given argument: Value, on instance: Value, ofType type: Definition
  ) throws -> Value {
    let caller = scope(of: type, selfType: nil)
    caller.variables[label] = Scope.Variable(argument)
    let call = Call([Argument(label: label, value: Expression(.name(label), 0..<0))], in: caller, tokens: 0..<0)
    return try carefully { try send(method, to: instance, call) ?? .unknown("`\(type.name)` has no `\(method)`") }
  }

  /// The names of an enum's cases with their values. Empty if any case has a payload.
  package func plainCases(of type: Definition) -> [(name: String, value: Value)] {
    let all = cases(of: type)
    return all.allSatisfy { $0.declaration.parameters == nil }
      ? all.map { ($0.declaration.name, .enumCase($0, of: type, payload: [])) } : []
  }

  /// An instance with its `@Environment` and `@EnvironmentObject` properties filled in.
  ///
  /// - Parameter supply: The value under a key, or the object of a type. Nil leaves a key at the repository's default.
  package func filling(_ instance: Value, supply: (String) -> Value?) throws -> Value {
    guard case .instance(let type, var fields) = instance else { return instance }
    let tokens = type.unit.tokens
    for property in storedProperties(of: type) {
      guard
        let attribute = property.declaration.attributes.first(where: {
          tokens.spelling(at: $0).begins(with: "@Environment")
        })
      else { continue }
      let written =
        tokens.kind(at: attribute + 1) == .openParen
        ? tokens.inside(groupAt: attribute + 1) : property.declaration.type ?? 0..<0
      let names = tokens.identifiers(in: written).map(tokens.spelling).filter { $0 != "self" }
      let home = scope(of: property, selfType: nil)
      guard let key = names.first else { continue }
      fields[property.declaration.name] = try carefully {
        let start =
          try supply(key) ?? environmentDefault(key, from: home) ?? .unknown("`\(key)` is not in the environment")
        return try names.dropFirst().reduce(start) { try approximateMember($1, of: $0, from: home) }
      }
    }
    return .instance(of: type, fields: fields)
  }

  /// The value for `.environment(\.key, value)`, which has the type of the repository's key.
  package func value(of argument: Expression, in call: Call, forEnvironmentKey key: String) throws -> Value {
    try carefully {
      let own = try visible(named: key, of: "EnvironmentValues", in: [], from: call.scope).first
      let written = try own.flatMap { own in
        try own.annotation.flatMap { try resolve($0, in: scope(of: own, selfType: nil)) }
      }
      return try value(of: argument, as: try written ?? environmentDefault(key, from: call.scope)?.type, in: call.scope)
    }
  }

  /// An `@Entry`'s first value, or the `defaultValue` of the key that a getter names.
  private func environmentDefault(_ key: String, from scope: Scope) throws -> Value? {
    guard let entry = try visible(named: key, of: "EnvironmentValues", in: [], from: scope).first else { return nil }
    let (home, tokens) = (self.scope(of: entry, selfType: nil), entry.unit.tokens)
    guard entry.isComputed else { return entry.value == nil ? Value.none(nil) : try initialValue(of: entry, in: home) }
    let name = entry.declaration.tokens.first { tokens.kind(at: $0) == .openBracket && tokens.has("self", at: $0 - 1) }
      .map { tokens.spelling(at: $0 + 1) }
    return try name.flatMap { try type(named: $0, from: home) }.flatMap {
      try member("defaultValue", of: .type($0), from: home)
    }
  }

  private func carefully(_ work: () throws -> Value) throws -> Value {
    do { return try catchingStop(work) } catch is EndOfChain { return .none(nil) }
  }
}

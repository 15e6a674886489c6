import Catalog
import Containers
import PlainText
import SwiftExpressions
import SwiftOutline

extension Evaluator {
  /// What a bare name may be a member of, the innermost first.
  func receivers(in scope: Scope) throws -> [Value] {
    let owners = scope.owner.pieces(separatedBy: ".")
    let outer = try owners.indices.dropFirst().reversed().map {
      try exactType(named: owners[..<$0].joined(separator: "."), from: scope)
    }
    return (scope["self"].map { [$0.value] } ?? [])
      + ([try selfType(in: scope)] + outer).compactMap { $0.map(Value.type) }
  }

  func value(named name: String, in scope: Scope) throws -> Value? {
    if let variable = scope[name] { return variable.value }
    if name == "Self" || name == "self" { return try selfType(in: scope).map(Value.type) }
    if name.utf8.first?.isUppercase == true, let type = try type(named: name, from: scope) { return .type(type) }
    for receiver in try receivers(in: scope) {
      // Before `self` is made, it has no members to hide the others.
      if receiver.unknownReason != nil, scope.isInitialising { continue }
      if let found = try member(name, of: receiver, from: scope) { return found }
    }
    let globals = try visible(named: name, of: "", in: [], from: scope).filter { $0.declaration.kind == .variable }
    return try agreed(globals.best { reach($0, from: scope).rawValue }) { try read($0, of: nil) }
      ?? (name.isSystemModule ? .symbol(name, type: "module") : nil)
  }

  /// Nil when there is none that is known.
  func member(_ name: String, of receiver: Value, from scope: Scope) throws -> Value? {
    switch receiver {
    case .unknown: return receiver
    case _ where name == "self": return receiver
    case .symbol(_, "module"): return ValueType(system: name).map(Value.type)
    case .type(let type): return try staticMember(name, of: type, from: scope)
    case .tuple(let values, let labels):
      return (Int(name) ?? labels.firstIndex(of: name)).flatMap { values.indices.contains($0) ? values[$0] : nil }
    default: break
    }
    let found = try receiver.type.map { try definitions(named: name, of: $0, isStatic: false, from: scope) } ?? []
    let variables = found.filter { $0.declaration.kind == .variable }.best { reach($0, from: scope).rawValue }
    if let value = try agreed(variables, { try property($0, of: receiver) }) { return value }
    if name == "rawValue", case .enumCase(let own, let type, _) = receiver { return try rawValue(of: own, in: type) }
    return try systemProperty(name, of: receiver)
  }

  /// Where a name could mean several declarations, its value is known only if they all give the same. Nil for none.
  func agreed<Candidate>(_ candidates: [Candidate], _ evaluate: (Candidate) throws -> Value) throws -> Value? {
    guard let first = candidates.first else { return nil }
    guard candidates.count > 1, !approximates else { return try evaluate(first) }
    trials += 1
    defer { trials -= 1 }
    let values = try candidates.map(evaluate)
    return values.first { $0.unknownReason != nil }
      ?? (values.allSatisfy(values[0].isSame) ? values[0] : .unknown("it uses a name whose declarations differ"))
  }

  /// A static or global variable, or an enum's case. One declared with `var` has its first value.
  func constant(_ definition: Definition, of type: ValueType?) throws -> Value {
    guard definition.declaration.kind != .enumCase else {
      guard let owner = definition.unit.type(named: definition.owner), definition.declaration.parameters == nil else {
        return .unknown("`\(definition.name)` takes values")
      }
      return .enumCase(definition, of: owner, payload: [])
    }

    if let known = constants[definition] { return known ?? .unknown("`\(definition.name)` depends on itself") }
    constants[definition] = .some(nil)
    let home = scope(of: definition, selfType: try constrainedSelf(of: definition) ?? type)
    let value =
      try limited(to: Approximation.share) { try initialValue(of: definition, in: home).through(definition.name) }
      ?? .unknown("`\(definition.name)` takes too long")
    // In a protocol's extension, the value may differ with `Self`.
    constants[definition] =
      definition.isComputed && type != nil && type?.name == nil
        && definition.unit.type(named: definition.owner)?.declaration.kind != .enum ? nil : value
    return value
  }

  /// A constant as other code finds it. Palettes are often written with `var`, but a switch or a theme is one for a reason.
  private func read(_ definition: Definition, of type: ValueType?) throws -> Value {
    guard !approximates else {
      let isSetting = definition.isMutable && !definition.isComputed && definition.isAssigned
      return isSetting
        ? .unknown("`\(definition.name)` may change while the app runs") : try constant(definition, of: type)
    }
    let value = try constant(definition, of: type)
    guard definition.isMutable, !definition.isComputed, value.unknownReason == nil else { return value }
    switch value {
    case .colour, .font, .integer, .real, .string, .some(.colour), .some(.font):
      if !definition.isAssigned { return value }
    default: break
    }
    return .unknown("`\(definition.name)` may change while the app runs")
  }

  /// From its getter, or from what follows its `=`.
  func initialValue(of definition: Definition, in scope: Scope) throws -> Value {
    try catchingStop {
      guard !definition.isWrapped || approximates else {
        throw Stop("`\(definition.name)` is kept by a property wrapper")
      }
      guard
        definition.unit.tokens.has("let", at: definition.declaration.nameToken - 1)
          || definition.unit.tokens.has("var", at: definition.declaration.nameToken - 1)
          || definition.unit.tokens.kind(at: definition.declaration.nameToken + 1) == .colon
          || definition.unit.tokens.has("=", at: definition.declaration.nameToken + 1)
      else { throw Stop("`\(definition.name)` is part of a tuple") }
      let type = try definition.annotation.flatMap { try resolve($0, in: scope) }
      if let expression = definition.value { return try value(of: expression, as: type, in: scope) }
      guard definition.isComputed, let getter = definition.function else {
        throw Stop("`\(definition.name)` has no value that can be read")
      }
      scope.resultType = type
      return try convert(try yield(of: getter.body, as: type, in: scope), to: type, in: scope)
        ?? .unknown("`\(definition.name)` has another type")
    }
  }

  func cases(of type: Definition) -> [Definition] {
    type.unit.members(of: type.name).filter { $0.declaration.kind == .enumCase }
  }

  func rawType(of type: Definition) -> ValueType? { type.declaration.inherited.first.flatMap(ValueType.init(system:)) }

  func rawValue(of wanted: Definition, in type: Definition) throws -> Value? {
    guard let raw = rawType(of: type) else { return nil }
    func written(_ each: Definition) throws -> Value? {
      try each.value.map { try value(of: $0, as: raw, in: scope(of: each, selfType: nil)) }
    }
    if let own = try written(wanted) ?? (raw == .string ? .string(wanted.declaration.name) : nil) { return own }
    guard !type.hasConditionalMembers else { return .unknown("the cases of `\(type.name)` depend on the build") }
    let earlier = cases(of: type).prefix { $0 != wanted }
    try step(earlier.count / 16)
    let anchor = earlier.lastIndex { $0.declaration.value != nil }
    guard let distance = Value(integerLiteral: String(earlier.count - (anchor ?? 0)), as: raw) else { return nil }
    return try anchor.flatMap { try written(earlier[$0]) }.map { try $0.applying("+", distance) } ?? distance
  }

  private func staticMember(_ name: String, of type: ValueType, from scope: Scope) throws -> Value? {
    let found = try definitions(named: name, of: type, isStatic: true, from: scope).filter {
      [.variable, .enumCase].contains($0.declaration.kind)
    }
    let near = found.best { reach($0, from: scope).rawValue }
    let builtIn = try systemConstant(name, of: type, near: scope.unit.path, mayBeAsset: near.isEmpty)
    // Another module's `Color.red` is not seen unless that module is imported.
    if let builtIn, near.allSatisfy({ reach($0, from: scope) == .apart }) { return builtIn }
    if let value = try agreed(near, { try read($0, of: type) }) { return value }
    switch type {
    case .declared(let home) where name == "allCases" && home.declaration.kind == .enum && !home.hasConditionalMembers:
      return .array(try cases(of: home).map { try constant($0, of: nil) }, of: type)
    case .declared(let home):
      return try exactType(named: home.name + "." + name, from: scope).map(Value.type)
        ?? home.unit.type(named: home.name + "." + name).map { .type(.declared($0)) }
    case .system(let owner):
      return try (exactType(named: owner + "." + name, from: scope) ?? ValueType(system: owner + "." + name)).map(
        Value.type)
    default: return nil
    }
  }

  private func property(_ definition: Definition, of receiver: Value) throws -> Value {
    if approximates, case .instance(_, let fields) = receiver, let value = fields[definition.declaration.name] {
      return value
    }
    guard !definition.isComputed, !(approximates && definition.declaration.modifiers.contains(.lazy)) else {
      let scope = scope(of: definition, selfType: receiver.type)
      scope.variables["self"] = Scope.Variable(receiver)
      return try initialValue(of: definition, in: scope)
    }
    guard case .instance(let type, let fields) = receiver, !definition.isWrapped,
      type.declaration.kind == .struct || !definition.isMutable
    else {
      return .unknown("`\(definition.name)` may change while the app runs")
    }
    return fields[definition.declaration.name] ?? .unknown("`\(definition.name)` has no value yet")
  }
}

extension Value {
  /// A colour remembers the names that it was reached by.
  fileprivate func through(_ name: String) -> Value {
    switch self {
    case .colour(let colour, let type): .colour(colour.through(name), type: type)
    case .some(let inner): .some(inner.through(name))
    default: self
    }
  }
}

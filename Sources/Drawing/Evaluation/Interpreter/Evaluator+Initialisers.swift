import SwiftExpressions
import SwiftOutline

extension Evaluator {
  /// A failable initialiser that another hands over to gave nil.
  private struct Refused: Error {}

  func make(_ type: ValueType, _ call: Call) throws -> Value {
    let written = try definitions(named: "init", of: type, isStatic: true, from: call.scope)
    // Another module's initialiser is not seen unless that module is imported.
    let isSeen = written.contains { reach($0, from: call.scope) != .apart }
    if !isSeen, let name = type.name, let value = try systemValue(name, call) { return value }
    if let value = try invoke(written, on: .type(type), call) { return value }
    let value: Value? =
      switch type {
      case .system(let name): isSeen ? try systemValue(name, call) : nil
      case .declared(let home):
        try synthesised(
          home, call, hasOwn: written.contains { $0.declaration.parent == home.index && $0.unit === home.unit })
      default: nil
      }
    if value == nil, approximates { return try improvise(type, call) }
    let name = if case .declared(let home) = type { home.name } else { type.name ?? "init" }
    return value ?? .unknown("`\(name)(\(call.labels))` is not known")
  }

  /// The parameters are in the scope already.
  func initialise(by definition: Definition, in scope: Scope) throws -> Value {
    let type = try selfType(in: scope)
    return try catchingStop {
      guard let body = definition.function?.body else { throw Stop("`\(definition.owner).init` cannot be read") }
      var start = Value.unknown("`\(definition.owner).init` makes nothing that is known")
      if case .declared(let home) = type, home.declaration.kind != .enum { start = try blankInstance(of: home) }
      scope.variables["self"] = Scope.Variable(start, type: type, isMutable: true)
      (scope.isInitialising, scope.resultType) = (true, .optional(type))
      do {
        if case .return(.none) = try limited(to: Approximation.share, { try run(body, in: scope) }) {
          return .none(type)
        }
      } catch is Refused { return .none(type) }
      let made = scope["self"]?.value ?? start
      return definition.isFailable && made.unknownReason == nil ? .some(made) : made
    }
  }

  /// `self.init(…)` and `super.init()`.
  func delegate(_ call: Call, toSuper: Bool) throws -> Value? {
    guard !toSuper else { return approximates ? try inherit(call) : call.arguments.isEmpty ? .void : nil }
    guard let type = try selfType(in: call.scope) else { return nil }
    let made = try make(type, call)
    if case .none = made { throw Refused() }
    call.scope["self"]?.value = made.unwrapped
    return made.unknownReason == nil ? .void : made
  }

  func storedProperties(of type: Definition) -> [Definition] {
    type.unit.members(of: type.name).filter { $0.isStored && $0.declaration.parent == type.index }
  }

  /// With the properties that have a first value. A subclass is not known, since its superclass may do anything.
  func blankInstance(of type: Definition, except given: Set<String> = []) throws -> Value {
    if !approximates, type.declaration.kind != .struct, let first = type.declaration.inherited.first,
      !Self.plainSupertypes.contains(first)
    {
      guard case .declared(let supertype) = try exactType(named: first, from: scope(of: type, selfType: nil)),
        supertype.declaration.kind == .protocol
      else { throw Stop("`\(type.name)` is a subclass") }
    }
    var fields = try inheritedFields(of: type)
    for property in storedProperties(of: type) where !given.contains(property.declaration.name) {
      if property.declaration.value != nil, !property.declaration.modifiers.contains(.lazy) {
        fields[property.declaration.name] = try initialValue(
          of: property, in: scope(of: property, selfType: .declared(type)))
      } else if approximates, property.hasAttribute(startingWith: "@FocusState"),
        property.annotation == TypeName("Bool")
      {
        fields[property.declaration.name] = .bool(false)
      } else if property.startsAsNil {
        fields[property.declaration.name] = try property.annotation.flatMap {
          try resolve($0, in: scope(of: property, selfType: nil))
        }.map { .none($0.nonOptional) }
      }
    }
    return .instance(of: type, fields: fields)
  }

  private static let plainSupertypes: Set = ["NSObject", "ObservableObject", "Sendable", "Equatable", "Hashable"]

  /// The initialisers that the compiler writes: by raw value, memberwise, and with no arguments.
  private func synthesised(_ type: Definition, _ call: Call, hasOwn: Bool) throws -> Value? {
    if type.declaration.kind == .enum {
      guard call.labels == "rawValue:", let raw = rawType(of: type) else { return nil }
      let wanted = try value(of: call.arguments[0].value, as: raw, in: call.scope)
      for each in cases(of: type) {
        guard let isSame = try rawValue(of: each, in: type)?.equals(wanted) else {
          return wanted.unknownReason == nil ? nil : wanted
        }
        if isSame { return Value.some(try constant(each, of: nil)) }
      }
      return Value.none(.declared(type))
    }
    guard !hasOwn, type.declaration.kind == .struct || call.arguments.isEmpty else { return nil }
    var (rest, given, inputs) = (call.arguments[...], [String: Value](), [(Definition, Argument?)]())
    for property in storedProperties(of: type) where property.isMutable || property.declaration.value == nil {
      guard let argument = rest.first,
        argument.label == property.declaration.name || argument.isTrailing && takesClosure(property)
      else {
        inputs.append((property, nil))
        guard property.declaration.value != nil || property.startsAsNil || property.isWrapped else { return nil }
        continue
      }
      let home = scope(of: property, selfType: .declared(type))
      let wanted =
        try property.annotation.map { try resolve($0, in: home) } ?? initialValue(of: property, in: home).type
        ?? .foreign
      given[property.declaration.name] = try value(of: argument.value, as: wanted, in: call.scope)
      inputs.append((property, rest.removeFirst()))
    }
    guard rest.isEmpty, case .instance(_, let fields) = try blankInstance(of: type, except: Set(given.keys)) else {
      return nil
    }
    return .instance(of: type, fields: offerInputs(inputs, of: type, call, to: fields.merging(given) { _, own in own }))
  }

  private func takesClosure(_ property: Definition) -> Bool {
    guard approximates else { return property.declaration.value == nil }
    let isFunction = property.declaration.type?.contains { property.unit.tokens.has("->", at: $0) } == true
    return isFunction || property.hasAttribute(startingWith: "@ViewBuilder")
      || property.declaration.value == nil && !property.isWrapped && !property.startsAsNil
  }
}

extension Definition {
  fileprivate var startsAsNil: Bool { if case .optional = annotation { isMutable } else { false } }
}

import Containers
import PlainText
import SwiftExpressions
import SwiftOutline

extension Evaluator {
  /// Each only holds the value that it is given.
  private static let holders: Set = [
    "State", "StateObject", "ObservedObject", "Published", "Bindable", "Binding", "AppStorage", "ScaledMetric",
    "AnyView",
    "AnyShapeStyle", "AnyShape", "AnyLayout", "Optional", "LocalizedStringKey", "LocalizedStringResource",
    "AttributedString",
    "NSAttributedString", "NSMutableAttributedString",
  ]

  func approximateCall(_ callee: Expression, _ call: Call, as type: ValueType?) throws -> Value? {
    let (scope, wanted) = (call.scope, type?.nonOptional)
    if let held = try heldValue(callee, call, as: type) ?? laidOut(by: callee, call) { return held }
    switch callee.form {
    case .implicitMember(let name) where name != "some":
      return try wanted.flatMap { try approximateFunction(name, call, on: $0.name) ?? send(name, to: .type($0), call) }
        ?? .term(Term(name, call: call, typeName: wanted?.name))
    case .member(_, "init") where scope.isInitialising: return nil
    case .member(let base, let name):
      let receiver = try evaluate(base, as: base.startsWithImplicitMember ? wanted : nil, in: scope)
      return try approximateMethod(name, of: receiver, call) { try self.assign($0, to: base, in: scope) }
    case .name(let name) where scope[name] == nil && name != "Self":
      let isType = name.utf8.first?.isUppercase == true
      if let known = try approximateFunction(name, call, on: nil) { return known }
      // In an extension of `View`, `self` may be unknown, and would answer for every name.
      if scope["self"]?.value.unknownReason == nil || scope.isInitialising,
        let result = try self.call(callee, call, as: type)
      {
        return result
      }
      if isType { return try make(try self.type(named: name, from: scope) ?? ValueType(outside: name), call) }
      return try scope["self"].map { try approximateMethod(name, of: $0.value, call, change: nil) }
        ?? .unknown("`\(name)` is not known")
    case .array where call.arguments.isEmpty: return .array([], of: nil)
    case .dictionary where call.arguments.isEmpty: return .dictionary([])
    default: return nil
    }
  }

  /// An instance of a type whose initialiser cannot be found: one of the SDK's, or one that a macro writes.
  func improvise(_ type: ValueType, _ call: Call) throws -> Value {
    if case .array(let element) = type, call.arguments.isEmpty { return .array([], of: element) }
    guard case .declared(let home) = type else {
      return try type.name.map {
        try approximateFunction($0, call, on: nil) ?? .term(Term($0, call: call, typeName: $0))
      } ?? .unknown("a type is not known")
    }
    guard home.declaration.kind != .enum, home.declaration.kind != .protocol,
      case .instance(_, var fields) = try blankInstance(of: home)
    else { return .unknown("`\(home.name)(\(call.labels))` is not known") }
    if let parent = try superclass(of: home),
      case .instance(_, let inherited) = try make(.declared(parent), call).unwrapped
    {
      return .instance(of: home, fields: fields.merging(inherited) { $1 })
    }
    for argument in call.arguments {
      guard let label = argument.label,
        let property = storedProperties(of: home).first(where: { $0.declaration.name == label })
      else { continue }
      let wanted = try property.annotation.flatMap { try resolve($0, in: scope(of: property, selfType: type)) }
      fields[label] = try value(of: argument.value, as: wanted, in: call.scope)
    }
    return .instance(of: home, fields: fields)
  }

  /// The first values of a superclass's properties. Empty unless approximating.
  func inheritedFields(of type: Definition) throws -> [String: Value] {
    guard approximates, let parent = try superclass(of: type),
      case .instance(_, let fields) = try nested({ try blankInstance(of: parent) })
    else { return [:] }
    return fields
  }

  /// `super.init(…)`.
  func inherit(_ call: Call) throws -> Value {
    guard let me = call.scope["self"], case .instance(let type, let own) = me.value,
      let parent = try superclass(of: type),
      case .instance(_, let inherited) = try make(.declared(parent), call).unwrapped
    else { return .void }
    me.value = .instance(of: type, fields: own.merging(inherited) { $1 })
    return .void
  }

  /// The `X` of `extension Style where Self == X`. Nil unless approximating.
  func constrainedSelf(of member: Definition) throws -> ValueType? {
    let tokens = member.unit.tokens
    guard approximates,
      let clause = member.declaration.parent.flatMap({ member.unit.outline.declarations[$0].whereClause }),
      tokens.has("Self", at: clause.lowerBound + 1), tokens.has("==", at: clause.lowerBound + 2)
    else { return nil }
    let name = tokens.spelling(at: clause.lowerBound + 3)
    return try type(named: name, from: scope(of: member, selfType: nil)) ?? ValueType(outside: name)
  }

  /// A computed property that the repository adds to one of the SDK's protocols.
  func extensionMember(_ name: String, of receiver: Value, from scope: Scope, onlyIfOptional: Bool = false) throws
    -> Value?
  {
    guard !onlyIfOptional || receiver.type?.isOptional == true,
      let found = try extensions(named: name, for: receiver, from: scope).first(where: \.isComputed)
    else { return nil }
    let inner = self.scope(of: found, selfType: nil)
    inner.variables["self"] = Scope.Variable(receiver)
    return try initialValue(of: found, in: inner)
  }

  private func approximateMethod(_ name: String, of wrapped: Value, _ call: Call, change: ((Value) throws -> Void)?)
    throws -> Value
  {
    if wrapped.type?.isOptional == true, let result = try send(name, to: wrapped, call) { return result }
    let receiver = wrapped.unwrapped
    let owner: String? = if case .type(let type) = receiver { type.name ?? "" } else { receiver.term?.typeName }
    if let known = try owner.flatMap({ try approximateFunction(name, call, on: $0) })
      ?? approximateMethod(name, ofCollection: receiver, call, change: change)
    {
      return known
    }
    if receiver.unknownReason == nil, let result = try send(name, to: receiver, call, change: change) { return result }
    let added = try extensions(named: name, for: receiver, from: call.scope).filter { $0.declaration.kind == .function }
    if let result = try invoke(added, on: receiver, call) { return result }
    switch receiver {
    case .type, .symbol(_, "module"):
      guard name.utf8.first?.isUppercase == true else { return .term(Term(name, call: call, typeName: owner)) }
      guard case .type(let nested) = try approximateMember(name, of: receiver, from: call.scope) else {
        return .unknown("`\(name)` is not known")
      }
      return try make(nested, call)
    default: return .term(Term(name, of: receiver, call: call))
    }
  }

  private func extensions(named name: String, for receiver: Value, from scope: Scope) throws -> [Definition] {
    let owners: [String] =
      switch receiver {
      case .some, .none: ["Optional"]
      case .array: ["Array", "Collection", "Sequence"]
      case .string: ["StringProtocol", "Collection"]
      case .instance(let type, _): try supertypes(of: type) + ["View"]
      case .term(let term): [term.base == nil ? term.typeName : nil, "View", "Shape"].compactMap(\.self)
      case .closure, .colour, .unknown: ["View", "Shape"]
      default: []
      }
    return try owners.distinct(by: \.self).flatMap {
      try definitions(named: name, of: .system($0), isStatic: false, from: scope)
    }
  }

  /// `.constant(x)`, `State(initialValue: x)`, `Binding(get:set:)` and their kin give `x`.
  private func heldValue(_ callee: Expression, _ call: Call, as type: ValueType?) throws -> Value? {
    guard let first = call.arguments.first else { return nil }
    let isLabelled = ["initialValue", "wrappedValue", "get"].contains(first.label)
    switch callee.form {
    case .implicitMember("constant"), .member(_, "constant"): break
    case .implicitMember("init") where isLabelled || first.isTrailing && call["set"] != nil: break
    case .name(let name) where Self.holders.contains(name): break
    default: return nil
    }
    let held = try evaluate(first.value, as: type, in: call.scope)
    guard case .closure(let getter) = held, first.label == "get" || first.isTrailing else { return held }
    return try apply(getter, to: [], as: type)
  }

  /// `layout { … }`, where the layout is a value or one of the repository's. The views are the term's one part.
  private func laidOut(by callee: Expression, _ call: Call) throws -> Value? {
    guard case .name(let name) = callee.form, name.lowered.ends(with: "layout"), let last = call.arguments.last,
      last.isTrailing,
      approximation?.frameworkNames.contains(name) == false
    else { return nil }
    let (layout, content) = (try evaluate(callee, in: call.scope).unwrapped, try evaluate(last.value, in: call.scope))
    switch layout {
    case .term(let term) where term.base == nil: return .term(Term(term.name, call: term.call, parts: [content]))
    case .type(.declared(let type)), .instance(let type, _):
      return try supertypes(of: type).contains("Layout") ? .term(Term(type.name, parts: [content])) : nil
    default: return nil
    }
  }

  private func superclass(of type: Definition) throws -> Definition? {
    guard type.isClass, let name = type.declaration.inherited.first,
      case .declared(let parent) = try self.type(named: name, from: scope(of: type, selfType: nil)), parent.isClass,
      parent != type
    else { return nil }
    return parent
  }
}

extension Definition {
  /// `_count` means the property `count`, unless the type has one of that very name.
  func propertyName(_ written: String) -> String {
    unit.members(named: written, of: name).isEmpty ? written.removingPrefix("_") ?? written : written
  }
}

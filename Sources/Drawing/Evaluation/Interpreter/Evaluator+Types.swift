import Catalog
import Containers
import PlainText
import SwiftExpressions
import SwiftOutline

extension Evaluator {
  /// Nil for a type that says nothing, as `some View` does.
  func resolve(_ name: TypeName, in scope: Scope) throws -> ValueType? {
    try nested {
      switch name {
      case TypeName("Self"): return try selfType(in: scope)
      case TypeName("Void"): return .tuple([], labels: [])
      case TypeName("Any"), .opaque, .existential, .composition, .metatype, .suppressed, .other: return nil
      case .inout(let inner): return try resolve(inner, in: scope)
      case .named(let parts):
        if approximates, parts.count == 1, parts[0].arguments.count == 1 {
          if parts[0].name == "Binding" { return try resolve(parts[0].arguments[0], in: scope) }
          if parts[0].name == "Set" { return .array(try resolve(parts[0].arguments[0], in: scope)) }
        }
        let name = name.names.joined(separator: ".")
        return try type(named: name, from: scope) ?? (approximates ? ValueType(outside: name) : .foreign)
      case .optional(let wrapped), .implicitlyUnwrapped(let wrapped): return .optional(try resolve(wrapped, in: scope))
      case .array(let element): return .array(try resolve(element, in: scope))
      case .dictionary(let key, let value):
        return .dictionary(try resolve(key, in: scope), try resolve(value, in: scope))
      case .tuple(let types, let labels): return .tuple(try types.map { try resolve($0, in: scope) }, labels: labels)
      case .function(let types, let result):
        return .function(try types.map { try resolve($0, in: scope) }, try resolve(result, in: scope))
      }
    }
  }

  func selfType(in scope: Scope) throws -> ValueType? {
    guard scope.selfType == nil, !scope.owner.isEmpty else { return scope.selfType }
    return scope.owner == "ShapeStyle"
      ? .system("Color")
      : try exactType(named: scope.owner, from: scope)
        ?? (approximates ? ValueType(outside: scope.owner) : ValueType(system: scope.owner))
  }

  /// What a dotted name means in a scope: the innermost type of that name, and failing all the SDK's.
  func type(named name: String, from scope: Scope) throws -> ValueType? {
    guard name.withoutSystemModule == name else { return ValueType(system: name.withoutSystemModule) }
    let owners = scope.owner.pieces(separatedBy: ".")
    for depth in (0...owners.count).reversed() {
      if let found = try exactType(named: (owners[..<depth] + [name]).joined(separator: "."), from: scope) {
        return found
      }
    }
    return ValueType(system: name)
  }

  /// The repository's type or alias of just this name. Several that are equally near give `.foreign`.
  func exactType(named name: String, from scope: Scope) throws -> ValueType? {
    if let own = scope.unit.type(named: name) { return .declared(own) }
    let question = Approximation.Question(name: name, unit: ObjectIdentifier(scope.unit))
    if let known = approximation?.types[question] { return known }
    let found = try typeOfAnotherFile(named: name, from: scope)
    approximation?.types[question] = .some(found)
    return found
  }

  private func typeOfAnotherFile(named name: String, from scope: Scope) throws -> ValueType? {
    let declared = program.units(declaringType: name).compactMap { $0.type(named: name) }
    try step(declared.count)
    let least: Reach =
      approximation?.frameworkNames.contains(name) == true
      ? .sameModule : ValueType(system: name) == nil ? .apart : .imported
    let near = declared.filter { reach($0, from: scope) >= least }.best { reach($0, from: scope).rawValue }
    if let first = near.first { return near.count == 1 || approximates ? .declared(first) : .foreign }
    let parts = name.pieces(separatedBy: ".")
    let aliases = try visible(named: parts.last ?? "", of: parts.dropLast().joined(separator: "."), in: [], from: scope)
      .filter { $0.declaration.kind == .typealias }.best { reach($0, from: scope).rawValue }
    guard let alias = aliases.first else { return nil }
    let tokens = alias.unit.tokens
    guard aliases.count == 1, let equals = alias.declaration.tokens.first(where: { tokens.has("=", at: $0) }),
      let target = try? ExpressionParser.type(equals + 1..<alias.declaration.tokens.upperBound, of: tokens)
    else { return .foreign }
    // In `typealias Color = UIColor` the right side may be named like the left.
    if case let written = target.names, !written.isEmpty, written.last == parts.last {
      let inModule =
        approximates
        ? declared.first ?? program.units(declaringType: parts.last ?? "").first?.type(named: parts.last ?? "") : nil
      return ValueType(system: written.joined(separator: ".").withoutSystemModule) ?? inModule.map(ValueType.declared)
        ?? .foreign
    }
    return try resolve(target, in: self.scope(of: alias, selfType: nil))
  }

  /// At any depth, the nearest first.
  package func supertypes(of type: Definition) throws -> [String] {
    var (found, pending) = ([String](), [type][...])
    while let next = pending.popFirst() {
      for name in next.declaration.inherited + program.addedConformances(of: next.name) where !found.contains(name) {
        try step()
        found.append(name)
        if case .declared(let supertype) = try exactType(named: name, from: scope(of: next, selfType: nil)) {
          pending.append(supertype)
        }
      }
    }
    return found
  }

  /// The members of this name that code in a scope may mean: a type's own, and failing those what it inherits.
  func definitions(named name: String, of type: ValueType, isStatic: Bool, from scope: Scope) throws -> [Definition] {
    var question = Approximation.Question(name: name, unit: ObjectIdentifier(scope.unit), isStatic: isStatic)
    switch type {
    case .declared(let home): question.home = home
    case .system(let owner): question.owner = owner
    default: return try search(named: name, of: type, isStatic: isStatic, from: scope)
    }
    if let known = approximation?.members[question] { return known }
    let found = try search(named: name, of: type, isStatic: isStatic, from: scope)
    approximation?.members[question] = found
    return found
  }

  private func search(named name: String, of type: ValueType, isStatic: Bool, from scope: Scope) throws -> [Definition]
  {
    func find(in owner: String, declaredBy home: Definition?) throws -> [Definition] {
      try visible(named: name, of: owner, in: home.map { [$0.unit] } ?? [], from: scope).filter { member in
        guard name == "init" || member.isStatic == isStatic, member.declaration.kind != .typealias else { return false }
        let parent = member.declaration.parent.map { member.unit.outline.declarations[$0] }
        guard parent?.kind != .protocol else { return false }
        if let clause = parent?.whereClause, !approximates {
          return clause.contains { member.unit.tokens.spelling(at: $0) == type.name }
        }
        // An extension may be of a namesake in another module.
        guard let home, member.unit !== home.unit else { return true }
        return try exactType(named: owner, from: self.scope(of: member, selfType: nil)) == .declared(home)
      }
    }
    switch type {
    case .system(let owner):
      return try find(in: owner, declaredBy: nil)
        + (owner == "Color" ? try find(in: "ShapeStyle", declaredBy: nil) : [])
    case .declared(let home):
      if let own = try find(in: home.name, declaredBy: home).nonEmpty {
        guard name != "init" else { return own }
        // What a protocol only adds, and does not require, is chosen by the written type, which values do not carry.
        return try own
          + supertypes(of: home).flatMap { supertype -> [Definition] in
            guard
              case .declared(let other) = try exactType(named: supertype, from: self.scope(of: home, selfType: nil)),
              other.declaration.kind == .protocol,
              !other.unit.members(named: name, of: other.name).contains(where: { $0.declaration.parent == other.index })
            else { return [] }
            return try find(in: other.name, declaredBy: other)
          }
      }
      guard name != "init" else { return [] }
      for supertype in try supertypes(of: home) {
        guard case .declared(let other) = try exactType(named: supertype, from: self.scope(of: home, selfType: nil))
        else { continue }
        if let inherited = try find(in: other.name, declaredBy: other).nonEmpty { return inherited }
      }
      return []
    default: return []
    }
  }

  /// A member of another module counts if it is public, or if nothing else does: one file may be in several targets.
  func visible(named name: String, of owner: String, in homes: [SourceUnit], from scope: Scope) throws -> [Definition] {
    let units = ([scope.unit] + homes + program.units(declaring: name, of: owner)).distinct(by: \.path)
    try step(units.count)
    return units.flatMap { $0.members(named: name, of: owner) }.filter { !$0.isPrivate || $0.unit === scope.unit }
      .preferring { $0.isPublic || reach($0, from: scope) != .apart }
  }

  func reach(_ definition: Definition, from scope: Scope) -> Reach {
    definition.unit === scope.unit ? .sameModule : program.reach(from: scope.unit.path, to: definition.unit.path)
  }
}

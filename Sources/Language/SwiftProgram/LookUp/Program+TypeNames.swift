import Containers
import SwiftExpressions
import SwiftOutline

/// What a `typealias` stands for, in terms of its own generic parameters.
struct TypeAlias {
  let parameters: [GenericParameter]
  let type: SwiftType
}

// These turn types as they are written into resolved types. The results are not reduced.
extension Program {
  /// - Parameter opaque: This gives the type for a `some` with these bounds. By default it is left to be inferred.
  package func resolve(_ name: TypeName, in scope: TypeScope, opaque: ([SwiftType]) -> SwiftType = { _ in .hole })
    -> SwiftType
  {
    func inner(_ name: TypeName) -> SwiftType { resolve(name, in: scope, opaque: opaque) }
    guard budget.admitsMore else { return .unknown(Unknown("a type is too complex")) }
    switch name {
    case .named(let parts):
      if name.names == ["_Outside"] {
        return .unknown(.unused)
      }
      return resolve(parts, in: scope, opaque: opaque)
        ?? .unknown(
          Unknown(
            "the type `\(name.names.joined(separator: "."))` is not in the repository or in the interpreter's library",
            isOutside: true))
    case .optional(let wrapped), .implicitlyUnwrapped(let wrapped): return optional(inner(wrapped))
    case .array(let element): return array(inner(element))
    case .dictionary(let key, let value): return libraryType("Dictionary", inner(key), inner(value))
    case .tuple(let elements, let labels): return .tuple(elements.map(inner), labels: labels)
    case .function(let parameters, let result):
      let types = parameters.map(inner)
      return .function(types == [.void] && parameters == [.tuple([], labels: [])] ? [] : types, result: inner(result))
    case .inout(let wrapped): return .inout(inner(wrapped))
    case .opaque(let bound): return opaque(Self.bounds(in: inner(bound)))
    case .existential(let bound): return inner(bound)
    case .composition(let members): return .existential(members.flatMap { Self.bounds(in: inner($0)) })
    case .metatype(let instance): return .metatype(inner(instance))
    case .suppressed: return .any
    case .other: return .unknown(Unknown("parameter packs are not run"))
    }
  }

  /// Finds the type that a bare name means in a scope. Generic arguments that are not written are holes.
  package func lookUp(_ part: TypeName.Part, in scope: TypeScope) -> SwiftType? {
    resolve([part], in: scope) { _ in .hole }
  }

  /// Finds a type that is nested in another, or that is one of its associated types.
  package func lookUp(_ name: String, arguments: [SwiftType], inside base: SwiftType) -> SwiftType? {
    if base.unknown != nil { return base }
    if base.isAbstract { return .member(base, name) }
    let context = plainContext
    for type in context.lineage(of: base) + context.bounds(of: base) {
      guard let nominal = type.nominal, let nested = nestedType(name, in: nominal, arguments: arguments) else {
        continue
      }
      return nested.applying(context.substitution(for: type, as: base))
    }
    let isInherited = context.protocols(of: base).contains {
      declaresAssociatedType(name, in: $0) || nestedType(name, in: $0) != nil
    }
    return isInherited && base.nominal != nil ? .member(base, name) : nil
  }

  /// The protocols and classes that a type stands for after a colon.
  static func bounds(in type: SwiftType) -> [SwiftType] {
    if case .existential(let bounds) = type { bounds } else { [type] }
  }

  /// A type or type alias in the body or an extension of a nominal, in terms of the nominal's parameters.
  func nestedType(_ name: String, in nominal: Nominal, arguments: [SwiftType] = []) -> SwiftType? {
    for container in containers(of: nominal, declaring: name) {
      for index in container.file.declarations(in: container.index, named: name) {
        let site = Site(file: container.file, index: index)
        if let type = declaredType(at: site, in: container.scope, arguments: arguments) { return type }
      }
    }
    return nil
  }

  func declaresAssociatedType(_ name: String, in proto: Nominal) -> Bool {
    proto.file.declarations(in: proto.index, named: name).contains { proto.file.keyword(at: $0) == "associatedtype" }
  }

  /// The type that a declaration names, or nil if it is no type or type alias.
  func declaredType(at site: Site, in scope: TypeScope, arguments: [SwiftType]) -> SwiftType? {
    guard site.declaresType else { return nil }
    guard site.declaration.kind != .typealias else {
      let alias = alias(at: site, in: scope)
      if alias.parameters.isEmpty, !arguments.isEmpty, let nominal = alias.type.nominal {
        return Self.type(nominal, outer: alias.type.arguments, own: arguments)
      }
      let given = alias.parameters.indices.map { $0 < arguments.count ? arguments[$0] : .hole }
      return alias.type.applying(Substitution(alias.parameters, given))
    }
    let nominal = nominal(at: site, in: scope)
    guard nominal.kind != .protocol else { return .existential([.nominal(nominal, arguments)]) }
    return Self.type(nominal, outer: nominal.parameters.map(SwiftType.parameter), own: arguments)
  }

  func nominal(at site: Site, in scope: TypeScope) -> Nominal {
    if let library = library(holding: site.file) { return library.nominal(at: site, in: scope) }
    return nominals.value(for: site) {
      Nominal(at: site.index, of: site.file, syntax: syntax(at: site) ?? DeclarationSyntax(), in: scope)
    }
  }

  private static func type(_ nominal: Nominal, outer: [SwiftType], own: [SwiftType]) -> SwiftType {
    let count = nominal.ownParameters.count
    return .nominal(nominal, outer.dropLast(count) + (own.count == count ? own : Array(repeating: .hole, count: count)))
  }

  private func alias(at site: Site, in scope: TypeScope) -> TypeAlias {
    if let library = library(holding: site.file) { return library.alias(at: site, in: scope) }
    let name = site.declaration.name
    let broken = TypeAlias(parameters: [], type: .unknown(Unknown("the type `\(name)` cannot be resolved")))
    return aliases.value(for: site, ifCircular: broken) {
      guard let signature = syntax(at: site)?.signature, let written = signature.result else { return broken }
      let parameters = signature.generics.parameters.map(GenericParameter.init)
      let type = resolve(written, in: TypeScope(inside: scope, types: Self.types(of: parameters)))
      if library != nil, site.declaration.parent == nil, let nominal = type.nominal {
        note(alias: name, of: nominal)
      }
      return TypeAlias(parameters: parameters, type: plainContext.reduce(type))
    }
  }

  static func types(of parameters: [GenericParameter]) -> [String: SwiftType] {
    Dictionary(parameters.map { ($0.name, .parameter($0)) }) { first, _ in first }
  }

  private func resolve(_ parts: [TypeName.Part], in scope: TypeScope, opaque: ([SwiftType]) -> SwiftType) -> SwiftType?
  {
    func arguments(_ part: TypeName.Part) -> [SwiftType] {
      part.arguments.map { resolve($0, in: scope, opaque: opaque) }
    }
    var rest = parts.dropFirst()
    var type = unqualified(parts[0].name, arguments: arguments(parts[0]), in: scope)
    // A type can have its module's name, so `Kit.Card` is tried as a nested type first.
    if let second = rest.first, isModule(parts[0].name, from: scope.file),
      type.flatMap({ lookUp(second.name, arguments: [], inside: $0) }) == nil
    {
      type = topLevelType(second.name, arguments: arguments(second), inModule: parts[0].name, from: scope.file)
      rest.removeFirst()
    }
    for part in rest { type = type.flatMap { lookUp(part.name, arguments: arguments(part), inside: $0) } }
    return type
  }

  private func unqualified(_ name: String, arguments: [SwiftType], in scope: TypeScope) -> SwiftType? {
    switch name {
    case "_": return .hole
    case "Any": return .any
    case "Void": return .void
    default: break
    }
    for level in sequence(first: scope, next: \.parent) {
      if let type = level.types[name] { return type }
      for file in level.localTypes {
        guard let index = file.declarations(in: nil, named: name).first else { continue }
        return declaredType(at: Site(file: file, index: index), in: level, arguments: arguments)
      }
      if let type = level.container.flatMap({ unqualified(name, arguments: arguments, inside: $0.nominal) }) {
        return type
      }
    }
    let found = topLevelType(name, arguments: arguments, inModule: nil, from: scope.file)
    return arguments.isEmpty && found?.nominal?.name == name
      ? found.map { withArgumentsOfEnclosingType($0, in: scope) } : found
  }

  private func unqualified(_ name: String, arguments: [SwiftType], inside nominal: Nominal) -> SwiftType? {
    if name == "Self" { return nominal.kind == .class ? .parameter(nominal.selfParameter) : nominal.selfType }
    if let parameter = nominal.parameters.last(where: { $0.name == name }) { return .parameter(parameter) }
    if name == nominal.name, arguments.isEmpty, nominal.kind != .protocol { return nominal.selfType }
    guard nominal.kind == .protocol else {
      let found = lookUp(name, arguments: arguments, inside: nominal.selfType)
      guard case .member = found else { return found }
      let outer = sequence(first: nominal, next: \.parent).dropFirst()
      guard declaresTopLevel(name, from: nominal.file) || outer.contains(where: { nestedType(name, in: $0) != nil })
      else { return found }
      // In `func placeholder() -> Entry`, an associated type `Entry` is inferred from the name, and so is not its meaning.
      return isInferredFromItsOwnName(name, in: nominal) ? nil : found
    }
    for proto in [nominal] + supertypes(of: nominal).protocols {
      if declaresAssociatedType(name, in: proto) { return .member(nominal.selfType, name) }
      if let alias = nestedType(name, in: proto, arguments: arguments) {
        return alias.applying(Substitution([proto.selfParameter], [nominal.selfType]))
      }
    }
    return nil
  }

  /// Whether a member that meets a requirement about an associated type spells that type's name in its declaration.
  private func isInferredFromItsOwnName(_ name: String, in nominal: Nominal) -> Bool {
    let requirements = supertypes(of: nominal).protocols.flatMap { self.requirements(of: $0, mentioning: name) }
    return requirements.flatMap { writtenMembers(of: nominal, named: $0.name) }.contains { witness in
      let declaration = witness.declaration
      let head = declaration.tokens.prefix { $0 != declaration.body }
      return head.contains { witness.file.tokens.spelling(at: $0) == name }
    }
  }

  /// Inside `Tree<Value>.Node`, a bare `Tree` means `Tree<Value>`.
  private func withArgumentsOfEnclosingType(_ type: SwiftType, in scope: TypeScope) -> SwiftType {
    guard let nominal = type.nominal, type.hasHoles, let innermost = scope.containers.first?.nominal else {
      return type
    }
    return sequence(first: innermost, next: \.parent).contains(nominal) ? nominal.selfType : type
  }
}

import Containers
import SwiftExpressions

/// What a nominal type's body and extensions say after their colons.
package struct Supertypes {
  /// These types are in terms of the nominal's own generic parameters.
  package var superclass: SwiftType?
  package var rawType: SwiftType?
  /// The protocols that it names, and all that those inherit. A superclass's are left out.
  package var protocols: [Nominal] = []
  /// The first supertype that is not known.
  package var outside: Unknown?
  /// The body or extensions that declare each conformance.
  var declarers: [Nominal: [Container]] = [:]

  fileprivate mutating func add(_ proto: Nominal, from container: Container) {
    if declarers[proto] == nil { protocols.append(proto) }
    declarers[proto, default: []].append(container)
  }
}

// These resolve inheritance and the requirements of generic declarations.
extension Program {
  package func supertypes(of nominal: Nominal) -> Supertypes {
    knownSupertypes.value(for: nominal, ifCircular: Supertypes()) {
      let extensions = nominal.kind == .protocol ? [] : extensions(addingConformancesTo: nominal)
      let library = library(holding: nominal.file)
      var found = library?.supertypes(of: nominal) ?? Supertypes()
      for container in (library == nil ? [body(of: nominal)] : []) + extensions {
        for bound in inheritedBounds(of: container) { add(bound, from: container, to: &found) }
      }
      for name in library == nil ? impliedProtocols(of: nominal, found) + protocolsFromMacros(of: nominal) : [] {
        for bound in Self.bounds(in: libraryType(name)) { add(bound, from: body(of: nominal), to: &found) }
      }
      return found
    }
  }

  /// What must hold for the members of an extension to exist.
  package func conditions(of container: Container) -> [Requirement] {
    guard container.isExtension else { return [] }
    // The library leaves out the generic parameters of some types, such as those of `Label<Title, Icon>`.
    let nominal = container.nominal
    if nominal.file.isLibrary, nominal.parameters.isEmpty, nominal.kind != .protocol { return [] }
    if let library = library(holding: container.file) { return library.conditions(of: container) }
    return containerConditions.value(for: container, ifCircular: []) {
      var found = requirements(container.syntax.signature.generics.requirements, in: container.scope)
      // `extension [String]` demands that its element is a string.
      if !container.nominal.parameters.isEmpty, let written = container.syntax.extendedType,
        container.file === container.file.home
      {
        let arguments = resolve(written, in: TypeScope(topOf: container.file)).arguments
        for (parameter, argument) in zip(container.nominal.parameters, arguments) where !argument.isHole {
          found.append(.same(.parameter(parameter), argument))
        }
      }
      return found
    }
  }

  /// What the code in a body or an extension knows of the generic parameters around it.
  package func context(of container: Container?) -> GenericContext {
    guard let container else { return plainContext }
    return containerContexts.value(for: container, ifCircular: plainContext) {
      let nominal = container.nominal
      var known = declaredRequirements(of: nominal) + conditions(of: container)
      let selfParameter = SwiftType.parameter(nominal.selfParameter)
      if nominal.kind == .protocol { known.insert(.bound(selfParameter, by: .nominal(nominal, [])), at: 0) }
      if nominal.kind == .class { known.append(.same(selfParameter, nominal.selfType)) }
      return known.isEmpty ? plainContext : GenericContext(self, requirements: known)
    }
  }

  /// What a generic type, and those around it, demand of their parameters.
  package func declaredRequirements(of nominal: Nominal) -> [Requirement] {
    guard !nominal.parameters.isEmpty else { return [] }
    if let library = library(holding: nominal.file) { return library.declaredRequirements(of: nominal) }
    return containerConditions.value(for: body(of: nominal), ifCircular: []) {
      let outer = nominal.outerScope.container.map { declaredRequirements(of: $0.nominal) + conditions(of: $0) } ?? []
      let written = requirements(nominal.syntax.signature.generics.requirements, in: body(of: nominal).scope)
      var implied: [Requirement] = []
      for case .bound(_, let bound) in written { implied += requirementsImplied(by: bound) }
      return outer + written + implied
    }
  }

  /// What a protocol demands of its associated types, in terms of its `Self`.
  func requirements(ofProtocol proto: Nominal) -> [Requirement] {
    if let library = library(holding: proto.file) { return library.requirements(ofProtocol: proto) }
    return protocolRequirements.value(for: proto, ifCircular: []) {
      let scope = body(of: proto).scope
      var found = requirements(proto.syntax.signature.generics.requirements, in: scope)
      for bound in inheritedBounds(of: body(of: proto)) {
        found += requirements(that: proto.selfType, isBoundBy: bound)
      }
      for index in proto.file.declarations(in: proto.index) where proto.file.keyword(at: index) == "associatedtype" {
        let site = Site(file: proto.file, index: index)
        guard let syntax = syntax(at: site) else { continue }
        let written = syntax.inherited.map { Generics.Requirement.conforms(TypeName(site.declaration.name), to: $0) }
        found += requirements(written + syntax.signature.generics.requirements, in: scope)
      }
      return found
    }
  }

  func requirements(_ written: [Generics.Requirement], in scope: TypeScope) -> [Requirement] {
    written.flatMap { requirement -> [Requirement] in
      switch requirement {
      case .same(let left, let right): return [.same(resolve(left, in: scope), resolve(right, in: scope))]
      case .conforms(let subject, let bound):
        let subject = resolve(subject, in: scope)
        return Self.bounds(in: resolve(bound, in: scope)).flatMap { requirements(that: subject, isBoundBy: $0) }
      }
    }
  }

  /// `T: Collection<Int>` gives `T: Collection`, and then `T.Element == Int`.
  func requirements(that subject: SwiftType, isBoundBy bound: SwiftType) -> [Requirement] {
    // Only a class can be a bound, but the library has some of those, such as `UIFont`, as structs.
    if bound.nominal?.kind == .struct { return [.same(subject, bound)] }
    guard case .nominal(let proto, let arguments) = bound, proto.kind == .protocol else {
      return [.bound(subject, by: bound)]
    }
    let primary = zip(proto.syntax.signature.generics.parameters, arguments)
    return [.bound(subject, by: .nominal(proto, []))] + primary.map { .same(.member(subject, $0), $1) }
  }

  /// Names are resolved outside the type first, since a look inside it asks what it inherits.
  private func inheritedBounds(of container: Container) -> [SwiftType] {
    let nominal = container.nominal
    let outside = container.isExtension ? TypeScope(topOf: container.file) : nominal.outerScope
    let scope = TypeScope(inside: outside, types: Self.types(of: nominal.parameters))
    var written = container.syntax.inherited.map { $0 == TypeName("class") ? TypeName("AnyObject") : $0 }
    if nominal.kind == .protocol {
      for case .conforms(TypeName("Self"), let bound) in container.syntax.signature.generics.requirements {
        written.append(bound)
      }
    }
    return written.flatMap { name in
      let type = resolve(name, in: scope)
      let retried = type.contains { $0.unknown != nil } ? resolve(name, in: container.scope) : type
      return Self.bounds(in: retried.nominal === nominal ? type : retried)
    }
  }

  private func add(_ bound: SwiftType, from container: Container, to found: inout Supertypes) {
    guard let nominal = bound.nominal else {
      found.outside = found.outside ?? bound.unknown
      return
    }
    switch nominal.kind {
    case .protocol:
      for proto in [nominal] + supertypes(of: nominal).protocols { found.add(proto, from: container) }
    case .class: found.superclass = bound
    case .struct, .enum: found.rawType = bound
    }
  }

  /// The library has what the compiler would synthesise for these, as extensions of the protocols.
  private func impliedProtocols(of nominal: Nominal, _ declared: Supertypes) -> [String] {
    if nominal.declaration.kind == .actor { return ["Actor"] }
    guard nominal.kind == .enum, nominal.builtin == nil else { return [] }
    let cases = nominal.file.declarations(in: nominal.index).map { nominal.file.outline.declarations[$0] }
      .filter { $0.kind == .enumCase }
    guard !cases.isEmpty, cases.allSatisfy({ $0.parameters == nil }) else { return [] }
    return declared.rawType == nil ? ["Hashable"] : ["Hashable", "_EnumWithRawValues"]
  }
}

import SwiftExpressions

// These infer what a type has for the associated types of its protocols.
extension Program {
  /// The answer is in terms of the nominal's own generic parameters. It is nil if the nominal itself has no such type.
  func associatedType(_ name: String, of nominal: Nominal) -> SwiftType? {
    if let known = library(holding: nominal.file)?.associatedType(name, of: nominal) { return known }
    return associatedTypes.value(for: Question(name, in: nominal), ifCircular: nil) {
      if let declared = nestedType(name, in: nominal) { return declared }
      if let parameter = nominal.parameters.last(where: { $0.name == name }) { return .parameter(parameter) }
      let supertypes = supertypes(of: nominal)
      if name == "RawValue", let rawType = supertypes.rawType { return rawType }
      let protocols = supertypes.protocols
      let ownWitnesses = { (name: String) in self.members(of: nominal, named: name).map { MemberUse($0) } }
      let allWitnesses = { (name: String) in self.plainContext.members(of: nominal.selfType, named: name) }
      return inferred(name, of: nominal, protocols: protocols, witnesses: ownWitnesses)
        ?? aliased(name, of: nominal, protocols: protocols)
        ?? defaulted(name, of: nominal, protocols: protocols)
        ?? inferred(name, of: nominal, protocols: protocols, witnesses: allWitnesses)
        ?? equated(name, of: nominal, protocols: protocols)
    }
  }

  /// Reads the type off a member that meets a requirement which mentions it, as `var id: ID` does.
  private func inferred(_ name: String, of nominal: Nominal, protocols: [Nominal], witnesses: (String) -> [MemberUse])
    -> SwiftType?
  {
    // Subscripts come last, since a type often has several that only their types tell apart.
    let requirements = protocols.flatMap { self.requirements(of: $0, mentioning: name) }
    for requirement in requirements.filter({ $0.kind != .subscript }) + requirements.filter({ $0.kind == .subscript }) {
      for witness in witnesses(requirement.name) where hasShape(witness.member, of: requirement) {
        let context = context(of: body(of: nominal))
        let conditions = witness.member.container.map(conditions) ?? []
        guard witness.member.owner === nominal || context.holds(conditions, witness.substitution) else { continue }
        if let found = type(for: name, of: nominal, where: witness, meets: requirement) { return found }
      }
    }
    return nil
  }

  private func type(for name: String, of nominal: Nominal, where witness: MemberUse, meets requirement: Member)
    -> SwiftType?
  {
    guard let proto = requirement.owner else { return nil }
    let wanted = SwiftType.member(proto.selfType, name)
    let formal = signature(of: requirement)
    let actual = signature(of: witness.member)
    let pairs = zip(
      formal.parameters.map(\.type) + [formal.result],
      (actual.parameters.map(\.type) + [actual.result]).map { $0.applying(witness.substitution) })
    guard let found = pairs.lazy.compactMap({ Self.part(at: wanted, of: $0, in: $1) }).first else { return nil }
    let isOpen = found.contains { part in
      part == .member(nominal.selfType, name)
        || actual.generics.contains { part == .parameter($0) }
    }
    guard !isOpen else { return nil }
    guard requirement.kind == .subscript else { return found }
    let context = context(of: body(of: nominal))
    let othersFit = pairs.dropLast().allSatisfy { formal, actual in
      formal.contains { $0 == wanted }
        || context.substitute(formal, Substitution([proto.selfParameter], [nominal.selfType])).matches(
          context.reduce(actual))
    }
    return othersFit ? found : nil
  }

  private static func part(at wanted: SwiftType, of formal: SwiftType, in actual: SwiftType) -> SwiftType? {
    if formal == wanted { return actual }
    guard !formal.isAbstract, formal.nominal === actual.nominal else { return nil }
    return zip(formal.parts, actual.parts).lazy.compactMap { part(at: wanted, of: $0, in: $1) }.first
  }

  /// The words of a declaration are looked at first, which spares resolving every requirement of a large protocol.
  func requirements(of proto: Nominal, mentioning name: String) -> [Member] {
    let tokens = proto.file.tokens
    return proto.file.declarations(in: proto.index).map { Site(file: proto.file, index: $0) }.filter { site in
      site.declaration.tokens.contains {
        tokens[$0].end - tokens[$0].start == name.utf8.count && tokens.spelling(at: $0) == name
      }
    }.compactMap { member(at: $0, in: body(of: proto)) }
  }

  private func aliased(_ name: String, of nominal: Nominal, protocols: [Nominal]) -> SwiftType? {
    for proto in protocols {
      let substitution = Substitution([proto.selfParameter], [nominal.selfType])
      if let alias = nestedType(name, in: proto) { return alias.applying(substitution) }
      for case .same(.member(proto.selfType, name), let other) in requirements(ofProtocol: proto)
      where !other.isAbstract || other == proto.selfType {
        return other.applying(substitution)
      }
    }
    return nil
  }

  private func defaulted(_ name: String, of nominal: Nominal, protocols: [Nominal]) -> SwiftType? {
    for proto in protocols {
      for index in proto.file.declarations(in: proto.index, named: name) {
        guard let written = syntax(at: Site(file: proto.file, index: index))?.signature.result else { continue }
        return resolve(written, in: body(of: proto).scope).applying(
          Substitution([proto.selfParameter], [nominal.selfType]))
      }
    }
    return nil
  }

  /// Follows a requirement such as `Iterator.Element == Element`.
  private func equated(_ name: String, of nominal: Nominal, protocols: [Nominal]) -> SwiftType? {
    for proto in protocols {
      let wanted = SwiftType.member(proto.selfType, name)
      for case .same(let left, let right) in requirements(ofProtocol: proto) where left == wanted || right == wanted {
        let substitution = Substitution([proto.selfParameter], [nominal.selfType])
        let found = context(of: body(of: nominal)).substitute(left == wanted ? right : left, substitution)
        if found.unknown == nil, found != wanted.applying(substitution) { return found }
      }
    }
    return nil
  }
}

import Containers

// These say what a type inherits from and conforms to.
extension GenericContext {
  /// Every type conforms to these, since they demand nothing at run time.
  private static let markerProtocols: Set = [
    "Sendable", "Copyable", "Escapable", "BitwiseCopyable", "SendableMetatype",
  ]
  /// No real class has this many above it, and a class that inherits from itself has no end of them.
  private static let longestLineage = 32

  package func superclass(of type: SwiftType) -> SwiftType? {
    guard case .nominal(let nominal, let arguments) = type else {
      guard type.isAbstract || type.isExistential else { return nil }
      let inherited = protocols(of: type).compactMap { program.supertypes(of: $0).superclass }
      // An extension may narrow a bound to a subclass.
      let classes = bounds(of: type).filter { $0.nominal?.kind == .class }
      return (classes.max { lineage(of: $0).count < lineage(of: $1).count } ?? inherited.first).map(reduce)
    }
    guard nominal.kind == .class else { return nil }
    return program.supertypes(of: nominal).superclass.map {
      substitute($0, Substitution(nominal.parameters, arguments))
    }
  }

  /// The type and then its superclasses.
  package func lineage(of type: SwiftType) -> [SwiftType] {
    var lineage = [type]
    while lineage.count < Self.longestLineage, let next = lineage.last.flatMap(superclass) { lineage.append(next) }
    return lineage
  }

  /// What the generic parameters of a nominal type stand for, when a member of it is used on `receiver`.
  package func substitution(for type: SwiftType, as receiver: SwiftType) -> Substitution {
    guard case .nominal(let nominal, let arguments) = type else { return Substitution() }
    var substitution = Substitution(nominal.parameters, arguments)
    if nominal.kind == .class { substitution.bind(nominal.selfParameter, to: receiver) }
    return substitution
  }

  /// All the protocols that a type may conform to. Those with a condition are among them, whether or not it holds.
  package func protocols(of type: SwiftType) -> [Nominal] {
    if let nominal = type.nominal, nominal.kind != .class { return program.supertypes(of: nominal).protocols }
    return knownProtocols.value(for: type, ifCircular: []) {
      if type.nominal != nil {
        let inherited = lineage(of: type).compactMap(\.nominal).flatMap { program.supertypes(of: $0).protocols }
        return inherited.distinct(by: \.self)
      }
      guard type.isAbstract || type.isExistential else { return [] }
      let all = bounds(of: type).flatMap { bound -> [Nominal] in
        guard let nominal = bound.nominal else { return [] }
        return nominal.kind == .protocol ? [nominal] + program.supertypes(of: nominal).protocols : protocols(of: bound)
      }
      return all.distinct(by: \.self)
    }
  }

  /// Whether a type inherits from something that is not known, and so may have any member and any conformance.
  package func outsideSupertype(of type: SwiftType) -> Unknown? {
    if let unknown = type.unknown { return unknown }
    if type.nominal == nil, let bound = bounds(of: type).lazy.compactMap(\.unknown).first { return bound }
    let nominals = lineage(of: type).compactMap(\.nominal) + protocols(of: type)
    return nominals.lazy.compactMap { self.program.supertypes(of: $0).outside }.first
  }

  /// Whether its values are certainly objects.
  package func isReference(_ type: SwiftType) -> Bool {
    if let nominal = type.nominal { return nominal.kind == .class }
    return superclass(of: type) != nil || protocols(of: type).contains { $0.builtin == .anyObject }
  }

  /// A type that is not known, or not yet inferred, is given the benefit of the doubt.
  package func conforms(_ type: SwiftType, to proto: Nominal) -> Bool {
    switch type {
    case .unknown, .hole, .variable: return true
    case _ where proto.file.isLibrary && Self.markerProtocols.contains(proto.name): return true
    case _ where proto.builtin == .anyObject: return isReference(type)
    case .nominal:
      return knownConformances.value(for: .bound(type, by: .nominal(proto, [])), ifCircular: true) {
        declaration(ofConformance: type, to: proto) != nil
      }
    default: return protocols(of: type).contains(proto)
    }
  }

  /// Finds the body or extension that makes a type conform, and the type or superclass that it belongs to.
  func declaration(ofConformance type: SwiftType, to proto: Nominal) -> (type: SwiftType, container: Container)? {
    for ancestor in lineage(of: type).reversed() {
      guard let nominal = ancestor.nominal else { continue }
      for container in program.supertypes(of: nominal).declarers[proto] ?? [] {
        let substitution = substitution(for: ancestor, as: type)
        if holds(program.conditions(of: container), substitution) { return (ancestor, container) }
      }
    }
    return nil
  }

  /// Whether a type conforms to a protocol only under a flag of the build.
  package func conformanceDependsOnBuild(_ type: SwiftType, to proto: Nominal) -> Bool {
    guard let container = declaration(ofConformance: type, to: proto)?.container else { return false }
    return !program.isGuessing
      && container.file.isUnderFlag(declarationAt: container.index, apartFrom: container.nominal)
  }

  package func holds(_ requirements: [Requirement], _ substitution: Substitution) -> Bool {
    requirements.allSatisfy { holds($0.mapTypes { substitute($0, substitution) }) }
  }

  /// The types in the requirement must be reduced.
  package func holds(_ requirement: Requirement) -> Bool {
    guard program.budget.admitsMore else { return false }
    switch requirement {
    case .same(let left, let right): return left.matches(right)
    case .bound(let subject, let bound):
      guard let nominal = bound.nominal else { return bound.unknown != nil && outsideSupertype(of: subject) != nil }
      guard nominal.kind == .protocol else { return lineage(of: subject).contains { $0.matches(bound) } }
      let sameTypes = program.requirements(that: subject, isBoundBy: bound).dropFirst()
      return conforms(subject, to: nominal) && holds(Array(sameTypes), Substitution())
    }
  }
}

extension SwiftType {
  /// Whether two types are the same, apart from the labels of tuples and the parts that either leaves open.
  package func matches(_ other: SwiftType) -> Bool {
    switch (self, other) {
    case (.hole, _), (_, .hole), (.unknown, _), (_, .unknown): true
    case (.nominal(let left, _), .nominal(let right, _)): left === right && partsMatch(other)
    case (.tuple, .tuple), (.function, .function), (.inout, .inout), (.metatype, .metatype): partsMatch(other)
    case (.existential, .existential): partsMatch(other) || Set(parts) == Set(other.parts)
    default: self == other
    }
  }

  private func partsMatch(_ other: SwiftType) -> Bool { parts.elementsEqual(other.parts) { $0.matches($1) } }
}

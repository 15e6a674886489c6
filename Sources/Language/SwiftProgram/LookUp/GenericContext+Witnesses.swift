import Containers

// These find the member that runs for a protocol's requirement, or for a method that a subclass may override.
extension GenericContext {
  /// - Parameter requirement: Its substitution gives `Self` and its own generic parameters, all as concrete types.
  package func witness(for requirement: MemberUse) -> MemberUse? {
    guard let proto = requirement.member.owner, let type = requirement.substitution[proto.selfParameter],
      let conformance = declaration(ofConformance: type, to: proto)
    else { return nil }
    let name = requirement.member.name
    // Objective-C finds a method in the object's own class, whichever of its ancestors has the conformance.
    let searched = proto.hasAttribute("objc") ? type : conformance.type
    var candidates = members(of: searched, named: name).map { use in
      var use = use
      if let owner = use.member.owner, owner.kind == .class || owner.kind == .protocol {
        use.substitution.bind(owner.selfParameter, to: type)
      }
      return use
    }
    if requirement.member.isOperator {
      candidates += program.globals(named: name, from: conformance.container.file).map { MemberUse($0) }
    }
    // One witness serves all of a generic type's arguments, so it cannot demand more of them than the conformance does.
    let declaring = program.context(of: conformance.container)
    let fitting = candidates.compactMap { candidate -> MemberUse? in
      guard program.hasShape(candidate.member, of: requirement.member),
        program.canMeet(requirement.member, candidate.member)
      else {
        return nil
      }
      if let container = candidate.member.container, let nominal = conformance.type.nominal, !nominal.parameters.isEmpty
      {
        let generic =
          container.nominal.kind == .protocol
          ? Substitution([container.nominal.selfParameter], [nominal.selfType]) : Substitution()
        guard declaring.holds(program.conditions(of: container), generic) else { return nil }
      }
      return specialise(candidate, toMeet: requirement, isOverride: false)
    }
    // An associated type that was inferred from `Self` is that of the class which has the conformance.
    if fitting.isEmpty, type != conformance.type, type.nominal?.kind == .class {
      var inherited = requirement
      inherited.substitution.bind(proto.selfParameter, to: conformance.type)
      return witness(for: inherited)
    }
    let preferred = fitting.filter { use in
      !fitting.contains { program.isDeclaredMoreSpecifically($0.member, than: use.member) }
    }
    let closest = preferred.preferring { $0.member.effects.isAsync == requirement.member.effects.isAsync }
      .best { -abs(genericCount($0) - genericCount(requirement)) }
      .best { program.signature(of: $0.member).requirements.count }
    // Without the flag that a member is declared under, another would be the witness.
    return fitting.count > 1 && closest.first?.member.dependsOnBuild == true ? nil : closest.first
  }

  /// The member that an object of a class, or the class itself, has in place of one of a superclass.
  package func override(of use: MemberUse, in type: SwiftType) -> MemberUse {
    for ancestor in lineage(of: type) {
      guard let nominal = ancestor.nominal, nominal !== use.member.owner else { break }
      for member in program.members(of: nominal, named: use.member.name) {
        guard member.hasModifier("override") || member.kind == .initializer else { continue }
        guard program.hasShape(member, of: use.member), program.matchesAsyncness(member, of: use.member) else {
          continue
        }
        let candidate = MemberUse(member, substitution(for: ancestor, as: use.selfType ?? type))
        if let found = specialise(candidate, toMeet: use, isOverride: true) { return found }
      }
    }
    return use
  }

  private func genericCount(_ use: MemberUse) -> Int { program.signature(of: use.member).generics.count }

  /// Infers a candidate's own generic parameters from the types that it is called with, or gives nil if they do not fit.
  private func specialise(_ candidate: MemberUse, toMeet wanted: MemberUse, isOverride: Bool) -> MemberUse? {
    let formal = program.signature(of: candidate.member)
    let actual = program.signature(of: wanted.member)
    // A function for one type does not meet a requirement for all.
    guard !formal.generics.isEmpty || actual.generics.isEmpty else { return nil }
    var inference = Inference(
      formal.generics, known: candidate.substitution, requirements: program.requirements(toUse: candidate.member),
      in: self)
    let pairs = zip(formal.parameters, actual.parameters).map {
      (formal: inference.open($0.type), actual: substitute($1.type, wanted.substitution))
    }
    let result = (formal: inference.open(formal.result), actual: substitute(actual.result, wanted.substitution))
    for pair in pairs + [result] { inference.learn(pair.formal, from: pair.actual) }
    // An override may take an optional where its original takes none, and give none where that gives one.
    func fits(_ narrow: SwiftType, _ wide: SwiftType) -> Bool {
      isSame(narrow, orSubclassOf: wide) || (isOverride && isSame(narrow.unwrapped, orSubclassOf: wide.unwrapped))
    }
    let parametersFit = pairs.allSatisfy { fits($0.actual, inference.resolve($0.formal)) }
    let resultFits = candidate.member.kind == .initializer || fits(inference.resolve(result.formal), result.actual)
    guard parametersFit, resultFits, inference.requirementsHold else { return nil }
    return MemberUse(candidate.member, inference.substitution)
  }

  private func isSame(_ type: SwiftType, orSubclassOf other: SwiftType) -> Bool {
    lineage(of: type).contains { $0.matches(other) }
  }
}

extension Program {
  /// Whether a member is of the kind, and has the labels, that another asks for.
  func hasShape(_ member: Member, of requirement: Member) -> Bool {
    guard !member.isRequirement, member.isInstanceMember == requirement.isInstanceMember else { return false }
    guard member.kind == requirement.kind || member.kind == .enumCase else { return false }
    guard member.hasModifier("prefix") == requirement.hasModifier("prefix") else { return false }
    return requirement.kind == .variable || signature(of: member).labels == signature(of: requirement).labels
  }

  /// Whether a member of the right shape demands no more of its callers than a requirement does.
  fileprivate func canMeet(_ requirement: Member, _ member: Member) -> Bool {
    guard requirement.effects.isAsync || !member.effects.isAsync,
      requirement.effects.canThrow || !member.effects.canThrow, requirement.isMutating || !member.isMutating,
      requirement.accessor(.set) == nil || member.isDeclaredSettable
    else { return false }
    let own = signature(of: member)
    let wanted = signature(of: requirement)
    guard !own.generics.isEmpty, own.generics.count == wanted.generics.count else { return true }
    let renaming = Substitution(own.generics, wanted.generics.map(SwiftType.parameter))
    let bounds = own.requirements.filter {
      if case .bound(.parameter(let subject), _) = $0 { own.generics.contains(subject) } else { false }
    }
    return context(of: requirement).holds(bounds, renaming)
  }

  /// A method that does not wait may override one that does, unless the class has both.
  fileprivate func matchesAsyncness(_ member: Member, of original: Member) -> Bool {
    guard member.effects.isAsync != original.effects.isAsync else { return true }
    let namesakes = original.owner.map { members(of: $0, named: original.name) } ?? []
    return original.effects.isAsync && !namesakes.contains { !$0.effects.isAsync && hasShape($0, of: original) }
  }

  /// Whether one member is declared for fewer types than another, and so wins when both apply: a type's over a
  /// protocol's, a subclass's over its superclass's, and a more demanding extension's over a less demanding one's.
  package func isDeclaredMoreSpecifically(_ member: Member, than other: Member) -> Bool {
    guard member.container !== other.container else { return false }
    if other.file.isLibrary, let library = library(holding: member.file) {
      return library.isDeclaredMoreSpecifically(member, than: other)
    }
    guard let theirs = other.container else { return false }
    guard let own = member.container else { return theirs.nominal.kind == .protocol }
    if (own.nominal.kind == .protocol) != (theirs.nominal.kind == .protocol) { return theirs.nominal.kind == .protocol }
    return specificities.value(for: [own, theirs]) { implies(own, theirs) && !implies(theirs, own) }
  }

  /// Whether every type that has the members of one container also has those of another.
  private func implies(_ container: Container, _ other: Container) -> Bool {
    let context = context(of: container)
    let type = context.reduce(container.nominal.selfType)
    guard other.nominal.kind == .protocol else {
      guard let ancestor = context.lineage(of: type).first(where: { $0.nominal === other.nominal }) else {
        return false
      }
      return context.holds(conditions(of: other), context.substitution(for: ancestor, as: type))
    }
    return context.conforms(type, to: other.nominal)
      && context.holds(conditions(of: other), Substitution([other.nominal.selfParameter], [type]))
  }
}

extension Member {
  package var isOperator: Bool { kind == .function && file.tokens.kind(at: declaration.nameToken) == .operator }
}

extension MemberUse {
  /// What `Self` stands for, in a member of a protocol or a class.
  package var selfType: SwiftType? { member.owner.flatMap { substitution[$0.selfParameter] } }
}

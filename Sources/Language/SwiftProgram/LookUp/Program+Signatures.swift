import SwiftExpressions

// These resolve the types in a member's declaration.
extension Program {
  package func signature(of member: Member) -> Signature {
    if let library = library(holding: member.file) { return library.signature(of: member) }
    var scope: TypeScope { member.container?.scope ?? TypeScope(topOf: member.file) }
    func unknown(_ reason: String) -> Signature {
      Signature(result: .unknown(Unknown("`\(member.dottedName)` \(reason)", at: member.location)), scope: scope)
    }
    return signatures.value(for: member, ifCircular: unknown("depends on itself")) {
      guard budget.admitsMore else { return unknown("is too complex") }
      if case .memberwise(let properties) = member.origin, let owner = member.owner {
        return Signature(parameters: properties.map(memberwiseParameter), result: owner.madeType, scope: scope)
      }
      return member.kind == .variable
        ? signature(ofVariable: member, in: scope) : signature(ofCallable: member, in: scope)
    }
  }

  /// Resolves a function's generics, parameters and result.
  ///
  /// - Parameter result: This gives the result from the scope of the function's generic parameters, and those.
  package func signature(
    of function: Function, in outer: TypeScope, result: (TypeScope, [GenericParameter]) -> SwiftType
  )
    -> Signature
  {
    var generics = function.generics.parameters.map(GenericParameter.init)
    let scope = generics.isEmpty ? outer : TypeScope(inside: outer, types: Self.types(of: generics))
    var requirements = requirements(function.generics.requirements, in: scope)
    let parameters = (function.parameters ?? []).map { written in
      let type = resolve(written.type ?? .other, in: scope) { bounds in
        let parameter = GenericParameter("some")
        generics.append(parameter)
        requirements += bounds.flatMap { self.requirements(that: .parameter(parameter), isBoundBy: $0) }
        return .parameter(parameter)
      }
      var parameter = Signature.Parameter(label: written.label, name: written.name, type: type)
      parameter.defaultValue = written.defaultValue
      parameter.hasDefault = written.defaultValue != nil
      parameter.isInout = written.isInout
      parameter.isAutoclosure = written.isAutoclosure
      parameter.isVariadic = written.isVariadic
      parameter.isImplicitlyUnwrapped = written.type?.isImplicitlyUnwrapped == true
      parameter.builder = resultBuilder(among: written.attributes, in: scope)
      return parameter
    }
    let result = result(scope, generics)
    // A function that takes a `Set<T>` demands that `T` is hashable, without saying so.
    if !generics.isEmpty { requirements += (parameters.map(\.type) + [result]).flatMap(requirementsImplied) }
    return Signature(
      generics: generics, requirements: requirements, parameters: parameters, result: result,
      isImplicitlyUnwrapped: function.result?.isImplicitlyUnwrapped == true, scope: scope)
  }

  /// What the body of a member knows of the generic parameters around it and of its own.
  package func context(of member: Member) -> GenericContext {
    let outer = context(of: member.container)
    guard member.kind != .variable, case let own = signature(of: member).requirements, !own.isEmpty else {
      return outer
    }
    return GenericContext(self, requirements: outer.requirements + own)
  }

  /// All that a use of a member must meet.
  package func requirements(toUse member: Member) -> [Requirement] {
    guard let library = library(holding: member.file) else { return findRequirements(toUse: member) }
    return library.memberRequirements.value(for: member) { library.findRequirements(toUse: member) }
  }

  private func findRequirements(toUse member: Member) -> [Requirement] {
    guard let container = member.container else { return signature(of: member).requirements }
    let nominal = container.nominal
    // A type is listed with the protocols that it conforms to on a condition, so that is checked here.
    let conformance = nominal.kind == .protocol ? [Requirement.bound(nominal.selfType, by: .nominal(nominal, []))] : []
    let ofType = member.isInstanceMember ? [] : declaredRequirements(of: nominal)
    return conformance + ofType + conditions(of: container) + signature(of: member).requirements
  }

  package func resultBuilder(among attributes: [Attribute], in scope: TypeScope) -> SwiftType? {
    attributes.lazy.filter(\.mayNameType).map { self.resolve($0.name, in: scope) }.first {
      $0.nominal?.hasAttribute("resultBuilder") == true
    }
  }

  /// A mention of `Set<T>` demands of `T` what a set demands of its elements.
  func requirementsImplied(by type: SwiftType) -> [Requirement] {
    let inner = type.parts.flatMap(requirementsImplied)
    guard case .nominal(let nominal, let arguments) = type, arguments.contains(where: \.isAbstract) else {
      return inner
    }
    let substitution = Substitution(nominal.parameters, arguments)
    return inner + declaredRequirements(of: nominal).map { $0.mapTypes { $0.applying(substitution) } }
  }

  private func signature(ofCallable member: Member, in outer: TypeScope) -> Signature {
    signature(of: member.syntax.signature, in: outer) { scope, generics in
      guard let owner = member.owner, member.kind == .initializer || member.kind == .enumCase else {
        return member.syntax.signature.result.map { result($0, of: member, generics: generics, in: scope) } ?? .void
      }
      return member.syntax.isFailable ? optional(owner.madeType) : owner.madeType
    }
  }

  private func signature(ofVariable member: Member, in scope: TypeScope) -> Signature {
    guard case .written = member.origin, let written = member.syntax.signature.result else {
      return Signature(result: inference.variableType(member), scope: scope)
    }
    let hasBody = member.accessor(.get)?.body != nil
    let type = hasBody ? result(written, of: member, generics: [], in: scope) : resolve(written, in: scope)
    return Signature(
      result: type.hasHoles ? inference.variableType(member) : type,
      isImplicitlyUnwrapped: written.isImplicitlyUnwrapped, scope: scope)
  }

  private func result(_ written: TypeName, of member: Member, generics: [GenericParameter], in scope: TypeScope)
    -> SwiftType
  {
    resolve(written, in: scope) { bounds in
      let outer = member.owner.map { $0.kind == .protocol ? [$0.selfParameter] : $0.parameters } ?? []
      let result = OpaqueResult(of: member, parameters: outer + generics, bounds: bounds)
      return .opaque(result, result.parameters.map(SwiftType.parameter))
    }
  }
}

extension TypeName {
  package var isImplicitlyUnwrapped: Bool { if case .implicitlyUnwrapped = self { true } else { false } }
}

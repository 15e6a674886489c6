/// What is known about the generic parameters in one piece of code. It answers every question about types there.
package final class GenericContext {
  /// No real type has this many parts. Without the bound, `(T, T)` in a loop of calls would double at each.
  private static let largestType = 400

  package unowned let program: Program
  package let requirements: [Requirement]
  /// Whether `some P` is replaced by the type behind it, as it is when code runs.
  private let revealsOpaque: Bool
  /// Each abstract type that is known to be the same as a simpler one.
  private var rewrites: [SwiftType: SwiftType] = [:]
  private var declaredBounds: [SwiftType: [SwiftType]] = [:]
  private let knownBounds = AnswerTable<SwiftType, [SwiftType]>()
  private let knownMembers = AnswerTable<SwiftType, SwiftType>()
  let knownProtocols = AnswerTable<SwiftType, [Nominal]>()
  let knownConformances = AnswerTable<Requirement, Bool>()

  package init(_ program: Program, requirements: [Requirement], revealsOpaque: Bool = false) {
    self.program = program
    self.requirements = requirements
    self.revealsOpaque = revealsOpaque
    for case .bound(let subject, let bound) in requirements {
      declaredBounds[reduce(subject), default: []].append(bound)
      forgetAnswers()
    }
    for case .same(let left, let right) in requirements { equate(reduce(left), reduce(right)) }
  }

  package func substitute(_ type: SwiftType, _ substitution: Substitution) -> SwiftType {
    reduce(type.applying(substitution))
  }

  /// Gives the simplest spelling of a type, so that equal types are equal values. `[Int].Element` gives `Int`.
  package func reduce(_ type: SwiftType) -> SwiftType {
    if case .nominal(_, let arguments) = type, arguments.isEmpty { return type }
    guard type.isSmaller(than: Self.largestType) else { return .unknown(Unknown("a type is too large")) }
    return simplify(type)
  }

  private func simplify(_ type: SwiftType) -> SwiftType {
    guard program.budget.admitsMore else { return .unknown(Unknown("a type is too complex")) }
    let type = type.mapParts(simplify)
    if !rewrites.isEmpty, type.isAbstract, let simpler = rewrites[type] { return reduce(simpler) }
    switch type {
    case .member(let base, let name):
      return knownMembers.value(for: type, ifCircular: type) { memberType(name, of: base) }
    case .opaque(let result, let arguments) where revealsOpaque:
      return substitute(program.inference.underlyingType(result), Substitution(result.parameters, arguments))
    default: return type
    }
  }

  private func memberType(_ name: String, of base: SwiftType) -> SwiftType {
    let whole = SwiftType.member(base, name)
    switch base {
    case .unknown, .hole: return base
    case .variable: return whole
    case .nominal:
      for type in lineage(of: base) {
        guard let nominal = type.nominal, let found = program.associatedType(name, of: nominal) else { continue }
        return substitute(found, substitution(for: type, as: base))
      }
      return .unknown(Unknown("`\(base)` has no type `\(name)`"))
    case .existential(let bounds):
      for case .same(whole, let argument) in bounds.flatMap({ program.requirements(that: base, isBoundBy: $0) }) {
        return reduce(argument)
      }
      return .existential(self.bounds(of: whole))
    default:
      for case .same(let left, let right) in impliedRequirements(on: whole) {
        if left == whole, !right.contains(where: { $0 == whole }), right.pathLength <= left.pathLength {
          return reduce(right)
        }
        if right == whole, left.isAbstract, left.pathLength < right.pathLength { return reduce(left) }
      }
      return aliasInBounds(name, of: base) ?? whole
    }
  }

  /// Finds a type alias of a protocol, or a type that is nested in a class, that bounds an abstract type.
  private func aliasInBounds(_ name: String, of base: SwiftType) -> SwiftType? {
    if let superclass = superclass(of: base), !memberType(name, of: superclass).contains(where: { $0.unknown != nil }) {
      return memberType(name, of: superclass)
    }
    let protocols = protocols(of: base)
    guard !protocols.contains(where: { program.declaresAssociatedType(name, in: $0) }) else { return nil }
    for proto in protocols {
      guard let alias = program.nestedType(name, in: proto) else { continue }
      return substitute(alias, Substitution([proto.selfParameter], [base]))
    }
    return nil
  }

  /// The protocols and classes that an abstract or existential type is declared to meet, without what they inherit.
  package func bounds(of type: SwiftType) -> [SwiftType] {
    if case .existential(let bounds) = type { return bounds }
    return knownBounds.value(for: type, ifCircular: []) {
      var found = declaredBounds[type] ?? []
      if case .opaque(let result, let arguments) = type {
        found += result.bounds.map { $0.applying(Substitution(result.parameters, arguments)) }
      }
      for case .bound(type, let bound) in impliedRequirements(on: type) { found.append(bound) }
      return found
    }
  }

  /// What the protocols of `T` and of `T.A` demand, which is all that can concern `T.A.B`.
  private func impliedRequirements(on type: SwiftType) -> [Requirement] {
    guard case .member(let base, _) = type else { return [] }
    var owners = [base]
    if case .member(let outer, _) = base { owners.append(outer) }
    return owners.flatMap { owner in
      let fromProtocols = protocols(of: owner).flatMap { proto in
        let substitution = Substitution([proto.selfParameter], [owner])
        return program.requirements(ofProtocol: proto).map { $0.mapTypes { $0.applying(substitution) } }
      }
      let withArguments = bounds(of: owner).filter { !$0.arguments.isEmpty }
      return fromProtocols + withArguments.flatMap { program.requirements(that: owner, isBoundBy: $0) }
    }
  }

  private func equate(_ left: SwiftType, _ right: SwiftType) {
    guard left != right else { return }
    guard left.isAbstract || right.isAbstract else {
      for (leftPart, rightPart) in zip(left.parts, right.parts) { equate(reduce(leftPart), reduce(rightPart)) }
      return
    }
    let replacesLeft = left.isAbstract && left.pathLength >= right.pathLength
    let complex = replacesLeft ? left : right
    let simple = replacesLeft ? right : left
    guard !simple.contains(where: { $0 == complex }) else { return }
    if simple.isAbstract {
      let inherited = bounds(of: complex)
      declaredBounds[simple, default: []] += inherited
    }
    rewrites[complex] = simple
    forgetAnswers()
  }

  private func forgetAnswers() {
    knownBounds.removeAll()
    knownMembers.removeAll()
    knownProtocols.removeAll()
    knownConformances.removeAll()
  }
}

extension SwiftType {
  /// How many names an abstract type has, as `T.Element` has two. Any other type has none.
  fileprivate var pathLength: Int {
    if case .member(let base, _) = self { return base.pathLength + 1 }
    return isAbstract ? 1 : 0
  }
}

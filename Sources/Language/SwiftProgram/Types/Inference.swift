/// Works out what the generic parameters of one declaration stand for at one use.
///
/// Each parameter is replaced by a fresh variable first, so a generic function can call itself with other types.
package struct Inference {
  private let context: GenericContext
  private var bindings: [SwiftType?] = []
  /// What the declaration's generic parameters stand for, in terms of the variables.
  private var opened = Substitution()
  /// The demands on the variables.
  package private(set) var requirements: [Requirement] = []

  /// - Parameter known: A hole in these types also becomes a variable, as for the `Element` of a bare `Array`.
  package init(
    _ generics: [GenericParameter], known: Substitution, requirements: [Requirement], in context: GenericContext
  ) {
    self.context = context
    var count = 0
    func fresh() -> SwiftType {
      count += 1
      return .variable(count - 1)
    }
    opened = known.mapTypes { $0.replacing { $0.isHole ? fresh() : nil } }
    for parameter in generics { opened.bind(parameter, to: fresh()) }
    bindings = Array(repeating: nil, count: count)
    self.requirements = requirements.map { $0.mapTypes(open) }
    // `Self` in a class is the class with the same arguments, and a bound on it only repeats that.
    for (parameter, type) in zip(opened.parameters, opened.types) where parameter.name == "Self" {
      guard case .nominal(let nominal, let arguments) = type else { continue }
      for (own, argument) in zip(nominal.parameters, arguments) {
        guard case .variable(let index) = argument, let same = opened[own] else { continue }
        bindings[index] = same
      }
    }
    propagate()
  }

  /// Whether there is anything to infer.
  package var isGeneric: Bool { !bindings.isEmpty }
  package var isComplete: Bool { bindings.indices.allSatisfy { !resolve(.variable($0)).hasHoles } }
  package var substitution: Substitution { opened.mapTypes(resolve) }

  package var requirementsHold: Bool { requirements.allSatisfy { context.holds($0.mapTypes(resolve)) } }

  /// Spells a type of the declaration in terms of the variables.
  package func open(_ type: SwiftType) -> SwiftType { type.applying(opened) }

  /// Fills in what is known so far, and leaves holes for the rest.
  package func resolve(_ type: SwiftType) -> SwiftType { context.reduce(filled(type) { _ in .hole }) }

  package func isUnbound(_ type: SwiftType) -> Bool {
    guard case .variable = type else { return false }
    return resolve(type).isHole
  }

  /// Takes whatever is still open to be unknown.
  package mutating func giveUp(_ unknown: Unknown) {
    for index in bindings.indices where bindings[index] == nil { bindings[index] = .unknown(unknown) }
  }

  /// Takes a parameter that is still open, and that must inherit from a class, to be that class.
  package mutating func settleForSuperclasses() {
    for case .bound(let subject, let bound) in requirements where bound.nominal?.kind == .class && isUnbound(subject) {
      learn(subject, from: resolve(bound))
    }
  }

  /// Learns from a value of type `actual` that is passed for `formal`. It binds what it can, and verifies nothing.
  package mutating func learn(_ formal: SwiftType, from actual: SwiftType) {
    guard isGeneric else { return }
    unify(formal, actual)
    propagate()
  }

  private func filled(_ type: SwiftType, unbound: (Int) -> SwiftType) -> SwiftType {
    guard isGeneric else { return type }
    return type.replacing { part in
      guard case .variable(let index) = part else { return nil }
      return bindings[index].map { filled($0, unbound: unbound) } ?? unbound(index)
    }
  }

  private mutating func unify(_ formal: SwiftType, _ actual: SwiftType) {
    switch (formal, actual) {
    case (_, .hole): return
    case (.variable(let index), _):
      if let bound = bindings[index] { return unify(bound, actual) }
      let first = bindings.count
      var count = 0
      bindings[index] = actual.replacing { part in
        guard part.isHole else { return nil }
        count += 1
        return .variable(first + count - 1)
      }
      bindings += Array(repeating: nil, count: count)
    case (.member, _):
      // `Self.Element` of `Array<variable>` is that variable.
      let reduced = context.reduce(filled(formal, unbound: SwiftType.variable))
      if !reduced.isAbstract { unify(reduced, actual) }
    case (_, .unknown):
      for part in formal.parts { unify(part, actual) }
    case (.nominal(let nominal, let arguments), _):
      if let match = context.lineage(of: actual).first(where: { $0.nominal === nominal }) {
        for (argument, other) in zip(arguments, match.arguments) { unify(argument, other) }
      } else if let wrapped = formal.wrapped {
        unify(wrapped, actual)
      }
    case (.function(let parameters, let result), .function(let others, let otherResult)):
      if parameters.count == others.count {
        for (parameter, other) in zip(parameters, others) { unify(parameter.withoutInout, other.withoutInout) }
      }
      unify(result, otherResult)
    case (.tuple, .tuple), (.metatype, .metatype), (.inout, .inout), (.existential, .existential):
      for (part, other) in zip(formal.parts, actual.parts) { unify(part, other) }
    default: return
    }
  }

  /// Uses each `A == B` whose one side has become known.
  private mutating func propagate() {
    guard isGeneric else { return }
    for _ in requirements.indices {
      let before = bindings.count { $0 != nil }
      for case .same(let left, let right) in requirements {
        unify(left, resolve(right))
        unify(right, resolve(left))
      }
      for case .bound(let subject, let bound) in requirements where bound.nominal?.kind == .class {
        unify(bound, resolve(subject))
      }
      if bindings.count(where: { $0 != nil }) == before { return }
    }
  }
}

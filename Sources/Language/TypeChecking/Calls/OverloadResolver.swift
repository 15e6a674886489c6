import Containers
import SwiftExpressions
import SwiftProgram

/// Picks, of all that a name may mean, the one that Swift would.
struct OverloadResolver {
  /// To compare two readings takes about as long as this many steps of running code.
  private static let stepsPerComparison = 100

  private let expressions: ExpressionChecker
  private let call: CallSite
  private var program: Program { expressions.program }
  private var site: Site { call.site }

  init(_ expressions: ExpressionChecker, _ call: CallSite) {
    self.expressions = expressions
    self.call = call
  }

  func resolve(_ candidates: [Candidate]) throws -> TypedExpression {
    let (readings, problems) = try read(inheritedOnly(candidates.filter { $0.member.map(call.mayFit) != false }))
    guard let least = readings.map(\.cost).min() else {
      if let typed = readingWithUnknownArguments(among: candidates) { return typed }
      throw problems.count == 1 ? problems[0] : Mismatch(site.tokens, "fits nothing that is known")
    }
    let cheapest = readings.filter { $0.cost == least }
    // An argument whose type is not known fits any overload, so none of them can be trusted.
    let isExact = !expressions.checker.isGuessing || call.isOperator
    if isExact, readings.count > 1, let cause = cheapest.lazy.compactMap(\.unknownArgument).first,
      !takeSameTypes(readings)
    {
      return expressions.unknown(cause, site)
    }
    let best = try cheapest.filter { reading in
      try program.budget.charge(Self.stepsPerComparison * (cheapest.count - 1))
      return !cheapest.contains { prefers($0, to: reading) }
    }
    guard let winner = best.first, !isExact || best.allSatisfy({ $0.candidate.member === winner.candidate.member })
    else {
      throw Mismatch(site.tokens, "may mean several declarations")
    }
    if isExact, readings.count > 1, winner.candidate.member?.dependsOnBuild == true,
      !site.scope.file.isUnderFlag(token: site.position)
    {
      return expressions.unknown(Unknown("it depends on a flag of the build"), site)
    }
    if isExact, cheapest.contains(where: { compilerMayPrefer($0, to: winner) }) {
      return expressions.unknown(
        Unknown("which overload the compiler picks for \(site.scope.file.quoting(site.tokens)) is not known"), site)
    }
    if case .local(let function) = winner.candidate.callee { site.scope.function.use(function) }
    return winner.typed
  }

  /// Leaves out the initialisers of superclasses that the nearest class with a fitting one does not inherit.
  private func inheritedOnly(_ candidates: [Candidate]) -> [Candidate] {
    guard candidates.count > 1, candidates[0].isInitializerOfClass else { return candidates }
    let fitting = candidates.filter { call.assign(to: $0.signature(in: program).parameters) != nil }
    guard let nearest = fitting.first(where: \.isInitializerOfClass)?.member?.owner,
      fitting.contains(where: { $0.member?.owner !== nearest })
    else { return candidates }
    let usable = program.usableInitializers(of: nearest)
    return fitting.filter { candidate in !candidate.isInitializerOfClass || usable.contains { $0 === candidate.member }
    }
  }

  /// Gives the readings in the candidates' order, leaving out some that are sure to lose.
  private func read(_ candidates: [Candidate]) throws -> (readings: [Reading], problems: [Mismatch]) {
    let rounds = candidates.map { candidates.count == 1 ? .plain : Round(of: $0, in: program) }
    var readings: [Reading] = []
    var positions: [Int] = []
    var problems: [Mismatch] = []
    for round in Round.allCases where rounds.contains(round) && round.mayBeat(readings) {
      for position in candidates.indices where rounds[position] == round {
        let candidate = candidates[position]
        guard let assigned = call.assign(to: candidate.signature(in: program).parameters) else { continue }
        try program.budget.charge(10)
        do {
          let reading = try CallReader(expressions, candidate, assigned, call).bestReading()
          readings.insert(reading, at: positions.count { $0 < position })
          positions.append(position)
        } catch let mismatch as Mismatch {
          problems.append(mismatch)
        }
      }
    }
    return (readings, problems)
  }

  /// Reads the call as one of the first candidate whose labels fit, with each argument that does not fit left unknown.
  private func readingWithUnknownArguments(among candidates: [Candidate]) -> TypedExpression? {
    for candidate in candidates where expressions.takesUnknownArguments(candidate, site) {
      guard let assigned = call.assign(to: candidate.signature(in: program).parameters) else { continue }
      var reader = CallReader(expressions, candidate, assigned, call)
      reader.leavesMisfitsUnknown = true
      if let reading = try? reader.bestReading() { return reading.typed }
    }
    return nil
  }

  /// Whether the arguments have no say in the choice, as between an array's `append` and that of its protocols.
  private func takeSameTypes(_ readings: [Reading]) -> Bool {
    let types = readings.map { reading in
      reading.writtenTypes.map { site.context.substitute($0, reading.outerSubstitution) }
    }
    return readings.allSatisfy(\.signature.generics.isEmpty) && types.allSatisfy { $0 == types[0] }
      && !types[0].contains { $0.contains { $0.unknown != nil } }
  }

  /// Given `show(_: [Int])` and `show<T>(_: T)`, Swift 6.3 picks the first for `list.sorted()` but the second for
  /// `Array(set)`. It depends on the order in which its solver happens to learn the elements' type.
  private func compilerMayPrefer(_ generic: Reading, to winner: Reading) -> Bool {
    guard generic.signature.generics.count > winner.signature.generics.count,
      winner.candidate.member?.file.isLibrary != true
    else {
      return false
    }
    return zip(winner.assigned.joined(), zip(winner.writtenTypes, generic.writtenTypes)).contains { argument, types in
      guard [.array, .set, .dictionary].contains(types.0.builtin), types.1.isAbstract,
        case .call(let call) = (try? expressions.infer(argument, in: site.scope))?.form
      else { return false }
      return program.signature(of: call.use.member).result.contains(where: \.isAbstract)
    }
  }

  /// Breaks a tie between two readings that cost the same. The rules are tried in order until one tells them apart.
  private func prefers(_ first: Reading, to second: Reading) -> Bool {
    guard first.signature !== second.signature else { return false }
    let rules: [(Reading, Reading) -> Bool] = [
      { $0.signature.generics.isEmpty && !$1.signature.generics.isEmpty },
      { !$0.isInProtocolExtension && $1.isInProtocolExtension },
      { $0.isInProtocolExtension && isDeclaredMoreSpecifically($0, than: $1) },
      { isNarrower($0, than: $1) && !isNarrower($1, than: $0) },
      // An inherited initialiser counts as the class's own, so it beats one that needs more defaults.
      { $0.candidate.isInitializerOfClass && $1.candidate.isInitializerOfClass && $0.defaultCount < $1.defaultCount },
      { isDeclaredMoreSpecifically($0, than: $1) },
      { $0.signature.generics.count < $1.signature.generics.count },
      { !$0.isVariadic && $1.isVariadic },
      { $0.defaultCount < $1.defaultCount },
      { reach(of: $0) > reach(of: $1) },
      // Several protocols of one type may demand the same member, and then either will do.
      { $0.candidate.member?.isRequirement == true && $0.order < $1.order },
    ]
    for rule in rules {
      if rule(first, second) { return true }
      if rule(second, first) { return false }
    }
    return false
  }

  /// Whether every call of one can also be a call of the other, as `f(_: Int)` is to `f(_: some Numeric)`.
  private func isNarrower(_ first: Reading, than second: Reading) -> Bool {
    let own = first.candidate.requirements(in: program).map { $0.mapTypes { $0.applying(first.outerSubstitution) } }
    let context =
      first.signature.generics.isEmpty
      ? site.context : GenericContext(program, requirements: site.context.requirements + own)
    var inference = Inference(
      second.signature.generics, known: second.outerSubstitution, requirements: second.signature.requirements,
      in: context)
    let pairs = zip(first.writtenTypes, second.writtenTypes).map {
      (actual: context.substitute($0, first.outerSubstitution), formal: inference.open($1))
    }
    for pair in pairs { inference.learn(pair.formal, from: pair.actual) }
    return inference.requirementsHold
      && pairs.allSatisfy { context.cost(ofConverting: $0.actual, to: inference.resolve($0.formal)) != nil }
  }

  private func isDeclaredMoreSpecifically(_ first: Reading, than second: Reading) -> Bool {
    guard let own = first.candidate.member, let other = second.candidate.member else { return false }
    return program.isDeclaredMoreSpecifically(own, than: other)
  }

  /// A module's own declaration hides one that it imports. Two in one module hide nothing, even in different files.
  private func reach(of reading: Reading) -> Reach {
    min(reading.candidate.member.flatMap { program.reach(of: $0, from: site.scope.file) } ?? .sameModule, .sameModule)
  }
}

/// Candidates are read in this order. For most calls into the library, the first round settles it.
private enum Round: CaseIterable {
  case plain
  /// These are generic or in a protocol's extension, and lose any tie with a plain one.
  case general
  /// These are the library's own, whose readings always pay for being disfavoured.
  case disfavoured

  init(of candidate: Candidate, in program: Program) {
    if let member = candidate.member, member.file.isLibrary, member.hasAttribute("_disfavoredOverload") {
      self = .disfavoured
    } else {
      self = candidate.isInProtocolExtension || !candidate.signature(in: program).generics.isEmpty ? .general : .plain
    }
  }

  /// Whether this round must be read, given the readings of those before it.
  ///
  /// The losers may cast doubt on a winner that is the repository's or has an unknown argument, so they are read then.
  func mayBeat(_ readings: [Reading]) -> Bool {
    guard let least = readings.lazy.map(\.cost).min(), self == .disfavoured ? least < .disfavoured : least == .free
    else { return true }
    return readings.contains {
      $0.cost == least && ($0.unknownArgument != nil || $0.candidate.member?.file.isLibrary != true)
    }
  }
}

/// A call as one candidate reads it.
struct Reading {
  let candidate: Candidate
  let signature: Signature
  let typed: TypedExpression
  /// The arguments that each parameter got.
  let assigned: [[Expression]]
  /// What the generic parameters around the callee stand for.
  let outerSubstitution: Substitution
  let unknownArgument: Unknown?
  /// The cost of the call with that of converting its result, which the caller does.
  let cost: Cost

  var isInProtocolExtension: Bool { candidate.isInProtocolExtension }
  var isVariadic: Bool { signature.parameters.contains(where: \.isVariadic) }
  var defaultCount: Int { assigned.count(where: \.isEmpty) }
  /// Any fixed order of members.
  var order: String { candidate.member?.dottedName ?? "" }

  /// The declared type for each argument.
  var writtenTypes: [SwiftType] {
    zip(signature.parameters, assigned).flatMap { parameter, arguments in
      arguments.map { _ in parameter.isAutoclosure ? parameter.type.parts.last ?? .hole : parameter.type }
    }
  }
}

import Hashing
import SwiftProgram
import TypeChecking

/// Makes the routines and accessors of members, each once for a choice of generic arguments.
final class Linker {
  struct Key<Variant: Hashable>: QuickHashable {
    let member: Member
    let substitution: Substitution
    let variant: Variant

    init(_ use: MemberUse, _ variant: Variant) {
      member = use.member
      substitution = use.substitution
      self.variant = variant
    }

    var quickHash: UInt64 {
      member.quickHash &+ substitution.quickHash &+ UInt64(truncatingIfNeeded: variant.hashValue)
    }
  }

  private struct BodyKey: QuickHashable {
    let body: Body
    let substitution: Substitution

    var quickHash: UInt64 { body.quickHash &+ substitution.quickHash }
  }

  unowned let interpreter: Interpreter
  let budget: Budget
  private let routines = AnswerTable<Key<BodyPart>, Routine?>()
  private let bodyRoutines = AnswerTable<BodyKey, Routine>()
  let accessors = AnswerTable<Key<Call.Access>, Accessor>()
  let globals = AnswerTable<Member, GlobalVariable>()
  /// Those that this run has given a value.
  var globalsInUse: [GlobalVariable] = []
  private var allRoutines: [Routine] = []

  init(_ interpreter: Interpreter) {
    self.interpreter = interpreter
    budget = interpreter.budget
  }

  var program: Program { interpreter.program }
  var checker: TypeChecker { interpreter.checker }
  var context: GenericContext { interpreter.context }

  func makeRoutine(parameterCount: Int, slotCount: Int = 0, _ code: Code) -> Routine {
    let routine = Routine(parameterCount: parameterCount, slotCount: slotCount, budget: budget, code: code)
    allRoutines.append(routine)
    return routine
  }

  func discardCode() {
    for routine in allRoutines { routine.discardCode() }
    routines.removeAll()
    bodyRoutines.removeAll()
    accessors.removeAll()
    globals.removeAll()
    allRoutines = []
  }

  func forgetGlobals() {
    for global in globalsInUse { global.forget() }
    globalsInUse = []
  }

  func type(_ type: SwiftType, in use: MemberUse) -> RuntimeType {
    interpreter.type(context.substitute(type, use.substitution))
  }

  /// The routine of exactly this function, initialiser or case. No witness or override is looked for.
  func routine(for use: MemberUse) throws -> Routine {
    try routine(.main, of: use)
      ?? missing(use.member, parameterCount: program.signature(of: use.member).parameters.count)
  }

  /// Returns nil if the member has no such code.
  func routine(_ part: BodyPart, of use: MemberUse) throws -> Routine? {
    try routines.value(for: Key(use, part)) {
      try budget.charge(50)
      let routine = try make(part, of: use)
      // What was made after the budget ran out may be incomplete.
      if let halt = budget.halt { throw halt }
      return routine
    }
  }

  func routine(for body: Body, _ substitution: Substitution) throws -> Routine {
    try bodyRoutines.value(for: BodyKey(body: body, substitution: substitution)) {
      try Lowering(body, substitution, linker: self).routine()
    }
  }

  /// A routine for a member whose code is not at hand. It may change whatever it is given.
  func missing(_ member: Member, parameterCount: Int) -> Routine {
    let cause = Unknown("the code of `\(member.dottedName)` is not known", at: member.location)
    let changed = changedSlots(of: member, isSetter: parameterCount > program.signature(of: member).parameters.count)
    let isOwn = !member.file.isLibrary
    return makeRoutine(
      parameterCount: parameterCount,
      Code { [unowned self] frame in
        if isOwn { interpreter.heap.escapeGlobals(because: cause) }
        return spoil(frame, count: parameterCount, changed: changed, because: cause)
      })
  }

  private func make(_ part: BodyPart, of use: MemberUse) throws -> Routine? {
    let member = use.member
    if let native = interpreter.library.native(for: member) {
      switch part {
      case .main, .accessor(.get):
        return routine(forNative: native.run, traits: native.traits, of: use, isSetter: false)
      case .accessor(.set):
        guard let set = native.set else { return nil }
        let run: LibraryTable.Implementation = { call in
          try set(call)
          return .void
        }
        return routine(forNative: run, traits: native.traits, of: use, isSetter: true)
      default: break
      }
    }
    if part == .main, member.kind == .enumCase { return caseConstructor(use) }
    if part == .main, member.kind == .initializer { return try initializer(use) }
    guard let body = checker.body(part, of: member) else { return nil }
    guard part == .main, confinesGuesses(member, in: body) else { return try routine(for: body, use.substitution) }
    return try Lowering(body, use.substitution, linker: self).routine(confinesGuesses: true)
  }

  private func caseConstructor(_ use: MemberUse) -> Routine? {
    guard let owner = use.member.owner, let index = program.cases(of: owner).firstIndex(of: use.member) else {
      return nil
    }
    let count = program.signature(of: use.member).parameters.count
    guard owner.builtin != .optional else {
      return makeRoutine(parameterCount: count, Code { frame in count == 0 ? .null : frame[1].wrappedInOptional })
    }
    return makeRoutine(
      parameterCount: count,
      Code { frame in
        guard count > 0 else { return .enumCase(index, payload: nil) }
        let payload = Record.make(count: count)
        payload.elements.update(from: frame.slots + 1, count: count)
        return .enumCase(index, payload: payload)
      })
  }
}

import SwiftProgram
import TypeChecking

/// Finds what runs for one use of a member: the member itself, its witness, or the override in the receiver's class.
///
/// The answer for the latest class of receiver is kept, since most uses only ever see one.
final class Dispatcher {
  private let use: MemberUse
  private let access: Call.Access
  private unowned let linker: Linker
  /// Whether the receiver is an existential, whose value must be taken out of its box.
  private let opensReceiver: Bool
  /// This is nil until the first call, which finds out whether the receiver's type matters.
  @exclusivity(unchecked) private(set) var dependsOnReceiver: Bool?
  @exclusivity(unchecked) private var latest: (type: RuntimeType?, routine: Routine)?
  @exclusivity(unchecked) private var latestAccessor: (type: RuntimeType?, accessor: Accessor)?
  private var routines: [RuntimeType?: Routine] = [:]
  private var accessors: [RuntimeType?: Accessor] = [:]

  /// The substitution must be concrete.
  init(_ use: MemberUse, access: Call.Access, linker: Linker) {
    self.use = use
    self.access = access
    self.linker = linker
    opensReceiver = use.member.owner?.kind == .protocol && use.selfType?.isExistential == true
  }

  /// The routine of a function or an initialiser.
  @inline(__always) func routine(for receiver: Value) throws -> Routine {
    if dependsOnReceiver == false, let latest { return latest.routine }
    return try findRoutine(for: receiver)
  }

  func accessor(for receiver: Value) throws -> Accessor {
    let type = try decidingType(of: receiver)
    if let latestAccessor, latestAccessor.type === type { return latestAccessor.accessor }
    let accessor = try accessors[type] ?? makeAccessor(for: type)
    accessors[type] = accessor
    latestAccessor = (type, accessor)
    return accessor
  }

  private func makeAccessor(for type: RuntimeType?) throws -> Accessor {
    let target = try target(for: type)
    return adapt(try linker.accessor(for: target, access: access), of: target)
  }

  private func findRoutine(for receiver: Value) throws -> Routine {
    let type = try decidingType(of: receiver)
    if let latest, latest.type === type { return latest.routine }
    let routine = try routines[type] ?? makeRoutine(for: type)
    routines[type] = routine
    latest = (type, routine)
    return routine
  }

  private func makeRoutine(for type: RuntimeType?) throws -> Routine {
    let target = try target(for: type)
    return adapt(try linker.routine(for: target), of: target)
  }

  /// The receiver's dynamic type, or nil if that makes no difference.
  private func decidingType(of receiver: Value) throws -> RuntimeType? {
    if dependsOnReceiver == nil {
      dependsOnReceiver = try opensReceiver || (access != .inherited && isOverridable(witness(for: use).member))
    }
    guard dependsOnReceiver == true else { return nil }
    switch receiver {
    case .object(let object): return object.classType
    case .type(let type), .boxed(let type, _): return type
    default: throw receiver.unexpected
    }
  }

  private func isOverridable(_ member: Member) -> Bool {
    member.isOverridable && !(access == .initializing && linker.program.isStored(member))
  }

  private func target(for type: RuntimeType?) throws -> MemberUse {
    var use = use
    if opensReceiver, let type, let owner = use.member.owner {
      use.substitution.bind(owner.selfParameter, to: type.type)
    }
    let found = try witness(for: use)
    guard let type, found.member.isOverridable else { return found }
    return linker.context.override(of: found, in: type.type)
  }

  private func witness(for use: MemberUse) throws -> MemberUse {
    guard use.member.isRequirement else { return use }
    if let cause = use.selfType?.unknown { throw Abandon(cause) }
    guard let witness = linker.context.witness(for: use) else {
      try linker.budget.charge(0)
      throw Abandon("the `\(use.member.name)` of `\(use.selfType ?? .hole)` is not known")
    }
    return witness
  }

  /// What turns the target's result into the one that the use expects. A witness may give a more specific type.
  private func resultConversion(of target: MemberUse) -> Conversion? {
    guard target.member !== use.member || opensReceiver else { return nil }
    let actual = linker.type(linker.program.signature(of: target.member).result, in: target)
    return actual.conversion(to: linker.type(linker.program.signature(of: use.member).result, in: use))
  }

  private func adapt(_ routine: Routine, of target: MemberUse) -> Routine {
    let conversion = resultConversion(of: target)
    guard opensReceiver || conversion != nil else { return routine }
    let opensReceiver = opensReceiver
    let keepsBox = opensReceiver && !target.member.isMutating && !use.member.isMutating
    return linker.makeRoutine(
      parameterCount: routine.parameterCount,
      Code { outer in
        let result = try routine.withFrame { inner in
          let arguments = 1..<routine.parameterCount + 1
          for slot in arguments { swap(&outer[slot], &inner[slot]) }
          defer { for slot in arguments { swap(&outer[slot], &inner[slot]) } }
          if keepsBox, case .boxed(_, let box) = outer[0] {
            inner[0] = box[0]
            return try routine.run(inner)
          }
          return try outer[0].opening(if: opensReceiver) { receiver in
            try inner.lending(&receiver, to: 0) { try routine.run(inner) }
          }
        }
        return try conversion?.apply(result) ?? result
      })
  }

  private func adapt(_ accessor: Accessor, of target: MemberUse) -> Accessor {
    let conversion = resultConversion(of: target)
    guard opensReceiver || conversion != nil else { return accessor }
    let opensReceiver = opensReceiver
    return Accessor(
      get: { receiver, indices in
        let value = try receiver.opening(if: opensReceiver) { try accessor.get(&$0, indices) }
        return try conversion?.apply(value) ?? value
      },
      set: { receiver, indices, value in
        try receiver.opening(if: opensReceiver) { try accessor.set(&$0, indices, value) }
      },
      modify: { receiver, indices, change in
        try receiver.opening(if: opensReceiver) { try accessor.modify(&$0, indices, change) }
      })
  }
}

extension Value {
  /// Lends out the value inside an existential, and puts it back in a box afterwards.
  fileprivate mutating func opening<Result>(if isExistential: Bool, _ work: (inout Value) throws -> Result) rethrows
    -> Result
  {
    guard isExistential, var opened = takeBoxed() else { return try work(&self) }
    defer { self = opened.type.box(opened.content) }
    return try work(&opened.content)
  }

  private mutating func takeBoxed() -> (type: RuntimeType, content: Value)? {
    guard case .boxed(let type, let box) = self else { return nil }
    self = .void
    return (type, box[0])
  }
}

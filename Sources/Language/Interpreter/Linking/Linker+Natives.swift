import SwiftProgram
import TypeChecking

// These make routines of the library's natives, which need not think of unknown values or of the budget.
extension Linker {
  func routine(
    forNative run: @escaping LibraryTable.Implementation, traits: LibraryTable.Traits, of use: MemberUse, isSetter: Bool
  ) -> Routine {
    let types = NativeCall.Types(of: use, in: interpreter)
    let count = types.parameters.count + (isSetter ? 1 : 0)
    let checkedSlots = traits.contains(.storesArguments) ? 1 : count + 1
    let isLinear = !traits.contains(.constantTime)
    let changed = changedSlots(of: use.member, isSetter: isSetter)
    let owner = types.owner
    let budget = budget
    let meter = budget.meter
    return makeRoutine(
      parameterCount: count,
      Code { [unowned self] frame in
        do {
          for slot in 0..<checkedSlots {
            if case .unknown(let cause) = frame[slot] { throw Abandon(cause) }
          }
          guard isLinear else {
            return try run(NativeCall(frame: frame, types: types, budget: budget, selfType: owner))
          }
          for slot in 0...count { meter.pointee.steps &-= frame[slot].weight }
          if meter.pointee.steps < 0 { try budget.refill() }
          let result = try run(NativeCall(frame: frame, types: types, budget: budget, selfType: owner))
          meter.pointee.steps &-= result.weight
          return result
        } catch let abandon as Abandon {
          return spoil(frame, count: count, changed: changed, because: abandon.cause)
        }
      })
  }

  /// The slots of a call's frame that the callee may assign to.
  func changedSlots(of member: Member, isSetter: Bool) -> [Int] {
    let parameters = program.signature(of: member).parameters
    let changesSelf = member.isMutating || (isSetter && checker.isSetterMutating(member))
    return (changesSelf ? [0] : []) + parameters.indices.filter { parameters[$0].isInout }.map { $0 + 1 }
  }

  /// Marks all that a call which could not be made might have changed, and gives its result.
  func spoil(_ frame: Frame, count: Int, changed: [Int], because cause: Unknown) -> Value {
    for slot in 0...count { interpreter.heap.escape(frame[slot], because: cause) }
    for slot in changed { frame[slot] = .unknown(cause) }
    return .unknown(cause)
  }
}

extension Value {
  /// The steps that one pass over it takes. Text is walked by characters, which is slow, so a byte counts for much.
  var weight: Int {
    switch self {
    case .string(let text): text.utf8.count / 2
    case .array(let elements): elements.count
    case .table(let table): table.count
    default: 0
    }
  }
}

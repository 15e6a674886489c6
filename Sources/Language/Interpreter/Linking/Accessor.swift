import SwiftExpressions
import SwiftProgram

/// How to read and change one property, global variable or subscript. Each closure takes the receiver and any indices.
final class Accessor {
  typealias Change = (inout Value) throws -> Void

  let get: (inout Value, [Value]) throws -> Value
  let set: (inout Value, [Value], Value) throws -> Void
  let modify: (inout Value, [Value], Change) throws -> Void

  /// Without a way to change it in place, a value is read, changed and written back.
  init(
    get: @escaping (inout Value, [Value]) throws -> Value, set: @escaping (inout Value, [Value], Value) throws -> Void,
    modify: ((inout Value, [Value], Change) throws -> Void)? = nil
  ) {
    self.get = get
    self.set = set
    self.modify =
      modify ?? { receiver, indices, change in
        var value = try get(&receiver, indices)
        do {
          try change(&value)
        } catch  where !(error is Halt || error is EndOfChain) {
          // What a callee changed before it threw is written back too.
          try set(&receiver, indices, value)
          throw error
        }
        try set(&receiver, indices, value)
      }
  }
}

extension Value {
  /// The value as a variable with this ownership stores it.
  @inline(__always) func held(_ ownership: Ownership) -> Value {
    guard ownership != .strong, case .object(let object) = self else { return self }
    return .weak(WeakReference(object))
  }

  /// The value that a variable with this ownership gives, from what it stores.
  @inline(__always) func loaded(_ ownership: Ownership) throws -> Value {
    switch self {
    case .uninitialized: return .unknown(Self.notYetSet)
    case .weak(let reference):
      // Nobody knows whether code that could not be run still holds an object that it saw.
      if let object = reference.object {
        return ownership == .weak ? object.distrust.map(Value.unknown) ?? .object(object) : .object(object)
      }
      guard ownership == .weak else { throw Halt.trap("an unowned reference is read after its object is gone") }
      return .null
    default: return self
    }
  }

  private static let notYetSet = Unknown("a variable is read before it has a value")
}

extension Member {
  var ownership: Ownership { hasModifier("weak") ? .weak : hasModifier("unowned") ? .unowned : .strong }
}

/// A stored global or static variable, which gets its value when it is first used.
final class GlobalVariable {
  private var cell: Object?
  private var isInitializing = false

  func forget() { cell = nil }

  func cell(for use: MemberUse, _ linker: Linker) throws -> Object {
    if let cell { return cell }
    let member = use.member
    let heap = linker.interpreter.heap
    var circular: Unknown { Unknown("`\(member.dottedName)` depends on itself", at: member.location) }
    guard !isInitializing else { return try heap.makeCell(holding: .unknown(circular)) }
    isInitializing = true
    defer { isInitializing = false }
    func initialValue() throws -> Value {
      try linker.routine(.initialValue, of: use)?.call(.void) ?? .unknown(circular)
    }
    let value = try heap.initializing { try heap.guesses?.initializingGlobal(initialValue) ?? initialValue() }
    let made = try heap.makeCell(holding: value.held(member.ownership))
    cell = made
    heap.recorder?.noteLasting(made)
    linker.globalsInUse.append(self)
    if !member.file.isLibrary { heap.add(global: made, isMutable: !member.isLet) }
    return made
  }
}

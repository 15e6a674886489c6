import SwiftProgram

/// The variables of one call. Slot 0 is `self`, then come the parameters, the captured variables and the locals.
struct Frame {
  let slots: UnsafeMutablePointer<Value>

  @inline(__always) subscript(slot: Int) -> Value {
    unsafeAddress { UnsafePointer(slots + slot) }
    nonmutating unsafeMutableAddress { slots + slot }
  }

  /// Moves a value into a slot for some work, and back afterwards. That is how `inout` is passed without a copy.
  @inline(__always) func lending(_ value: inout Value, to slot: Int, _ work: () throws -> Value) rethrows -> Value {
    swap(&value, &slots[slot])
    defer { swap(&value, &slots[slot]) }
    return try work()
  }
}

/// An expression that is ready to run. A closure in a struct is called directly, where one in an array needs a thunk.
struct Code {
  /// The slot that it reads, if that is all it does, and otherwise -1. Most operands are such reads, and need no call.
  private let slot: Int
  private let body: (Frame) throws -> Value

  init(_ body: @escaping (Frame) throws -> Value) {
    slot = -1
    self.body = body
  }

  init(reading slot: Int) {
    self.slot = slot
    body = { $0[slot] }
  }

  static func constant(_ value: Value) -> Code { Code { _ in value } }

  @inline(__always) func run(_ frame: Frame) throws -> Value { slot >= 0 ? frame[slot] : try body(frame) }
}

/// A function that is ready to run, for one choice of its generic arguments.
final class Routine {
  /// A library function may pass two arguments to a closure, whatever the closure declares.
  private static let fewestSlots = 3

  let parameterCount: Int
  @exclusivity(unchecked) private(set) var code: Code
  private let slotCount: Int
  private let budget: Budget
  private let meter: UnsafeMutablePointer<Budget.Meter>

  init(parameterCount: Int, slotCount: Int = 0, budget: Budget, code: Code) {
    self.parameterCount = parameterCount
    self.slotCount = max(slotCount, parameterCount + 1, Self.fewestSlots)
    self.budget = budget
    self.code = code
    meter = budget.meter
  }

  /// Routines refer to each other through their code, so that must go before they can.
  func discardCode() { code = .constant(.void) }

  @inline(__always) func withFrame(_ work: (Frame) throws -> Value) throws -> Value {
    var marker = 0
    meter.pointee.steps &-= 1 &+ slotCount >> 2
    if meter.pointee.steps < 0
      || withUnsafeMutablePointer(to: &marker, UInt.init(bitPattern:)) < meter.pointee.stackFloor
    {
      try budget.descend()
    }
    return try withUnsafeTemporaryAllocation(of: Value.self, capacity: slotCount) { buffer in
      buffer.initialize(repeating: .void)
      defer { for slot in buffer.indices { buffer.deinitializeElement(at: slot) } }
      guard let slots = buffer.baseAddress else { return .void }
      return try work(Frame(slots: slots))
    }
  }

  func call(_ receiver: Value, _ arguments: [Value] = []) throws -> Value {
    var receiver = receiver
    return try call(changing: &receiver, arguments)
  }

  func call(changing receiver: inout Value, _ arguments: [Value] = []) throws -> Value {
    try withFrame { frame in
      for (position, value) in arguments.prefix(parameterCount).enumerated() { frame[position + 1] = value }
      return try frame.lending(&receiver, to: 0) { try code.run(frame) }
    }
  }

  /// Calls with the receiver and the arguments in one array, and leaves there what the call made of them.
  func call(changingAll values: inout [Value]) throws -> Value {
    try withFrame { frame in
      let slots = values.indices.prefix(parameterCount + 1)
      for slot in slots { swap(&values[slot], &frame[slot]) }
      defer { for slot in slots { swap(&values[slot], &frame[slot]) } }
      return try code.run(frame)
    }
  }
}

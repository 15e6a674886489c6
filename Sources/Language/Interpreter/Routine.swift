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
  let slot: Int
  let body: (Frame) throws -> Value

  init(_ body: @escaping (Frame) throws -> Value) {
    slot = -1
    self.body = body
  }

  init(reading slot: Int) {
    self.slot = slot
    body = { $0[slot] }
  }

  static func constant(_ value: Value) -> Code {
    switch value {
    case .void: Code { _ in .void }
    case .int(let number): Code { _ in .int(number) }
    default: Code { _ in value }
    }
  }

  @inline(__always) func run(_ frame: Frame) throws -> Value { slot >= 0 ? frame[slot] : try body(frame) }
}

/// All that it takes to call a routine, with no reference to count. It is valid until the linker discards its code.
struct Entry {
  /// Room of a fixed size is quicker to take from the stack. A larger frame goes on the heap.
  @inline(__always) private static var slotsOnStack: Int { 16 }

  fileprivate let slotCount: Int
  fileprivate let budget: Unmanaged<Budget>
  fileprivate let meter: UnsafeMutablePointer<Budget.Meter>
  fileprivate var code: Unmanaged<Pinned<Code>.Box>

  @inline(__always) func run(_ frame: Frame) throws -> Value { try Pinned<Code>.run(code, frame) }

  @inline(__always) func withFrame(_ work: (Frame) throws -> Value) throws -> Value {
    var marker = 0
    meter.pointee.steps &-= 1 &+ slotCount >> 2
    if meter.pointee.steps < 0
      || withUnsafeMutablePointer(to: &marker, UInt.init(bitPattern:)) < meter.pointee.stackFloor
    {
      try budget.takeUnretainedValue().descend()
    }
    return try withUnsafeTemporaryAllocation(of: Value.self, capacity: Self.slotsOnStack) { buffer in
      let isOnHeap = slotCount > Self.slotsOnStack
      guard let slots = isOnHeap ? .allocate(capacity: slotCount) : buffer.baseAddress else { return .void }
      slots.initialize(repeating: .void, count: slotCount)
      defer {
        slots.destroy(count: slotCount)
        if isOnHeap { slots.deallocate() }
      }
      return try work(Frame(slots: slots))
    }
  }
}

/// A function that is ready to run, for one choice of its generic arguments.
final class Routine {
  /// A library function may pass two arguments to a closure, whatever the closure declares.
  private static let fewestSlots = 3

  let parameterCount: Int
  @exclusivity(unchecked) private(set) var entry: Entry
  // These keep alive what the entry refers to.
  private var code: Pinned<Code>
  private let budget: Budget

  init(parameterCount: Int, slotCount: Int = 0, budget: Budget, code: Code) {
    self.parameterCount = parameterCount
    self.budget = budget
    self.code = Pinned(code)
    entry = Entry(
      slotCount: max(slotCount, parameterCount + 1, Self.fewestSlots), budget: .passUnretained(budget),
      meter: budget.meter, code: self.code.reference)
  }

  /// Routines refer to each other through their code, so that must go before they can. None may be running.
  func discardCode() {
    code = Pinned(.constant(.void))
    entry.code = code.reference
  }

  @inline(__always) func run(_ frame: Frame) throws -> Value { try entry.run(frame) }

  @inline(__always) func withFrame(_ work: (Frame) throws -> Value) throws -> Value { try entry.withFrame(work) }

  func call(_ receiver: Value, _ arguments: [Value] = []) throws -> Value {
    var receiver = receiver
    return try call(changing: &receiver, arguments)
  }

  func call(changing receiver: inout Value, _ arguments: [Value] = []) throws -> Value {
    try withFrame { frame in
      for (position, value) in arguments.prefix(parameterCount).enumerated() { frame[position + 1] = value }
      return try frame.lending(&receiver, to: 0) { try run(frame) }
    }
  }

  /// Calls with the receiver and the arguments in one array, and leaves there what the call made of them.
  func call(changingAll values: inout [Value]) throws -> Value {
    try withFrame { frame in
      let slots = values.indices.prefix(parameterCount + 1)
      for slot in slots { swap(&values[slot], &frame[slot]) }
      defer { for slot in slots { swap(&values[slot], &frame[slot]) } }
      return try run(frame)
    }
  }
}

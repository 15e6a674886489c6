/// The error that ends a whole run. No interpreted code can catch it.
package struct Halt: Error, Sendable, CustomStringConvertible {
  package enum Cause: Sendable {
    /// The program would have crashed, as on an index out of range.
    case trap
    case overBudget
    case cancelled
  }

  package let cause: Cause
  package let reason: String
  package var location: SourceLocation?

  package init(_ cause: Cause, _ reason: String, at location: SourceLocation? = nil) {
    self.cause = cause
    self.reason = reason
    self.location = location
  }

  package static func trap(_ reason: String, at location: SourceLocation? = nil) -> Halt {
    Halt(.trap, reason, at: location)
  }

  package var description: String { location.map { "\($0): \(reason)" } ?? reason }
}

/// The one allowance that look-up, type checking, running, memory and library calls all draw on.
///
/// It is counted in steps. A step is about one operation, one element that a library call visits, or 16 bytes that are
/// allocated. Memory is not given back, so a run never holds more than 16 bytes for each step.
package final class Budget {
  /// The counters that running code changes. They are reached through a pointer, which costs no reference counting.
  package struct Meter {
    /// The steps that may be taken before the budget must be asked again.
    package var steps = 0
    /// The lowest address that the running thread's stack may grow to.
    package var stackFloor: UInt = 0
  }

  package static let bytesPerStep = 16
  /// A cancellation is noticed after at most this many steps.
  private static let portion = 4096
  /// Foundation empties a cache of formatters when it holds 100.
  private static let mostPaidKeys = 64

  package let meter = UnsafeMutablePointer<Meter>.allocate(capacity: 1)
  /// Once this is set, every charge fails, and answers that were worked out since may be incomplete.
  package private(set) var halt: Halt?
  private let cancellation: Cancellation?
  private var allowance = 0
  private var reserve = 0
  /// The steps of this run that the cancellation has heard of.
  private var reported = 0
  private var paidKeys: Set<AnyHashable> = []

  package init(cancellation: Cancellation?) {
    self.cancellation = cancellation
    meter.initialize(to: Meter())
  }

  deinit { meter.deallocate() }

  package var spent: Int { allowance - max(0, reserve + meter.pointee.steps) }

  package func restart(steps: Int) {
    reportSteps()
    reported = 0
    allowance = steps
    reserve = steps
    paidKeys = []
    meter.pointee.steps = 0
    halt = nil
  }

  package func extend(by steps: Int) {
    allowance += steps
    reserve += steps
  }

  /// Any count is safe to pass. A negative one costs nothing.
  package func charge(_ steps: Int) throws {
    meter.pointee.steps -= min(max(0, steps), Int.max / 4)
    if meter.pointee.steps < 0 { try refill() }
  }

  package func charge(bytes: Int) throws { try charge(bytes / Self.bytesPerStep) }

  /// Charges for making something that the toolchain then keeps, unless this run has lately paid for it.
  package func charge(_ steps: Int, onceFor key: some Hashable) throws {
    if paidKeys.count >= Self.mostPaidKeys { paidKeys = [] }
    if paidKeys.insert(key).inserted { try charge(steps) }
  }

  /// Moves the next portion of steps to the meter, which has run below zero.
  package func refill() throws {
    reserve = max(-1, reserve + meter.pointee.steps)
    meter.pointee.steps = 0
    reportSteps()
    if cancellation?.isCancelled == true { stop(Halt(.cancelled, "it was cancelled")) }
    if reserve < 0 { stop(Halt(.overBudget, "it takes too much time or memory")) }
    if let halt { throw halt }
    meter.pointee.steps = min(reserve, Self.portion)
    reserve -= meter.pointee.steps
  }

  private func reportSteps() {
    cancellation?.count(steps: spent - reported)
    reported = spent
  }

  /// Charges a step, and throws if the stack is nearly full. Whatever recurses on its input calls this.
  package func descend() throws {
    var marker = 0
    if withUnsafeMutablePointer(to: &marker, UInt.init(bitPattern:)) < meter.pointee.stackFloor {
      stop(Halt(.overBudget, "it nests too deeply"))
    }
    try charge(1)
  }

  /// This is `descend` for code that does not throw. It gives up, and the next charge that can throw ends the run.
  package var admitsMore: Bool { (try? descend()) != nil }

  /// Ends the run at its next step.
  package func stop(_ reason: Halt) {
    halt = halt ?? reason
    reserve = max(-1, reserve + meter.pointee.steps)
    meter.pointee.steps = 0
  }
}

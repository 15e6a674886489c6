import Dispatch
import SwiftProgram

/// Runs tasks one at a time, in the order in which they became ready, on a virtual clock.
///
/// A task that waits must keep its stack, so each has a thread. Only the one that holds the turn runs.
package final class Scheduler {
  private final class Fiber {
    let number: Int
    let turn = DispatchSemaphore(value: 0)
    /// This is nil once its thread has started.
    var work: (() throws -> Void)?
    var stackFloor: UInt = 0
    var isParked = false
    var wakeTime: Double?
    /// Whatever the library keeps for the task, such as whether it is cancelled.
    var context = Value.null

    init(number: Int) { self.number = number }
  }

  /// Starting a thread takes about as long as this many steps, and handing the turn over about a fifth of that.
  private static let stepsPerTask = 2000
  /// Each waiting task reserves a stack, so their number is bounded.
  private static let mostWaiting = 128
  /// A task that only yields, or that sleeps for a frame at a time, would never let `runOthers` end.
  private static let mostTurnsAtOnce = 200

  /// The seconds that tasks have slept. Time passes only when no task is ready.
  package private(set) var now = 0.0
  private let budget: Budget
  private let main = Fiber(number: 0)
  private var current: Fiber
  /// The fibers that have a thread and are not finished, oldest first.
  private var started: [Fiber]
  private var ready: ArraySlice<Fiber> = []
  private var count = 1
  private var isStopping = false
  private var isStuck = false

  init(budget: Budget) {
    self.budget = budget
    current = main
    started = [main]
  }

  package var currentTask: Int { current.number }

  /// Whether `runOthers` has given any task a turn.
  package private(set) var hasRunOthers = false

  package var hasOtherTasks: Bool { started.count > 1 || !ready.isEmpty }

  /// When the first of the sleeping tasks is to wake.
  package var nextWakeTime: Double? { firstSleeper?.wakeTime }

  package var context: Value {
    get { current.context }
    set { current.context = newValue }
  }

  /// Queues a task. It starts when all that were ready before it have had their turn.
  package func spawn(_ work: @escaping () throws -> Void) throws {
    try budget.charge(Self.stepsPerTask)
    let fiber = Fiber(number: count)
    fiber.work = work
    count += 1
    ready.append(fiber)
  }

  /// Makes a task that is parked ready. It does nothing to any other.
  package func wake(_ task: Int) {
    if let fiber = started.first(where: { $0.number == task }) { wake(fiber) }
  }

  /// Gives up the turn until the task is woken, or until so many seconds have passed.
  package func park(seconds: Double? = nil) throws {
    try budget.charge(Self.stepsPerTask / 5)
    guard started.count <= Self.mostWaiting else { throw Halt(.overBudget, "too many tasks wait at once") }
    let fiber = current
    fiber.isParked = true
    fiber.wakeTime = seconds.map { now + ($0 > 0 ? $0 : 0) }
    if let seconds, !(seconds > 0) { wake(fiber) }
    fiber.stackFloor = budget.meter.pointee.stackFloor
    passTurn()
    fiber.turn.wait()
    budget.meter.pointee.stackFloor = fiber.stackFloor
    if isStopping { throw Halt(.cancelled, "the program has ended") }
    if let halt = budget.halt { throw halt }
    if isStuck, fiber === main {
      isStuck = false
      throw Halt(.overBudget, "it waits for something that never happens")
    }
  }

  /// Lets the other tasks run until each has ended, waits for something, or sleeps beyond so many seconds from now.
  ///
  /// - Returns: Whether any task ran.
  @discardableResult package func runOthers(for seconds: Double) throws -> Bool {
    let limit = now + (seconds > 0 ? seconds : 0)
    let hasRun = try runOthers(until: limit)
    if limit.isFinite { now = max(now, limit) }
    return hasRun
  }

  /// Does the same, but leaves the clock where the last task left it.
  @discardableResult package func runOthers(until limit: Double) throws -> Bool {
    var turns = 0
    while turns < Self.mostTurnsAtOnce {
      if ready.isEmpty {
        guard let sleeper = firstSleeper, let time = sleeper.wakeTime, time <= limit else { break }
        now = time
        wake(sleeper)
      }
      turns += 1
      hasRunOthers = true
      try park(seconds: 0)
    }
    return turns > 0
  }

  private var firstSleeper: Fiber? {
    started.filter { $0.wakeTime != nil }.min { $0.wakeTime ?? 0 < $1.wakeTime ?? 0 }
  }

  /// Unwinds every task that still waits, as the end of a program does. The main task calls this.
  func stopAll() {
    isStopping = true
    ready = []
    let floor = budget.meter.pointee.stackFloor
    while let fiber = started.last, fiber !== main {
      current = fiber
      fiber.turn.signal()
      main.turn.wait()
    }
    budget.meter.pointee.stackFloor = floor
    main.context = .null
  }

  private func wake(_ fiber: Fiber) {
    guard fiber.isParked else { return }
    fiber.isParked = false
    fiber.wakeTime = nil
    ready.append(fiber)
  }

  /// Nothing of the run may be touched after this, until the turn comes back.
  private func passTurn() {
    let next = nextFiber()
    current = next
    guard next.work != nil else {
      next.turn.signal()
      return
    }
    started.append(next)
    let hasStarted = LargeStack.start { [self] stackFloor in
      budget.meter.pointee.stackFloor = stackFloor
      perform(next)
      started.removeAll { $0 === next }
      passTurn()
    }
    guard !hasStarted else { return }
    started.removeLast()
    budget.stop(Halt(.overBudget, "too many tasks wait at once"))
    passTurn()
  }

  private func nextFiber() -> Fiber {
    guard !isStopping, budget.halt == nil else { return main }
    if ready.isEmpty, let first = firstSleeper {
      now = first.wakeTime ?? now
      wake(first)
    }
    if let next = ready.popFirst() { return next }
    isStuck = true
    main.isParked = false
    return main
  }

  /// The task's values are freed here, while it still has the turn.
  @inline(never) private func perform(_ fiber: Fiber) {
    let work = fiber.work
    fiber.work = nil
    defer { fiber.context = .null }
    do {
      try work?()
    } catch let halt as Halt where !isStopping {
      budget.stop(halt)
    } catch {
      // The library's tasks keep their own errors, and code that was abandoned has marked what it might have changed.
    }
  }
}

import Interpreter

/// Decides after each layout whether the view needs another, and moves the virtual clock on when it is at rest.
struct Settling {
  enum Outcome {
    case changed
    case settled
    /// The view is drawn as it is.
    case stillChanging
  }

  /// Views settle in two to four rounds while the clock stands still.
  private static let mostRoundsAtOneTime = 8
  /// The view is laid out about this often in its time on the screen, however often a timer fires.
  private static let timeSlices = 8
  /// A step ends at its last task, which may be just over half way through its slice.
  private static let mostSteps = 2 * timeSlices

  private let scheduler: Scheduler
  private let start: Double
  private var rounds = 0
  private var steps = 0

  init(on scheduler: Scheduler) {
    self.scheduler = scheduler
    start = scheduler.now
  }

  /// Runs the tasks that are due. The clock stands still while some are ready, since what they change may cancel the
  /// others.
  ///
  /// - Parameter hasActed: Whether the layout has led to an action or to another change.
  /// - Parameter seconds: How long the view is on the screen. With nil no task runs.
  mutating func finishRound(hasActed: Bool, timeOnScreen seconds: Double?) throws -> Outcome {
    rounds += 1
    if try hasActed || seconds != nil && scheduler.runOthers(for: 0) {
      return rounds < Self.mostRoundsAtOneTime ? .changed : .stillChanging
    }
    guard let seconds, let next = scheduler.nextWakeTime, next <= start + seconds else { return .settled }
    guard steps < Self.mostSteps else { return .stillChanging }
    let sliceEnd = min(scheduler.now + seconds / Double(Self.timeSlices), start + seconds)
    try scheduler.runOthers(until: max(next, sliceEnd))
    steps += 1
    rounds = 0
    return .changed
  }
}

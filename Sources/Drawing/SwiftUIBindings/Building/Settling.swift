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
  /// A view that watches values is laid out after each task that wakes, up to this many times.
  private static let mostSingleWakes = 40
  /// Otherwise its time on the screen is cut into this many slices, and all the tasks of one wake before a layout.
  private static let timeSlices = 8
  /// The clock stops at the last task of a slice, which may be just over half way through it.
  private static let mostSlices = 2 * timeSlices

  private let scheduler: Scheduler
  private let start: Double
  private var rounds = 0
  private var singleWakes = 0
  private var slices = 0
  /// Whether several tasks have woken between two layouts of a view that watches values.
  private(set) var mayHaveMissedChanges = false

  init(on scheduler: Scheduler) {
    self.scheduler = scheduler
    start = scheduler.now
  }

  /// Runs the tasks that are due. The clock stands still while some are ready, since what they change may cancel the
  /// others.
  ///
  /// - Parameter hasActed: Whether the layout has led to an action or to another change.
  /// - Parameter seconds: How long the view is on the screen. With nil no task runs.
  /// - Parameter watchesValues: Whether the view has an action, such as `onChange`, for each new value of something.
  mutating func finishRound(hasActed: Bool, timeOnScreen seconds: Double?, watchesValues: Bool) throws -> Outcome {
    rounds += 1
    if try hasActed || seconds != nil && scheduler.runOthers(for: 0) {
      return rounds < Self.mostRoundsAtOneTime ? .changed : .stillChanging
    }
    guard let seconds else { return .settled }
    guard let next = scheduler.nextWakeTime, next <= start + seconds else {
      // The rest of the time passes too, which brings a longer sleep nearer to its end.
      try scheduler.runOthers(for: start + seconds - scheduler.now)
      return .settled
    }
    rounds = 0
    if watchesValues, singleWakes < Self.mostSingleWakes {
      singleWakes += 1
      try scheduler.runOthers(until: next)
      return .changed
    }
    guard slices < Self.mostSlices else { return .stillChanging }
    slices += 1
    mayHaveMissedChanges = mayHaveMissedChanges || watchesValues
    let sliceEnd = min(scheduler.now + seconds / Double(Self.timeSlices), start + seconds)
    try scheduler.runOthers(until: max(next, sliceEnd))
    return .changed
  }
}

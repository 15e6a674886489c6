import Synchronization

/// Stops any number of runs: when another thread says so, or once they have together taken a number of steps.
package final class Cancellation: Sendable {
  private let stepsLeft: Atomic<Int>

  package init(afterSteps steps: Int = .max) { stepsLeft = Atomic(steps) }

  package static let cancelled = Cancellation(afterSteps: -1)

  package var isCancelled: Bool { stepsLeft.load(ordering: .relaxed) < 0 }

  package func cancel() { stepsLeft.store(-1, ordering: .relaxed) }

  package func count(steps: Int) {
    if !isCancelled { stepsLeft.wrappingSubtract(steps, ordering: .relaxed) }
  }
}

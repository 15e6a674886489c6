import SwiftProgram
import Synchronization

/// The design tokens and the runs of tests that a save had no time for. Another thread works them out, from the facts of that moment.
package final class Backlog: Sendable {
  private let jobs: [Job]
  private let facts: FrozenFacts
  private let cancellation = Cancellation()
  private let isOvertaken = Atomic(false)
  private let finished = Mutex<[InterpretedJob]?>(nil)

  init(_ jobs: [Job], facts: FrozenFacts) {
    self.jobs = jobs
    self.facts = facts
  }

  /// This does at least one job, so that frequent saves cannot keep a slow one waiting for ever.
  package func run() {
    var results: [InterpretedJob] = []
    for job in jobs {
      if let result = InterpretedJob(job, facts: facts, unless: cancellation) { results.append(result) }
      if isOvertaken.load(ordering: .relaxed) { break }
    }
    finished.withLock { [results] in $0 = results }
  }

  /// This is nil until the run has ended.
  var results: [InterpretedJob]? { finished.withLock { $0 } }

  /// Ends the run after the job in hand, since there are newer facts.
  func overtake() { isOvertaken.store(true, ordering: .relaxed) }

  func cancel() { cancellation.cancel() }
}

import Paths
import SwiftProgram
import Synchronization

/// The files whose design tokens a save had no time for. Another thread works them out, from the facts of that moment.
///
/// Its results hold only until the index changes, so the linker ends it and takes them before each change.
package final class DesignTokenBacklog: Sendable {
  /// It is unchecked because it is made on one thread and only then read on another.
  struct Result: @unchecked Sendable {
    let job: DesignTokenJob
    let keys: [Ledger.Key]
  }

  private let paths: [RepoPath]
  private let facts: FrozenFacts
  private let cancellation = Cancellation()
  private let results = Mutex<[Result]>([])

  init(_ paths: [RepoPath], facts: FrozenFacts) {
    self.paths = paths
    self.facts = facts
  }

  /// Returns when all is done, or soon after the linker has ended it.
  package func run() {
    for path in paths where !cancellation.isCancelled {
      let (job, keys) = Ledger.recording { DesignTokenJob(source: path, facts: facts, unless: cancellation) }
      let result = Result(job: job, keys: keys)
      results.withLock { $0.append(result) }
    }
  }

  var isDone: Bool { results.withLock { $0.count == paths.count } }

  /// Gives what has been worked out so far, without waiting for the thread.
  func end() -> [Result] {
    cancellation.cancel()
    return results.withLock { $0 }
  }
}

import Paths
import SwiftProgram
import Synchronization

/// The files whose design tokens a save had no time for. Another thread works them out, from the facts of that moment.
package final class DesignTokenBacklog: Sendable {
  private let paths: [RepoPath]
  private let facts: FrozenFacts
  private let cancellation = Cancellation()
  private let isOvertaken = Atomic(false)
  private let finished = Mutex<[InterpretedFile]?>(nil)

  init(_ paths: [RepoPath], facts: FrozenFacts) {
    self.paths = paths
    self.facts = facts
  }

  /// This does at least one file, so that frequent saves cannot keep a slow one waiting for ever.
  package func run() {
    var results: [InterpretedFile] = []
    for path in paths {
      results.append(InterpretedFile(path, facts: facts, unless: cancellation))
      if isOvertaken.load(ordering: .relaxed) { break }
    }
    finished.withLock { [results] in $0 = results }
  }

  /// This is nil until the run has ended.
  var results: [InterpretedFile]? { finished.withLock { $0 } }

  /// Ends the run after the file in hand, since there are newer facts.
  func overtake() { isOvertaken.store(true, ordering: .relaxed) }

  func cancel() { cancellation.cancel() }
}

import Paths
import SwiftProgram

/// The design tokens of a source file, with the keys that were looked up for them.
///
/// It is safe to send, because it is made on one thread and only then read on another.
struct InterpretedFile: @unchecked Sendable {
  let job: DesignTokenJob
  let keys: [Ledger.Key]

  init(_ path: RepoPath, facts: some ProgramFacts, unless cancellation: Cancellation) {
    (job, keys) = Ledger.recording { DesignTokenJob(source: path, facts: facts, unless: cancellation) }
  }
}

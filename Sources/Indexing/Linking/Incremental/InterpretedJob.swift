import SwiftProgram

/// The outcome of a job that runs the repository's code, with the keys that were looked up for it.
///
/// It is safe to send, because it is made on one thread and only then read on another.
struct InterpretedJob: @unchecked Sendable {
  enum Outcome {
    case designTokens(DesignTokenJob)
    case tests(TestRunJob)
  }

  let job: Job
  let outcome: Outcome
  let keys: [Ledger.Key]

  /// Fails for a job that runs no code.
  init?(_ job: Job, facts: some ProgramFacts, unless cancellation: Cancellation) {
    self.job = job
    switch job {
    case .interpretDesignTokens(let path):
      (outcome, keys) = Ledger.recording {
        .designTokens(DesignTokenJob(source: path, facts: facts, unless: cancellation))
      }
    case .runTests(let path):
      (outcome, keys) = Ledger.recording { .tests(TestRunJob(path, facts: facts, unless: cancellation)) }
    default: return nil
    }
  }
}

import Paths
import SwiftProgram

/// Runs the tests of one file, for the images that want to know their names.
struct TestRunJob {
  private let path: RepoPath
  /// This is nil if the job was cancelled.
  private let run: TestRun?

  init(_ path: RepoPath, facts: some ProgramFacts, unless cancellation: Cancellation) {
    self.path = path
    run = TestRun(of: path, facts: facts, unless: cancellation)
  }

  func write(to draft: inout CatalogDraft, stageOutputs: StageOutputs) -> Job.Fate {
    guard stageOutputs.wantedTests.contains(path) else {
      stageOutputs.testRuns.set(nil, for: path)
      return .forget
    }
    guard let run else { return .postpone }
    stageOutputs.testRuns.set(run, for: path)
    draft.work.testFilesRun += 1
    return .keep
  }
}

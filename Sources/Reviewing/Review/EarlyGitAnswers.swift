import Changes
import Git
import Paths

/// What git can tell while the only scan of a command is still running.
///
/// A watched worktree may lag behind the disk, and would have its old content taken for what git vouches for. So the
/// daemon does without this.
package struct EarlyGitAnswers: Sendable {
  /// The files of each commit. One that cannot be listed is left for the comparison to report.
  private(set) var trees: [ObjectID: [RepoPath: Git.Entry]] = [:]
  /// The files that have not been touched since git last saw them, and so need not be read again.
  let untouchedFiles: [(path: RepoPath, id: ObjectID)]

  package init(for commits: [Commit], in git: Git) {
    for commit in commits { trees[commit.id] = try? git.tree(of: commit.id) }
    untouchedFiles = git.untouchedFiles()
  }
}

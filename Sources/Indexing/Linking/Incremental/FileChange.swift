import Extraction
import Paths

/// One file's facts before and after a save. A file that is new has no old facts, and one that is gone has no new ones.
struct FileChange {
  let path: RepoPath
  let old: FileFacts?
  let new: FileFacts?

  /// Whether the file passes this test now, or did before.
  func involves(_ test: (FileFacts) -> Bool) -> Bool { new.map(test) == true || old.map(test) == true }
}

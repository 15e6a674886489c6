import Checkouts
import Hashing
import Paths

/// The files that git tracks in one checkout, and their folders. No ignore rule hides them.
///
/// The index is read only when an ignore rule first matches something that the tree wants.
final class TrackedPaths {
  private let git: GitFolder
  private let folding: NameFolding
  /// Hashes of the folded paths, which take a tenth of the memory that the paths would.
  private var hashes: Set<UInt64>?
  private(set) var isDamaged = false

  init(_ git: GitFolder, folding: NameFolding) {
    self.git = git
    self.folding = folding
  }

  /// `path` is folded, and starts at the top of the checkout.
  func contains(_ path: String) -> Bool {
    if hashes == nil { hashes = read() }
    return hashes?.contains(StableHash(path).value) == true
  }

  /// Reads the index again, and tells whether an earlier answer may now be wrong. `git status` rewrites the index
  /// without changing its paths, and editors run that all the time.
  func refresh() -> Bool {
    guard let old = hashes else { return false }
    let wasDamaged = isDamaged
    hashes = read()
    return hashes != old || isDamaged != wasDamaged
  }

  private func read() -> Set<UInt64> {
    var hashes: Set<UInt64> = []
    let index = GitIndex(in: git)
    isDamaged = index.isDamaged
    for entry in index.entries {
      var path = RepoPath(folding.folded(entry.path))
      while hashes.insert(StableHash(path.string).value).inserted { path = path.parent }
    }
    return hashes
  }
}

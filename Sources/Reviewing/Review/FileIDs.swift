import Catalog
import Changes
import Containers
import Git
import Paths
import Synchronization

/// Remembers git's id for the content that each file was last found to hold, so that a new commit does not have every
/// file read again.
final class FileIDs: Sendable {
  private let known = Mutex<[RepoPath: (fingerprint: UInt64, id: ObjectID)]>([:])

  func isKnown(_ path: RepoPath, _ fingerprint: UInt64, toMatch id: ObjectID) -> Bool {
    known.withLock { $0[path].map { $0 == (fingerprint, id) } ?? false }
  }

  func remember(_ path: RepoPath, _ fingerprint: UInt64, matches id: ObjectID) {
    known.withLock { $0[path] = (fingerprint, id) }
  }

  /// Forgets the files that are gone, once they are many.
  func trim(to files: ShardedMap<RepoPath, UInt64>) {
    known.withLock { known in
      if known.count > files.count * 2 { known = known.filter { files[$0.key] != nil } }
    }
  }
}

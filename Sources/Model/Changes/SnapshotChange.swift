import Catalog
import Paths

/// One state of an image file. It holds no pixels.
package struct ImageVersion: Hashable, Sendable {
  package enum Origin: Hashable, Sendable {
    /// `repository` is the folder of the submodule that holds the content, or else the root.
    case commit(repository: RepoPath)
    case worktree, failures
  }

  /// Of the stored bytes, which may be a Git LFS pointer.
  package let id: ObjectID
  package let origin: Origin
  /// From the root of the repository, or of the folder of failures.
  package let path: RepoPath
  /// Of what a pointer leads to, when the local store has that.
  package let info: ImageInfo

  package init(id: ObjectID, origin: Origin, path: RepoPath, info: ImageInfo) {
    self.id = id
    self.origin = origin
    self.path = path
    self.info = info
  }
}

/// Two states of a snapshot, of which one may be missing.
package struct SnapshotChange: Sendable {
  package enum Pixels: Sendable {
    /// There is one side only, or both hold the same bytes.
    case notCompared
    case compared(PixelDifference)
    /// Why not, and the way out.
    case incomparable(String)
  }

  package let old: ImageVersion?
  package let new: ImageVersion?
  /// The newer side in the catalog. For a failed run it is the reference.
  package let snapshot: Snapshot
  package let story: StoryID
  package var pixels = Pixels.notCompared

  package init(old: ImageVersion?, new: ImageVersion?, snapshot: Snapshot, story: StoryID) {
    self.old = old
    self.new = new
    self.snapshot = snapshot
    self.story = story
  }

  package var status: ChangeStatus {
    guard let old, let new else { return old == nil ? .added : .removed }
    return old.path == new.path || new.origin == .failures ? .changed : .renamed
  }

  package var difference: PixelDifference? { if case .compared(let difference) = pixels { difference } else { nil } }

  /// False for the same picture saved another way.
  package var isChange: Bool { status != .changed || difference?.isChange != false && old?.id != new?.id }
}

/// An image that a failed test run left, beside its reference.
package struct Failure: Sendable {
  package let change: SnapshotChange
  /// Such as `Card › Empty`.
  package let title: String

  package init(_ change: SnapshotChange, title: String) {
    self.change = change
    self.title = title
  }
}

import Catalog
import Paths

/// One state of an image file. It holds no pixels.
package struct ImageVersion: Hashable, Sendable {
  /// Where the version's bytes can be read.
  package enum Origin: Hashable, Sendable {
    /// The bytes are in git. `repository` is the folder of the submodule that holds them, or else the root.
    case commit(repository: RepoPath)
    /// The bytes are in the repository's file on disk.
    case worktree
    /// The bytes are in the folder where failed tests leave their images.
    case failures
  }

  /// Git's id for the stored bytes, which may be a Git LFS pointer.
  package let id: ObjectID
  package let origin: Origin
  /// The path from the root of the repository, or of the folder of failures.
  package let path: RepoPath
  /// For a Git LFS pointer, this describes the image that it leads to, when the local store has that.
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
  /// The outcome of comparing the two images pixel by pixel.
  package enum Pixels: Sendable {
    /// There is one side only, or both hold the same bytes.
    case notCompared
    case compared(PixelDifference)
    /// The images could not be compared. The clause gives the cause and the way out.
    case incomparable(String)
  }

  package let old: ImageVersion?
  package let new: ImageVersion?
  /// The catalog's snapshot for the newer side. For a failed test, it is the reference image.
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

  /// This is false for the same picture saved another way.
  package var isChange: Bool {
    guard status == .changed else { return true }
    let hasSamePixels = difference?.isChange == false
    return !hasSamePixels && old?.id != new?.id
  }
}

/// An image that a failed test run left, beside its reference.
package struct Failure: Sendable {
  package let change: SnapshotChange
  /// The names of the component and the story, such as `Card › Empty`.
  package let title: String

  package init(_ change: SnapshotChange, title: String) {
    self.change = change
    self.title = title
  }
}

import Catalog
import Paths

/// The versions of one snapshot in git, newest first.
package struct History: Sendable {
  package struct Version: Sendable {
    /// The commit is nil for a version that is on disk and not yet committed.
    package let commit: Commit?
    package let image: ImageVersion

    package init(commit: Commit?, image: ImageVersion) {
      self.commit = commit
      self.image = image
    }
  }

  package let snapshot: Snapshot
  package let story: StoryID
  package var versions: [Version] = []
  /// Whether older versions may exist: there are too many, or the clone is shallow.
  package var isCut = false

  package init(of snapshot: Snapshot, in story: StoryID) {
    self.snapshot = snapshot
    self.story = story
  }
}

/// A snapshot that may be out of date, because it was last committed before its source last changed.
package struct StaleSnapshot: Sendable {
  package let path: RepoPath
  package let source: RepoPath
  /// The commit that changed the source, or nil when that change is not committed.
  package let commit: Commit?
  /// It is set when the image is that of another story, because the previews were reordered.
  package var misplacement: MisplacedSnapshot?

  package init(_ path: RepoPath, source: RepoPath, commit: Commit?) {
    self.path = path
    self.source = source
    self.commit = commit
  }
}

/// An image that shows the wrong story. Libraries name an unnamed preview's image by the preview's place in its file,
/// so when two previews swap places, each gets the other's image.
package struct MisplacedSnapshot: Sendable {
  package let path: RepoPath
  /// The name of the story that the image shows.
  package let recordedFor: String

  package init(_ path: RepoPath, recordedFor: String) {
    self.path = path
    self.recordedFor = recordedFor
  }

  package var sentence: String {
    "\(path.name) was recorded for “\(recordedFor)”, before the previews were reordered; record it again"
  }
}

import Catalog
import Containers
import Paths

/// The files behind an edition. A new one follows each save and each move of git's HEAD, also when the edition stays.
package struct Worktree: Sendable {
  /// What a file would hold in another state of the repository.
  package enum Content: Sendable {
    case text([UInt8])
    case image(ImageInfo)
  }

  package let edition: Edition
  /// Grows with each worktree that one process makes.
  package let generation: Int
  /// The fingerprint of each file that was read: `ImageInfo`'s for an image, else the `StableHash` of its bytes.
  package let files: ShardedMap<RepoPath, UInt64>
  /// The files of the tree that have no fingerprint, because they cannot be read or only their names count.
  package let unreadFiles: ShardedMap<RepoPath, Bool>
  /// Whether a file or folder at this path would be read, ignore files aside.
  package let wouldRead: @Sendable (RepoPath, _ isFolder: Bool) -> Bool
  /// The catalog as it would be with some files replaced, or with nil removed. It costs what those files touch.
  /// Nil if the files have moved on, in which case a newer worktree is on its way.
  package let catalog: @Sendable (_ replacing: [RepoPath: Content?]) -> Catalog?
  /// How generated code reaches each story, or why it cannot. It goes by the files as they are now.
  package let generated: @Sendable ([Story]) -> [StoryID: Result<GeneratedStory, Obstacle>]

  package init(
    edition: Edition, generation: Int, files: ShardedMap<RepoPath, UInt64>, unreadFiles: ShardedMap<RepoPath, Bool>,
    wouldRead: @escaping @Sendable (RepoPath, _ isFolder: Bool) -> Bool,
    catalog: @escaping @Sendable ([RepoPath: Content?]) -> Catalog?,
    generated: @escaping @Sendable ([Story]) -> [StoryID: Result<GeneratedStory, Obstacle>]
  ) {
    self.edition = edition
    self.generation = generation
    self.files = files
    self.unreadFiles = unreadFiles
    self.wouldRead = wouldRead
    self.catalog = catalog
    self.generated = generated
  }

  /// Whether the tree has a file at this path, read or not.
  package func has(_ path: RepoPath) -> Bool { files[path] != nil || unreadFiles[path] != nil }
}

extension Catalog {
  /// Whether there is a contract for JSON files to be read for.
  package var acceptsPayloads: Bool { contracts.contains { $0.value.typeKey != nil } }
}

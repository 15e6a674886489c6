import Catalog
import Containers
import Paths

/// A worktree is an edition together with the state of the files behind it, which is what a comparison with git needs.
/// It is not a checkout made by `git worktree`.
///
/// A new one follows each save and each move of git's HEAD. A save that leaves the site as it was, for example, gives a
/// new worktree with the same edition.
package struct Worktree: Sendable {
  /// What a file would hold in another state of the repository.
  package enum Content: Sendable {
    case text([UInt8])
    case image(ImageInfo)
  }

  package let edition: Edition
  /// The generation grows with each worktree that one process makes.
  package let generation: Int
  /// The fingerprint of each file that was read: `ImageInfo`'s for an image, else the `StableHash` of its bytes.
  package let files: ShardedMap<RepoPath, UInt64>
  /// The set of files that have no fingerprint, because they cannot be read or only their names count.
  package let unreadFiles: ShardedSet<RepoPath>
  /// Whether some of the edition's design tokens are still those from before a save.
  private let hasPendingTokens: Bool
  /// Whether a file or folder at this path would be read, apart from what ignore files say.
  package let wouldRead: @Sendable (RepoPath, _ isFolder: Bool) -> Bool
  /// Gives the catalog as it would be if some files had other content, where nil content removes a file. It costs only
  /// what those files touch. The result is nil if the files have changed meanwhile, and a newer worktree is on its way.
  package let catalog: @Sendable (_ replacing: [RepoPath: Content?]) -> Catalog?
  /// Says how generated code reaches each story, or why it cannot. It goes by the files as they are now.
  package let generated: @Sendable ([Story]) -> [StoryID: Result<GeneratedStory, Obstacle>]

  package init(
    edition: Edition, generation: Int, files: ShardedMap<RepoPath, UInt64>, unreadFiles: ShardedSet<RepoPath>,
    hasPendingTokens: Bool,
    wouldRead: @escaping @Sendable (RepoPath, _ isFolder: Bool) -> Bool,
    catalog: @escaping @Sendable ([RepoPath: Content?]) -> Catalog?,
    generated: @escaping @Sendable ([Story]) -> [StoryID: Result<GeneratedStory, Obstacle>]
  ) {
    self.edition = edition
    self.generation = generation
    self.files = files
    self.unreadFiles = unreadFiles
    self.hasPendingTokens = hasPendingTokens
    self.wouldRead = wouldRead
    self.catalog = catalog
    self.generated = generated
  }

  /// Gives the edition's catalog, after working out any design tokens that are pending. It is nil when `catalog` is.
  package func upToDateCatalog() -> Catalog? { hasPendingTokens ? catalog([:]) : edition.catalog }

  /// Whether the tree has a file at this path, read or not.
  package func has(_ path: RepoPath) -> Bool { files[path] != nil || unreadFiles.contains(path) }
}

import Catalog
import Configuration
import Containers
import Paths

/// A state is the whole repository at one moment or in one commit. It stays the same whatever is saved later, and its
/// stories can be drawn.
package protocol RepositoryState: AnyObject, Sendable {
  var catalog: Catalog { get }
  var files: any FileSource { get }
  /// A number for each file, which two states of one worktree share only if the file is the same in both.
  var fingerprints: ShardedMap<RepoPath, UInt64> { get }
  /// A number that changes with the outside packages on the disk, which every state draws with.
  var packagesVersion: Int { get }
  /// Whether an app of the repository asks never to be shown dark.
  var isAlwaysLight: Bool { get }

  /// What a Swift file, a string table or a manifest holds. Returns nil if only the disk had that, and has moved on.
  func text(at path: RepoPath) -> [UInt8]?
  /// A hash of what the manifests say of a file, such as its module and its version of iOS.
  func placeInBuild(of path: RepoPath) -> UInt64
  /// The name under which a file's module is imported, if that is known.
  func module(of path: RepoPath) -> String?
  /// The system that a file is built for, which is iOS unless a manifest says otherwise.
  func platform(of path: RepoPath) -> GeneratedStory.Platform
  /// A hash of a story's own code or scene.
  func ownCode(of story: Story) -> UInt64

  func sketch(_ source: Sketch.Source, _ options: Sketch.Options) -> Sketch
  func makeDesk(watching parts: Set<SourcePart>) -> any Desk
  /// Finds, without drawing, the stories that may read some declarations or files, as far as names can tell.
  func stories(thatMayRead parts: Set<SourcePart>) -> Set<StoryID>
}

extension Edition {
  /// What the edition of a commit takes from that of the files on disk.
  package struct Settings: Equatable, Sendable {
    fileprivate let configuration: Configuration
    fileprivate let look: Shared<SiteLook>
  }

  package var settings: Settings { Settings(configuration: configuration, look: look) }

  /// The edition of a commit. It keeps this one's configuration and look, so that no branch can show what the host
  /// excludes, or bring scripts of its own.
  package func showing(_ state: any RepositoryState, ofCommit id: String) -> Edition {
    var edition = Edition(
      revision: 1, catalog: state.catalog, configuration: configuration, repositoryName: repositoryName)
    edition.look = look
    edition.sourceHost = sourceHost
    edition.sourceHost?.revision = id
    if sketch != nil { edition.sketch = { state.sketch($0, $1) } }
    return edition
  }
}

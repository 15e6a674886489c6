import Catalog
import Configuration
import Containers
import Paths

/// One published state of a repository: all that the site needs to answer a request.
package struct Edition: Sendable {
  /// Counts from 1, and grows with each edition that one process publishes.
  package var revision: Int
  /// Also holds the diagnostics about the configuration and about folders that cannot be read.
  package var catalog: Catalog
  /// The last one that was valid.
  package var configuration: Configuration
  /// The root folder's name.
  package var repositoryName: String
  /// False while the root folder is gone or cannot be read, when the catalog is empty.
  package var hasRoot = true
  /// Added, removed or changed since the previous edition, in order.
  package var changedComponents: [ComponentID]
  /// What was read again or removed, in order; empty for the first edition.
  package var changedFiles: [RepoPath]
  /// Nil unless the checkout's origin is a git host that is recognised.
  package var sourceHost: SourceHost?
  package var appearance = Shared(Appearance())
  /// For each file whose content has changed since the first edition, a number that grows with each save.
  package var edits = ShardedMap<RepoPath, Int>()
  /// Draws a story of the component with this name, from the files as they are now. Nil for a site without sketches.
  package var sketch: (@Sendable (Story, String, Sketch.Options) -> Sketch)?

  package init(
    revision: Int, catalog: Catalog, configuration: Configuration, repositoryName: String,
    changedComponents: [ComponentID] = [], changedFiles: [RepoPath] = []
  ) {
    self.revision = revision
    self.catalog = catalog
    self.configuration = configuration
    self.repositoryName = repositoryName
    self.changedComponents = changedComponents
    self.changedFiles = changedFiles
  }
}

import Catalog
import Configuration
import Containers
import Paths

/// An edition is one published state of a repository: its catalog, its configuration and its look, which is all that
/// the site needs to answer a request.
///
/// The first scan publishes edition 1, and a save that changes a story publishes edition 2. A request reads one edition
/// from start to end, so it never sees half of a save.
package struct Edition: Sendable {
  /// The revision counts from 1, and grows with each edition that one process publishes.
  package var revision: Int
  /// The catalog also holds the diagnostics about the configuration and about folders that cannot be read.
  package var catalog: Catalog
  /// The last configuration that was valid.
  package var configuration: Configuration
  /// The root folder's name.
  package var repositoryName: String
  /// This is false while the root folder is gone or cannot be read. The catalog is then empty.
  package var hasRoot = true
  /// The components that were added, removed or changed since the previous edition, sorted.
  package var changedComponents: [ComponentID]
  /// The files that were read again or removed, sorted. The first edition has none.
  package var changedFiles: [RepoPath]
  /// The host is nil unless the checkout's origin is a git host that is recognised.
  package var sourceHost: SourceHost?
  package var look = Shared(SiteLook())
  /// For each file whose content has changed since the first edition, a number that grows with each save.
  package var edits = ShardedMap<RepoPath, Int>()
  /// Draws from the files of this edition. The function is nil for a site without sketches.
  package var sketch: (@Sendable (Sketch.Source, Sketch.Options) -> Sketch)?
  /// What the design checks found, for the static site. A server runs them only when a reader asks.
  package var designFindings: [Diagnostic]?

  /// The design checks that a site shows. Without sketches, those are the ones that read the source.
  package var designRules: Set<Diagnostic.Rule> {
    Diagnostic.Rule.ofSource.union(sketch == nil ? [] : Diagnostic.Rule.ofDrawings)
  }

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

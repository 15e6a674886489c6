import Catalog
import Configuration
import Extraction

/// Turns the facts of all files into a catalog, and keeps it up to date at the cost of what changed.
///
/// A cold scan is the same code with every file new, so a catalog never depends on the order of changes.
package final class Linker {
  /// How many jobs of each sort have run, for tests and benchmarks.
  package struct Work: Equatable, Sendable {
    package var imagesLinked = 0
    package var filesPlaced = 0
    package var componentsAssembled = 0
    package var filesEvaluated = 0
  }

  private var stages: Stages

  package init(configuration: Configuration) {
    stages = Stages(configuration: configuration)
  }

  package var catalog: Catalog { stages.catalog }

  /// The work of the latest change.
  package var work: Work { stages.work }

  /// - Parameter changes: Nil stands for a file that is gone.
  package func apply(_ changes: [RepoPath: FileFacts?]) { stages.apply(changes) }

  /// The catalog as it would be after these changes, which are then taken back.
  package func catalog(supposing changes: [RepoPath: FileFacts?]) -> Catalog {
    let originals = Dictionary(uniqueKeysWithValues: changes.keys.map { ($0, stages.facts[$0]) })
    apply(changes)
    defer { apply(originals) }
    return catalog
  }

  /// How generated code reaches each story, or why it cannot. This reads their files again.
  package func generated(_ stories: [Story]) -> [StoryID: Result<GeneratedStory, Obstacle>] {
    stages.index.generated(stories)
  }

  /// Any rule may read the configuration, so this links everything again, from the facts already known.
  package func reconfigure(_ configuration: Configuration) {
    let facts = stages.facts
    stages = Stages(configuration: configuration)
    stages.apply(facts)
  }
}

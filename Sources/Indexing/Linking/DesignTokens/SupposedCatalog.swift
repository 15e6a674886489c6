import Catalog
import Paths
import SwiftProgram

/// The catalog of other file contents, but for the design tokens that need the interpreter. Working those out takes
/// nothing more from the linker, so it holds up no save.
package struct SupposedCatalog {
  /// The files whose tokens may differ from those in the catalog, with all that it takes to replace them.
  struct Remainder {
    let paths: [RepoPath]
    let facts: FrozenFacts
  }

  let catalog: Catalog
  let remainder: Remainder?

  package func completed() -> Catalog {
    guard let remainder else { return catalog }
    var catalog = catalog
    for path in remainder.paths {
      DesignTokenJob(source: path, facts: remainder.facts, unless: Cancellation()).write(to: &catalog)
    }
    return catalog
  }
}

/// Everything known about a repository at one moment. It depends on the files alone.
///
/// Copies are cheap and share what did not change.
package struct Catalog: Equatable, Sendable {
  package var components = ShardedMap<ComponentID, Shared<Component>>()
  /// By the file that they are about.
  package var diagnostics = ShardedMap<RepoPath, [Diagnostic]>()
  /// The images that may be served: snapshots, and the pictures that documents show.
  package var images = ShardedMap<RepoPath, ImageInfo>()
  /// The components that go by each name, for the symbol links in doc comments.
  package var symbols = ShardedMap<String, [ComponentID]>()
  /// In the configuration's order.
  package var guides: [Guide] = []

  package init() {}

  package subscript(id: ComponentID) -> Component? { components[id]?.value }

  package subscript(id: StoryID) -> Story? { components[id.component]?.value.stories.first { $0.id == id } }

  /// Sorts on every call.
  package var orderedComponents: [Component] {
    // Positions are sorted, since a component is large to move.
    let all = components.values.map(\.value)
    return all.indices.sorted { all[$0].precedes(all[$1]) }.map { all[$0] }
  }

  /// Sorts on every call.
  package var orderedDiagnostics: [Diagnostic] { diagnostics.values.joined().sorted() }
}

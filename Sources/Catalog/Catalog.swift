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

  package subscript(id: StoryID) -> Story? { self[id.component]?.stories.first { $0.id == id } }

  /// Sorts on every call.
  package var orderedComponents: [Component] {
    components.values.sorted { $0.value.precedes($1.value) }.map(\.value)
  }

  /// Sorts on every call.
  package var orderedDiagnostics: [Diagnostic] { diagnostics.values.joined().sorted() }
}

/// A large immutable value that is copied and hashed in constant time.
package final class Shared<Value: Hashable & Sendable>: Hashable, Sendable {
  package let value: Value
  /// The value's hash. It differs from one process to the next, so it keys caches and never reaches output.
  package let digest: Int

  package init(_ value: Value) {
    self.value = value
    digest = value.hashValue
  }

  package static func == (left: Shared, right: Shared) -> Bool {
    left === right || left.digest == right.digest && left.value == right.value
  }

  package func hash(into hasher: inout Hasher) { hasher.combine(digest) }
}

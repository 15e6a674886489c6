import Containers
import Paths

/// Everything known about a repository at one moment. It depends on the files alone.
///
/// Copies are cheap and share what did not change.
package struct Catalog: Equatable, Sendable {
  package var components = ShardedMap<ComponentID, Shared<Component>>()
  /// By the file that they are about.
  package var diagnostics = ShardedMap<RepoPath, [Diagnostic]>()
  /// The images that may be served: snapshots, assets, and the pictures that documents show.
  package var images = ShardedMap<RepoPath, ImageInfo>()
  /// The components that go by each name, for the symbol links in doc comments.
  package var symbols = ShardedMap<String, [ComponentID]>()
  /// By the file that declares them, in its order.
  package var tokens = ShardedMap<RepoPath, [DesignToken]>()
  /// Where each file names a token.
  package var tokenMentions = ShardedMap<RepoPath, [Mention]>()
  /// In the configuration's order.
  package var guides: [Guide] = []
  package var contracts = ContractList()
  package var payloads = ShardedMap<RepoPath, Shared<Payload>>()
  /// By their contract's id, and then by `screenName`.
  package var payloadFiles: [String: [String: RepoPath]] = [:]

  package init() {}

  package subscript(id: ComponentID) -> Component? { components[id]?.value }

  package subscript(id: StoryID) -> Story? { components[id.component]?.value.stories.first { $0.id == id } }

  /// Sorts on every call.
  package var orderedComponents: [Component] {
    // Positions are sorted, since a component is large to move.
    let all = components.values.map(\.value)
    return all.indices.sorted { all[$0].precedes(all[$1]) }.map { all[$0] }
  }

  package func contract(_ id: String) -> Contract? { contracts[id: id] }

  package subscript(key: DesignToken.Key) -> DesignToken? { tokens[key.file]?.first { $0.name == key.name } }

  /// Those in code by file and line, and then the assets by name. Sorts on every call.
  package var orderedTokens: [DesignToken] {
    let all = tokens.sorted { $0.key < $1.key }.flatMap(\.value)
    let assets = all.filter(\.isAsset).sorted {
      $0.name == $1.name ? $0.file < $1.file : $0.name.naturallyPrecedes($1.name)
    }
    return all.filter { !$0.isAsset } + assets
  }

  /// Sorts on every call.
  package var orderedDiagnostics: [Diagnostic] { diagnostics.values.joined().sorted() }
}

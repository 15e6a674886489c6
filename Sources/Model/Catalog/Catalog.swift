import Containers
import Paths

/// Everything that is known about a repository at one moment: its components with their stories, its design tokens, its
/// contracts and its problems. It depends on the files alone, so the same files always give the same catalog.
///
/// To learn the product's words, read `Component`, `Story`, `Snapshot` and `Variant`, in that order.
///
/// Copies are cheap and share what did not change.
package struct Catalog: Equatable, Sendable {
  package var components = ShardedMap<ComponentID, Shared<Component>>()
  /// The problems, by the file that they are about.
  package var diagnostics = ShardedMap<RepoPath, [Diagnostic]>()
  /// The images that may be served: snapshots, assets, and the pictures that documents show.
  package var images = ShardedMap<RepoPath, ImageInfo>()
  /// The components that go by each name, for the symbol links in doc comments.
  package var symbols = ShardedMap<String, [ComponentID]>()
  /// The design tokens, by the file that declares them and in that file's order.
  package var designTokens = ShardedMap<RepoPath, [DesignToken]>()
  /// The places where each file may name a design token.
  package var designTokenMentions = ShardedMap<RepoPath, MentionList>()
  /// The guides, in the configuration's order.
  package var guides: [Guide] = []
  package var contracts = ContractList()
  /// The JSON files that are payloads of a server-driven contract.
  package var payloads = ShardedMap<RepoPath, Shared<Payload>>()
  /// The payloads' paths, by their contract's id and then by the path's `screenName`.
  package var payloadFiles: [String: [String: RepoPath]] = [:]

  package init() {}

  package subscript(id: ComponentID) -> Component? { components[id]?.value }

  package subscript(id: StoryID) -> Story? { components[id.component]?.value.stories.first { $0.id == id } }

  /// The components in the order of `Component.precedes`. Every call sorts them again.
  package var orderedComponents: [Component] {
    // Positions are sorted, since a component is large to move.
    let all = components.values.map(\.value)
    return all.indices.sorted { all[$0].precedes(all[$1]) }.map { all[$0] }
  }

  package func contract(_ id: String) -> Contract? { contracts[id: id] }

  package subscript(key: DesignToken.Key) -> DesignToken? { designTokens[key.file]?.first { $0.name == key.name } }

  /// The design tokens in code by file and line, and then the assets by name. Every call sorts them again.
  package var orderedDesignTokens: [DesignToken] {
    // A token is large, so they are sorted a file at a time. An asset's file holds just one.
    var sources: [[DesignToken]] = []
    var assets: [[DesignToken]] = []
    for tokens in designTokens.values where !tokens.isEmpty {
      if tokens[0].isAsset { assets.append(tokens) } else { sources.append(tokens) }
    }
    sources.sort { $0[0].file < $1[0].file }
    assets.sort { $0[0].name == $1[0].name ? $0[0].file < $1[0].file : $0[0].name.naturallyPrecedes($1[0].name) }
    var all: [DesignToken] = []
    all.reserveCapacity(designTokens.values.reduce(0) { $0 + $1.count })
    for tokens in sources + assets { all += tokens }
    return all
  }

  /// The problems by file and line. Every call sorts them again.
  package var orderedDiagnostics: [Diagnostic] { diagnostics.values.joined().sorted() }
}

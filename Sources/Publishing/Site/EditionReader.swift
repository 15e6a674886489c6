import Catalog
import Configuration
import Containers
import Edition
import Paths

/// One part of an edition that a resource was made from. A cached resource is stale once any of these differs.
enum Dependency: Hashable {
  case title, sourceHost, guides, runURL, look, contracts, hasSketches
  case component(ComponentID)
  case diagnostics(RepoPath)
  case image(RepoPath)
  case symbol(String)
  /// The whole edition, which differs after every save that is published.
  case everything

  /// Hashes this part of an edition. The hash differs from one process to the next, so it never reaches output.
  func digest(in edition: Edition) -> Int {
    switch self {
    case .title: edition.title.hashValue
    case .sourceHost: [edition.configuration.sourceURL.hashValue, edition.sourceHost.hashValue].hashValue
    case .runURL: edition.configuration.runURL.hashValue
    case .look: edition.look.digest
    case .contracts: edition.catalog.contracts.hashValue
    case .hasSketches: (edition.sketch != nil).hashValue
    case .guides: edition.catalog.guides.hashValue
    case .component(let id): edition.catalog.components[id].hashValue
    case .diagnostics(let file): edition.catalog.diagnostics[file].hashValue
    case .image(let path): edition.catalog.images[path].hashValue
    case .symbol(let name): edition.catalog.symbols[name].hashValue
    case .everything: edition.revision
    }
  }
}

/// A page's only way to an edition. It notes each look-up, misses included, so the cache knows when the page is stale.
final class EditionReader {
  /// What has been read so far, each with its hash at the time.
  private(set) var digests: [Dependency: Int] = [:]
  /// Whether a server is behind the site. It is false for the static site.
  let isLive: Bool
  /// Whether a live site has readers on other machines.
  let isShared: Bool
  private let edition: Edition
  private let listings: Listings

  init(_ edition: Edition, isLive: Bool, isShared: Bool, listings: Listings) {
    self.isLive = isLive
    self.isShared = isShared
    self.edition = edition
    self.listings = listings
  }

  var title: String { noting(.title).title }
  var guides: [Guide] { noting(.guides).catalog.guides }
  var contracts: ContractList { noting(.contracts).catalog.contracts }
  var look: Shared<SiteLook> { noting(.look).look }
  var hasSketches: Bool { noting(.hasSketches).sketch != nil }
  /// The whole edition. A page that reads this is rendered again after every save, so prefer a narrower look-up.
  var everything: Edition { noting(.everything) }

  var sourceHost: SourceHost? {
    noting(.sourceHost).configuration.sourceURL.flatMap(SourceHost.init(pattern:)) ?? edition.sourceHost
  }

  var listing: Listing { listings.components(of: everything) }
  var designTokens: DesignTokenListing { listings.designTokens(of: everything) }

  func component(_ id: ComponentID) -> Component? { noting(.component(id)).catalog[id] }
  /// The component that the site shows for an id, which for a class and its own xib is the two as one.
  func shownComponent(_ id: ComponentID) -> Component? { component(id)?.asShown(lookUp: component) }
  func story(_ id: StoryID) -> Story? { noting(.component(id.component)).catalog[id] }
  func diagnostics(of file: RepoPath) -> [Diagnostic] { noting(.diagnostics(file)).catalog.diagnostics[file] ?? [] }
  func image(at path: RepoPath) -> ImageInfo? { noting(.image(path)).catalog.images[path] }
  func components(named name: String) -> [ComponentID] { noting(.symbol(name)).catalog.symbols[name] ?? [] }

  /// The address at which the team's own app runs a story. It is nil unless the configuration gives a pattern, and for
  /// scenes and images with no source.
  func runURL(for story: Story) -> String? {
    guard let pattern = noting(.runURL).configuration.runURL, story.kind != .orphan, story.kind != .scene else {
      return nil
    }
    let values = ["id": story.id.string, "component": component(story.id.component)?.name ?? "", "story": story.name]
    // An encoded value holds no brace, so the order of the replacements does not matter.
    return values.reduce(pattern) { url, value in
      url.replacing("{\(value.key)}", with: value.value.percentEncodedPath.replacing("/", with: "%2F"))
    }
  }

  private func noting(_ ingredient: Dependency) -> Edition {
    if digests[ingredient] == nil { digests[ingredient] = ingredient.digest(in: edition) }
    return edition
  }
}

extension PageContext {
  var isLive: Bool { reader.isLive }
}

extension Edition {
  package var title: String { configuration.title ?? repositoryName }
}

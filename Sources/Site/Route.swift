import Catalog
import Edition
import PlainText

/// Everything that the site can be asked for.
package enum Route: Hashable, Sendable {
  case index
  /// By the slugs of the group and of those above it.
  case group([String])
  case component(ComponentID)
  case guide(String)
  case coverage, unclaimed, problems
  case search(String)
  /// Fragments that pages fetch, so that a new component or problem does not change every page.
  case sidebar, alerts
  /// `depth` counts the folders between the site's root and the address, which relative links must climb.
  case notFound(depth: Int, guess: String)
  case asset(version: String, name: String)
  case catalogAPI
  case searchAPI(String, limit: Int)

  /// The page, fragment or asset at a decoded path from the site's root, such as `components/card/`.
  package init?(path: String, query: String = "") {
    let parts = path.composed.pieces(separatedBy: "/")
    let isFolder = path.isEmpty || path.ends(with: "/")
    // An empty part would put the relative links one folder out.
    guard parts.count == path.utf8.count(where: { $0 == UInt8(ascii: "/") }) + (isFolder ? 0 : 1) else { return nil }
    switch (parts.first, parts.count, isFolder) {
    case (nil, _, _): self = .index
    case ("groups", 2..., true): self = .group(Array(parts.dropFirst()))
    case ("components", 2, true): self = .component(ComponentID(parts[1]))
    case ("guides", 2, true): self = .guide(parts[1])
    case ("coverage", 1, true): self = .coverage
    case ("unclaimed", 1, true): self = .unclaimed
    case ("problems", 1, true): self = .problems
    case ("search", 1, true): self = .search(query)
    case ("sidebar.html", 1, false): self = .sidebar
    case ("alerts.html", 1, false): self = .alerts
    case ("assets", 3..., false): self = .asset(version: parts[1], name: parts[2...].joined(separator: "/"))
    default: return nil
    }
  }

  /// The page that says that nothing is at this path.
  package static func notFound(at path: String) -> Route {
    .notFound(depth: path.utf8.count { $0 == UInt8(ascii: "/") }, guess: path.pieces(separatedBy: "/").last ?? "")
  }

  /// Encoded, relative to the site's root, and without a query.
  package var url: String { path.percentEncodedPath }

  /// The relative address of the site's root from this route.
  var root: String {
    let depth = if case .notFound(let depth, _) = self { depth } else { path.utf8.count { $0 == UInt8(ascii: "/") } }
    return depth == 0 ? "./" : String(repeating: "../", count: depth)
  }

  /// Whether the reader's own words are part of it, which makes it not worth keeping.
  var isOneOff: Bool {
    switch self {
    case .search, .searchAPI, .notFound: true
    default: false
    }
  }

  private var path: String {
    switch self {
    case .index: ""
    case .group(let slugs): "groups/\(slugs.joined(separator: "/"))/"
    case .component(let id): "components/\(id.string)/"
    case .guide(let id): "guides/\(id)/"
    case .coverage: "coverage/"
    case .unclaimed: "unclaimed/"
    case .problems: "problems/"
    case .search: "search/"
    case .sidebar: "sidebar.html"
    case .alerts: "alerts.html"
    case .notFound: "404.html"
    case .asset(let version, let name): "assets/\(version)/\(name)"
    case .catalogAPI: "api/v1/catalog"
    case .searchAPI: "api/v1/search"
    }
  }
}

extension ComponentID {
  var url: String { Route.component(self).url }
}

extension StoryID {
  var url: String { component.url + "#" + anchor.percentEncodedPath }
}

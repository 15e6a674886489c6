import Catalog
import Edition
import PlainText

/// The pages that every repository has, and the fragments that they fetch.
package enum PageRoute: Hashable, Sendable, SiteAddress {
  case index
  /// Pages count from 1.
  case gallery(page: Int = 1)
  /// A group is named by its slug, after those of the groups above it. Its later pages are at `_2/` and so on, which
  /// no slug can spell.
  case group([String], page: Int = 1)
  case component(ComponentID)
  case guide(String)
  /// One story with nothing around it, for embedding. Without an id, the page's script finds the story.
  case frame(StoryID?)
  case coverage, unclaimed, problems
  case search(String)
  /// Pages fetch these fragments, so that a new component or problem does not change every page.
  case sidebar, alerts, tree
  /// `depth` counts the folders between the site's root and the wrong address, and `guess` is that address's last part.
  case notFound(depth: Int, guess: String)

  /// The first part of each route's path.
  enum RootName: String, CaseIterable {
    case gallery, groups, components, guides, coverage, unclaimed, problems, search
    case frame = "iframe.html"
    case sidebar = "sidebar.html"
    case alerts = "alerts.html"
    case tree = "tree.json"
    case notFound = "404.html"
  }

  /// The numbers that a path may give a page. The first page has none, and the upper bound keeps arithmetic on a
  /// number from overflowing.
  private static let laterPages = 2...1_000_000

  init?(_ path: SitePath, query: [String: String]) {
    guard let first = path.parts.first else {
      self = .index
      return
    }
    guard let name = RootName(rawValue: first) else { return nil }
    let rest = path.parts.dropFirst()
    switch (name, rest.count, path.isFolder) {
    case (.gallery, 0, true): self = .gallery()
    case (.gallery, 1, true):
      guard let page = rest.first.flatMap(Self.laterPage) else { return nil }
      self = .gallery(page: page)
    case (.groups, 1..., true):
      let page = rest.last?.removingPrefix("_").flatMap(Self.laterPage)
      let slugs = page == nil ? rest : rest.dropLast()
      guard !slugs.isEmpty else { return nil }
      self = .group(Array(slugs), page: page ?? 1)
    case (.components, 1, true): self = .component(ComponentID(path.parts[1]))
    case (.guides, 1, true): self = .guide(path.parts[1])
    case (.coverage, 0, true): self = .coverage
    case (.unclaimed, 0, true): self = .unclaimed
    case (.problems, 0, true): self = .problems
    case (.search, 0, true): self = .search(query["q"] ?? "")
    case (.frame, 0, false): self = .frame(query["id"].flatMap { StoryID($0.composed) })
    case (.sidebar, 0, false): self = .sidebar
    case (.alerts, 0, false): self = .alerts
    case (.tree, 0, false): self = .tree
    default: return nil
    }
  }

  /// Reads a page's number. Each number has one spelling, so `02` and `+2` are refused.
  private static func laterPage(_ text: String) -> Int? {
    guard let number = Int(text), laterPages.contains(number), String(number) == text else { return nil }
    return number
  }

  /// The page that says that nothing is at this path.
  package static func notFound(at path: String) -> PageRoute {
    .notFound(depth: SitePath.depth(of: path), guess: path.pieces(separatedBy: "/").last ?? "")
  }

  package var path: String {
    switch self {
    case .index: ""
    case .gallery(let page): page == 1 ? "gallery/" : "gallery/\(page)/"
    case .group(let slugs, let page): "groups/\(slugs.joined(separator: "/"))/" + (page == 1 ? "" : "_\(page)/")
    case .component(let id): "components/\(id.string)/"
    case .guide(let id): "guides/\(id)/"
    case .coverage: "coverage/"
    case .unclaimed: "unclaimed/"
    case .problems: "problems/"
    case .search: "search/"
    case .frame: RootName.frame.rawValue
    case .sidebar: RootName.sidebar.rawValue
    case .alerts: RootName.alerts.rawValue
    case .tree: RootName.tree.rawValue
    case .notFound: RootName.notFound.rawValue
    }
  }

  package var root: String {
    if case .notFound(let depth, _) = self { SitePath.root(fromDepth: depth) } else { SitePath.root(from: path) }
  }

  var isOneOff: Bool {
    switch self {
    case .search, .frame, .notFound: true
    default: false
    }
  }

  var isAboutOneComponent: Bool { if case .component = self { true } else { false } }

  /// The following page of the gallery or of a group, whether or not it exists. Other routes have none.
  var nextPage: PageRoute? {
    switch self {
    case .gallery(let page): .gallery(page: page + 1)
    case .group(let slugs, let page): .group(slugs, page: page + 1)
    default: nil
    }
  }

  /// The pages that a static site holds. Of the gallery and of each group, only the first page is listed.
  static func staticRoutes(in catalog: Catalog) -> [PageRoute] {
    let components = catalog.components.values.map(\.value)
    let trails = Set(components.flatMap { component in component.group.indices.map { component.group[...$0] } })
    var routes: [PageRoute] = [.gallery()]
    routes += Set(trails.map(Group.route(of:)))
    routes += [.index, .coverage, .unclaimed, .problems, .search(""), .frame(nil), .sidebar, .alerts, .tree]
    routes += catalog.guides.map { .guide($0.id) }
    routes += components.map { .component($0.id) }
    return routes
  }
}

extension ComponentID {
  var url: String { PageRoute.component(self).url }
}

extension StoryID {
  var url: String { component.url + "#" + anchor.percentEncodedPath }
}

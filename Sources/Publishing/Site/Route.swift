import Catalog
import Edition
import Paths
import PlainText

/// Everything that the site can be asked for.
package enum Route: Hashable, Sendable {
  case index
  /// Pages count from 1.
  case gallery(page: Int = 1)
  /// By the slugs of the group and of those above it. Later pages are at `_2/` and so on, which no slug can spell.
  case group([String], page: Int = 1)
  case component(ComponentID)
  case guide(String)
  /// One story with nothing around it, for embedding. Without an id, the page's script finds the story.
  case frame(StoryID?)
  case wireframe(WireframeFile)
  case sketch(SketchAddress)
  case coverage, unclaimed, problems
  case tokens(DesignTokenSection)
  case tokenExport(DesignTokenExport.Appearance)
  case fontSheet
  case contract(String, ContractRoute)
  case font(String)
  /// These need git, and so are not in the static site.
  case changes, history
  case search(String)
  /// Fragments that pages fetch, so that a new component or problem does not change every page.
  case sidebar, alerts, tree
  /// `depth` counts the folders between the site's root and the address, which relative links must climb.
  case notFound(depth: Int, guess: String)
  case asset(version: String, name: String)
  case catalogAPI, tokensAPI, contractsAPI
  case searchAPI(String, limit: Int)
  case listAPI(ListQuery)
  case componentAPI(ComponentID)
  case storyAPI(StoryID)
  case storybookIndex
  /// Markdown, for readers that take text.
  case textIndex
  case componentText(ComponentID)
  case guideText(String)

  /// The page, fragment or asset at a decoded path from the site's root, such as `components/card/`.
  package init?(path: String, query: [String: String] = [:]) {
    // Static hosts give a folder's page under both addresses, so the live site does too.
    let path = RepoPath(path).name == "index.html" ? path.removingSuffix("index.html") ?? path : path
    let parts = path.composed.pieces(separatedBy: "/")
    let isFolder = path.isEmpty || path.ends(with: "/")
    // An empty part would put the relative links one folder out.
    guard parts.count == path.utf8.count(where: { $0 == UInt8(ascii: "/") }) + (isFolder ? 0 : 1) else { return nil }
    switch (parts.first, parts.count, isFolder) {
    case (nil, _, _): self = .index
    case ("gallery", 1, true): self = .gallery()
    case ("gallery", 2, true):
      guard let page = Self.laterPage(parts[1]) else { return nil }
      self = .gallery(page: page)
    case ("groups", 2..., true):
      let page = parts.last?.removingPrefix("_").flatMap(Self.laterPage)
      guard page == nil || parts.count > 2 else { return nil }
      self = .group(Array(parts.dropFirst().dropLast(page == nil ? 0 : 1)), page: page ?? 1)
    case ("iframe.html", 1, false): self = .frame(query["id"].flatMap { StoryID($0.composed) })
    case ("tree.json", 1, false): self = .tree
    case ("components", 2, true): self = .component(ComponentID(parts[1]))
    case ("guides", 2, true): self = .guide(parts[1])
    case ("components", 3, false) where parts[2] == "index.md": self = .componentText(ComponentID(parts[1]))
    case ("guides", 3, false) where parts[2] == "index.md": self = .guideText(parts[1])
    case (WireframeFile.folder, 4, false):
      guard let file = WireframeFile(component: parts[1], anchor: parts[2], name: parts[3]) else { return nil }
      self = .wireframe(file)
    case (SketchAddress.folder, 3...4, true):
      guard let address = SketchAddress(folders: Array(parts[1...]), query: query) else { return nil }
      self = .sketch(address)
    case ("tokens", 1...2, true):
      guard let section = DesignTokenSection(rawValue: parts.dropFirst().first ?? "") else { return nil }
      self = .tokens(section)
    case ("tokens", 2, false):
      guard let appearance = DesignTokenExport.Appearance.allCases.first(where: { $0.fileName == parts[1] }) else {
        return nil
      }
      self = .tokenExport(appearance)
    case ("tokens", 3, false) where parts[1] == "fonts": self = parts[2] == "all.css" ? .fontSheet : .font(parts[2])
    case ("contracts", 2..., true):
      guard let route = ContractRoute(folders: parts[2...]) else { return nil }
      self = .contract(parts[1], route)
    case ("llms.txt", 1, false): self = .textIndex
    case ("index.json", 1, false): self = .storybookIndex
    case ("coverage", 1, true): self = .coverage
    case ("unclaimed", 1, true): self = .unclaimed
    case ("problems", 1, true): self = .problems
    case ("changes", 1, true): self = .changes
    case ("history", 1, true): self = .history
    case ("search", 1, true): self = .search(query["q"] ?? "")
    case ("sidebar.html", 1, false): self = .sidebar
    case ("alerts.html", 1, false): self = .alerts
    case ("assets", 3..., false): self = .asset(version: parts[1], name: parts[2...].joined(separator: "/"))
    default: return nil
    }
  }

  /// Each page has one spelling, and the first has no number. The bound keeps arithmetic on it from overflowing.
  private static func laterPage(_ text: String) -> Int? {
    Int(text).flatMap { (2...1_000_000).contains($0) && String($0) == text ? $0 : nil }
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
  package var isOneOff: Bool {
    switch self {
    case .search, .searchAPI, .listAPI, .frame, .notFound: true
    case .sketch(let address): !address.options.inputs.isEmpty
    default: false
    }
  }

  package var isAboutOneComponent: Bool {
    switch self {
    case .component, .componentAPI, .storyAPI, .componentText, .wireframe, .sketch: true
    default: false
    }
  }

  /// Not encoded, relative to the site's root.
  package var path: String {
    switch self {
    case .index: ""
    case .gallery(let page): page == 1 ? "gallery/" : "gallery/\(page)/"
    case .group(let slugs, let page): "groups/\(slugs.joined(separator: "/"))/" + (page == 1 ? "" : "_\(page)/")
    case .frame: "iframe.html"
    case .wireframe(let file): file.path
    case .sketch(let address): address.path
    case .tree: "tree.json"
    case .component(let id): "components/\(id.string)/"
    case .guide(let id): "guides/\(id)/"
    case .coverage: "coverage/"
    case .unclaimed: "unclaimed/"
    case .problems: "problems/"
    case .tokens(let section): section.path
    case .tokenExport(let appearance): "tokens/" + appearance.fileName
    case .fontSheet: "tokens/fonts/all.css"
    case .font(let name): "tokens/fonts/" + name
    case .tokensAPI: "api/v1/tokens"
    case .contract(let id, let route): route.path(in: id)
    case .contractsAPI: "api/v1/contracts.json"
    case .changes: "changes/"
    case .history: "history/"
    case .search: "search/"
    case .sidebar: "sidebar.html"
    case .alerts: "alerts.html"
    case .notFound: "404.html"
    case .asset(let version, let name): "assets/\(version)/\(name)"
    case .catalogAPI: "api/v1/catalog"
    case .searchAPI: "api/v1/search"
    case .listAPI(let query): "api/v1/\(query.list.rawValue)"
    case .componentAPI(let id): "api/v1/components/\(id)"
    case .storyAPI(let id): "api/v1/stories/\(id)"
    case .storybookIndex: "index.json"
    case .textIndex: "llms.txt"
    case .componentText(let id): Route.component(id).path + "index.md"
    case .guideText(let id): Route.guide(id).path + "index.md"
    }
  }
}

extension ComponentID {
  var url: String { Route.component(self).url }
}

extension StoryID {
  var url: String { component.url + "#" + anchor.percentEncodedPath }
}

import Catalog

/// The site as Markdown, for readers that take text, such as coding assistants.
package enum TextRoute: Hashable, Sendable, SiteAddress {
  case index
  case component(ComponentID)
  case guide(String)

  static let indexFile = "llms.txt"
  /// A page's Markdown lies in that page's folder, under this name.
  static let pageFile = "index.md"

  init?(_ path: SitePath) {
    if path.isFile(Self.indexFile) {
      self = .index
      return
    }
    guard path.parts.count == 3, !path.isFolder, path.parts.last == Self.pageFile else { return nil }
    let id = path.parts[1]
    switch path.parts.first.flatMap(PageRoute.RootName.init) {
    case .components: self = .component(ComponentID(id))
    case .guides: self = .guide(id)
    default: return nil
    }
  }

  package var path: String {
    switch self {
    case .index: Self.indexFile
    case .component(let id): PageRoute.component(id).path + Self.pageFile
    case .guide(let id): PageRoute.guide(id).path + Self.pageFile
    }
  }

  var isAboutOneComponent: Bool { if case .component = self { true } else { false } }

  static func staticRoutes(in catalog: Catalog) -> [TextRoute] {
    var routes: [TextRoute] = [.index]
    routes += catalog.guides.map { .guide($0.id) }
    routes += catalog.components.values.map { .component($0.value.id) }
    return routes
  }
}

extension Site {
  func render(_ route: TextRoute, _ context: PageContext) -> Resource? {
    let reader = context.reader
    let theme = context.theme
    return switch route {
    case .index: Resource(text: theme.render("text/llms", textIndexModel(reader)), subtype: "plain")
    case .component(let id):
      textModel(of: id, reader).map { Resource(text: theme.render("text/component", $0), subtype: "markdown") }
    case .guide(let id):
      textModel(ofGuide: id, reader).map { Resource(text: theme.render("text/guide", $0), subtype: "markdown") }
    }
  }
}

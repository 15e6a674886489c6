import Catalog
import JSON
import PlainText

/// The JSON that describes components, stories and problems. Design tokens and contracts have their own routes.
package enum APIRoute: Hashable, Sendable, SiteAddress {
  case catalog
  case search(String, limit: Int)
  case list(ListQuery)
  case component(ComponentID)
  case story(StoryID)
  /// Storybook's list of stories. It lies at the site's root, where Storybook's tools look for it.
  case storybookIndex

  private static let folder = "api"
  private static let storybookIndexFile = "index.json"
  /// Twenty results fill a list of suggestions.
  private static let defaultSearchLimit = 20

  /// Every endpoint's path starts with this.
  package static let prefix = folder + "/v1/"
  static let rootNames = [folder, storybookIndexFile]
  static let staticRoutes: [APIRoute] = [.catalog, .storybookIndex]

  init?(_ path: SitePath) {
    guard path.isFile(Self.storybookIndexFile) else { return nil }
    self = .storybookIndex
  }

  init?(endpoint: String, parameters: [String: String]) throws(ListQuery.Invalid) {
    if endpoint == "catalog" || endpoint == "catalog.json" {
      self = .catalog
    } else if endpoint == "search" {
      guard let words = parameters["q"] else { throw .init(message: "q is missing. Search as in search?q=button.") }
      let limit = try ListQuery.number("limit", in: ListQuery.limits, from: parameters)
      self = .search(words, limit: limit ?? Self.defaultSearchLimit)
    } else if let list = ListQuery.List(rawValue: endpoint) {
      self = .list(try ListQuery(list, parameters: parameters))
    } else if let id = endpoint.removingPrefix("components/") {
      self = .component(ComponentID(id))
    } else if let id = endpoint.removingPrefix("stories/") {
      // A malformed id becomes one that no story has, so that both get the same answer.
      self = .story(StoryID(id) ?? StoryID(component: ComponentID(id), anchor: ""))
    } else {
      return nil
    }
  }

  package var path: String {
    switch self {
    case .catalog: Self.prefix + "catalog"
    case .search: Self.prefix + "search"
    case .list(let query): Self.prefix + query.list.rawValue
    case .component(let id): Self.prefix + "components/\(id)"
    case .story(let id): Self.prefix + "stories/\(id)"
    case .storybookIndex: Self.storybookIndexFile
    }
  }

  var isOneOff: Bool {
    switch self {
    case .search, .list: true
    case .catalog, .component, .story, .storybookIndex: false
    }
  }

  var isAboutOneComponent: Bool {
    switch self {
    case .component, .story: true
    case .catalog, .search, .list, .storybookIndex: false
    }
  }
}

extension Site {
  func render(_ route: APIRoute, _ context: PageContext) -> Resource? {
    let reader = context.reader
    let json: JSON?
    switch route {
    case .catalog: return Resource(json: catalogJSON(reader.everything))
    case .search(let query, let limit): json = ["results": searchResults(query, limit: limit, index, reader)] as JSON
    case .list(let query): json = listJSON(query, reader)
    case .component(let id): json = reader.component(id).map(componentJSON)
    case .story(let id): json = reader.story(id).map { detailedStoryJSON($0, reader) }
    case .storybookIndex: json = storybookIndexJSON(reader)
    }
    return json.map { Resource(json: $0.bytes) }
  }
}

/// A story that is asked for by itself. It also has a scene's views and the address of a sketch.
private func detailedStoryJSON(_ story: Story, _ reader: EditionReader) -> JSON {
  let views: JSON = story.scene.map { ["views": viewsJSON($0.value)] } ?? [:]
  let sketch: JSON = reader.component(story.id.component)?.sketchURL(of: story).map { ["sketchUrl": $0] } ?? [:]
  return loneStoryJSON(story).merging(views).merging(sketch)
}

import Catalog
import JSON

/// One page of components, stories or diagnostics, in the catalog's order.
func listJSON(_ query: ListQuery, _ reader: EditionReader) -> JSON {
  func page<Item>(of items: [Item], _ json: (Item) -> JSON) -> JSON {
    let shown = items.dropFirst(query.offset).prefix(query.limit)
    return [
      query.list.rawValue: shown.map(json), "total": items.count, "limit": query.limit, "offset": query.offset,
      "next": shown.endIndex < items.count ? query.nextURL : nil,
    ]
  }
  return switch query.list {
  case .components: page(of: reader.listing.all.filter(query.admits), componentJSON)
  case .stories: page(of: reader.listing.all.flatMap { $0.stories.filter(query.admits) }, loneStoryJSON)
  case .diagnostics: page(of: reader.everything.catalog.orderedDiagnostics.filter(query.admits), diagnosticJSON)
  }
}

/// A story that is given without its component, and so names it.
func loneStoryJSON(_ story: Story) -> JSON { storyJSON(story).merging(["component": story.id.component.string]) }

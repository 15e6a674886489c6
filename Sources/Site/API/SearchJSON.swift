import Catalog
import Edition
import JSON
import Search

/// The best hits, as `/api/v1/search` gives them and as the search page lists them.
func searchResults(_ query: String, limit: Int, _ index: SearchIndex, _ reader: EditionReader) -> [JSON] {
  let catalog = reader.everything.catalog
  func result(
    _ hit: Hit, type: String, id: String, url: String, in owner: ComponentID?, trail: [String], cover: Snapshot?
  ) -> JSON {
    [
      "type": type, "id": id, "name": hit.name, "component": owner?.string, "url": url,
      "context": trail.joined(separator: " › "),
      "image": cover.map { ImageFile(path: $0.path, info: $0.image).versionedURL },
    ]
  }
  return index.search(query, limit: limit, in: catalog).map { hit in
    switch hit.target {
    case .component(let id):
      let component = catalog[id]
      return result(
        hit, type: "component", id: id.string, url: id.url, in: id, trail: component?.group ?? [],
        cover: component?.cover)
    case .story(let id):
      let trail = catalog[id.component].map { [$0.name] } ?? []
      return result(
        hit, type: "story", id: id.string, url: id.url, in: id.component, trail: trail, cover: catalog[id]?.cover)
    case .guide(let id):
      return result(hit, type: "guide", id: id, url: Route.guide(id).url, in: nil, trail: [], cover: nil)
    }
  }
}

import Catalog
import Edition
import JSON
import Search

/// The best hits, as `/api/v1/search` gives them and as the search page lists them.
func searchResults(_ query: String, limit: Int, _ index: SearchIndex, _ reader: EditionReader) -> [JSON] {
  let catalog = reader.everything.catalog
  return index.search(query, limit: limit, in: catalog).map { searchResult($0, in: catalog) }
}

func searchResult(_ hit: Hit, in catalog: Catalog) -> JSON {
  func result(
    type: String, id: String, url: String, in owner: Component?, trail: [String], shown: Story?, summary: String?
  ) -> JSON {
    let cover = shown?.cover
    let thumbnail = cover.flatMap { Thumbnail($0) }
    let wireframe = shown.flatMap { story in story.scene.map { thumbnailModel($0.value, of: story.id) } }
    return [
      "type": type, "id": id, "name": hit.name, "component": owner?.id.string, "url": url,
      "context": trail.joined(separator: " › "), "group": owner?.group ?? [], "summary": summary,
      "image": cover.map { ImageFile($0).versionedURL },
      "thumbnail": thumbnail.map { ["url": $0.url, "width": $0.width, "height": $0.height] as JSON } ?? wireframe,
    ]
  }
  switch hit.target {
  case .component(let id):
    let component = catalog.shownComponent(id)
    return result(
      type: "component", id: id.string, url: id.url, in: component, trail: component?.group ?? [],
      shown: component?.thumbnailedStory, summary: component?.summary)
  case .story(let id):
    let pageName = catalog.shownComponent(id.component)?.name
    return result(
      type: "story", id: id.string, url: id.url, in: catalog[id.component], trail: pageName.map { [$0] } ?? [],
      shown: catalog[id], summary: nil)
  case .guide(let id):
    return result(type: "guide", id: id, url: PageRoute.guide(id).url, in: nil, trail: [], shown: nil, summary: nil)
  case .contractType(let anchor, let id):
    let contract = catalog.contract(id)
    let entry = contract?.entry(at: anchor)
    return result(
      type: "contract", id: "\(id)--\(anchor)", url: entry.flatMap { contract?.url(of: $0) } ?? "", in: nil,
      trail: ["Server-driven UI"],
      shown: entry?.pages.compactMap { catalog[$0] }.flatMap(\.stories).first { $0.cover != nil },
      summary: entry?.model)
  case .payload(let file):
    let url = catalog.payloads[file].map { Route.contract($0.value.contract, .screen(file.screenName)).url }
    return result(
      type: "screen", id: file.screenName, url: url ?? "", in: nil, trail: [file.parent.string], shown: nil,
      summary: nil)
  case .designToken(let key):
    let token = catalog[key]
    return result(
      type: "token", id: token?.id ?? "", url: token?.url ?? "", in: nil, trail: [token?.section.title ?? ""],
      shown: nil, summary: token?.summary
    )
    .merging(["swatch": token?.swatch])
  }
}

extension DesignToken {
  /// The colour that a search result shows beside the name.
  fileprivate var swatch: String? { if case .colour(let colour, _, _) = value { colour.light.hex } else { nil } }
}

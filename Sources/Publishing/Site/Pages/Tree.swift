import Catalog
import Edition
import Hashing
import JSON
import PlainText

/// What `tree.json` holds: all that scripts need for the sidebar, its filters and the keys that step through it.
func treeModel(_ reader: EditionReader) -> JSON {
  func branch(_ group: Group) -> JSON {
    [
      "name": group.name, "url": group.url, "groups": group.subgroups.map(branch),
      "components": group.components.map(leaf),
    ]
  }
  return ["places": placeLinks(reader), "guides": guideLinks(reader), "shelf": branch(reader.listing.shelf)]
}

private func leaf(_ component: Component) -> JSON {
  let tags = component.tags + [component.status].compactMap(\.self) + component.stories.flatMap(\.tags)
  return [
    "id": component.id.string, "name": component.name, "kind": component.kind.title,
    "tags": Set(tags).sorted(), "pictured": component.cover != nil || component.isInterfaceBuilderFile,
    // Only ever compared, to tell what a component was renamed to, and paths would be half of the file.
    "file": String(StableHash(component.file.string).hex.suffix(6)),
    "stories": component.storiesInPageOrder.map { [$0.id.anchor, $0.name] },
  ]
}

func placeLinks(_ reader: EditionReader) -> [JSON] {
  let problems = reader.everything.catalog.diagnostics.reduce(0) { $0 + $1.value.count }
  let unclaimed = reader.listing.unclaimedImageCount
  typealias Place = (name: String, route: Route, count: Int, isShown: Bool)
  let contracts: [Place] = reader.contracts.map(\.value).map {
    (
      reader.contracts.count == 1 ? "Server-driven UI" : "Server-driven: " + $0.declaration.name,
      .contract($0.id, .page), 0, true
    )
  }
  let contents: [Place] = [
    ("Overview", .index, 0, true), ("Gallery", .gallery(), 0, true),
    ("Tokens", .tokens(.colours), 0, !reader.everything.catalog.tokens.isEmpty),
  ]
  let upkeep: [Place] = [
    ("Changes", .changes, 0, reader.isLive), ("Coverage", .coverage, 0, true), ("Problems", .problems, problems, true),
    ("Unclaimed images", .unclaimed, unclaimed, unclaimed > 0),
  ]
  return (contents + contracts + upkeep).filter(\.isShown).map {
    ["name": $0.name, "url": $0.route.url, "count": $0.count > 0 ? $0.count.grouped : nil]
  }
}

func guideLinks(_ reader: EditionReader) -> [JSON] {
  reader.guides.map { ["name": $0.title, "url": Route.guide($0.id).url] }
}

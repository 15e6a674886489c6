import Catalog
import JSON

/// The data for `sidebar.html`, which lists everything for a reader without JavaScript. It lies at the site's root.
func sidebarModel(_ reader: EditionReader) -> JSON {
  func branch(_ group: Group) -> JSON {
    [
      "name": group.name, "url": group.url, "groups": group.subgroups.map(branch),
      "components": group.components.map { ["name": $0.name, "url": $0.id.url] as JSON },
    ]
  }
  let shelf = reader.listing.rootGroup
  return ["links": placeLinks(reader) + guideLinks(reader), "shelf": shelf.members.isEmpty ? nil : branch(shelf)]
}

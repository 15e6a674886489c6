import Catalog
import JSON

/// The data for `sidebar.html`, which lists everything for a reader without JavaScript. It lies at the site's root.
func sidebarModel(_ reader: EditionReader) -> JSON {
  let rootGroup = reader.listing.rootGroup
  let tree = rootGroup.members.isEmpty ? nil : branchModel(rootGroup) { ["name": $0.name, "url": $0.id.url] }
  return ["links": placeLinks(reader) + guideLinks(reader), "shelf": tree]
}

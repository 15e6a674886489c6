import Catalog
import Edition
import JSON

/// The data for the `sidebar` fragment. Its addresses are relative to the site's root, where the fragment lies.
func sidebarModel(_ reader: EditionReader) -> JSON {
  let listing = reader.listing
  // A tree that fits a screen starts unfolded.
  let isSmall = listing.shelf.members.count <= 24
  func branch(_ group: Group, isOnly: Bool) -> JSON {
    [
      "name": group.name, "url": group.url, "count": group.members.count, "isOpen": isSmall || isOnly,
      "groups": group.subgroups.map { branch($0, isOnly: isOnly && group.subgroups.count == 1) },
      "components": group.components.map { ["name": $0.name, "url": $0.id.url] as JSON },
    ]
  }
  let problems = reader.everything.catalog.diagnostics.reduce(0) { $0 + $1.value.count }
  return [
    "guides": reader.guides.map { ["name": $0.title, "url": Route.guide($0.id).url] as JSON },
    "hasGuides": !reader.guides.isEmpty,
    "shelf": listing.shelf.members.isEmpty ? nil : branch(listing.shelf, isOnly: true),
    "problems": problems > 0 ? problems.grouped : nil,
    "unclaimed": listing.orphanages.isEmpty ? nil : listing.unclaimedImageCount.grouped,
  ]
}

import Catalog
import Configuration
import Edition
import JSON

extension Page {
  init(index context: PageContext) {
    let listing = context.reader.listing
    let guides: [JSON] = context.reader.guides.map { ["name": $0.title, "url": Route.guide($0.id).url] }
    guard !listing.shelf.members.isEmpty else {
      self.init(empty: context, guides: guides)
      return
    }
    // A lone module says nothing that the title does not, so the gallery starts at its folders.
    var group = listing.shelf
    while group.components.isEmpty, group.subgroups.count == 1 { group = group.subgroups[0] }
    let mostUsed = Self.mostUsed(among: listing.shelf.members)
    self.init(
      template: "index", title: nil,
      data: [
        "totals": totals(of: listing.shelf.members), "guides": guides, "hasGuides": !guides.isEmpty,
        "mostUsed": mostUsed.map(tileModel), "hasMostUsed": !mostUsed.isEmpty, "gallery": galleryModel(group),
      ])
  }

  /// Two rows that keep the design system from being lost among screens. A catalog that fits a screen needs none.
  private static func mostUsed(among components: [Component]) -> [Component] {
    guard components.count > 24 else { return [] }
    return Array(components.filter { $0.usage.count > 1 }.sorted { $0.usage.count > $1.usage.count }.prefix(8))
  }
}

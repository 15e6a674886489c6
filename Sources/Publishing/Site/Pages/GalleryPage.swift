import JSON

extension Page {
  /// Nil past the last page.
  init?(gallery context: PageContext, page: Int) {
    let shelf = context.reader.listing.rootGroup
    guard let gallery = galleryModel(shelf, page: page, route: { .gallery(page: $0) }) else { return nil }
    self.init(template: "gallery", title: "Gallery", data: ["totals": totals(of: shelf.members), "gallery": gallery])
  }
}

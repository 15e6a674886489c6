import JSON

extension Page {
  /// Fails past the last page.
  init?(gallery context: PageContext, page: Int) {
    let rootGroup = context.reader.listing.rootGroup
    guard let gallery = galleryModel(rootGroup, page: page, context.reader, route: { .gallery(page: $0) }) else {
      return nil
    }
    self.init(
      template: "gallery", title: "Gallery", data: ["totals": totals(of: rootGroup.members), "gallery": gallery])
  }
}

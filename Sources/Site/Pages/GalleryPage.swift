import JSON

extension Page {
  /// Nil past the last page.
  init?(gallery context: PageContext, page: Int) {
    guard page == 1 else { return nil }
    let shelf = context.reader.listing.shelf
    self.init(
      template: "gallery", title: "Gallery",
      data: ["totals": totals(of: shelf.members), "gallery": galleryModel(shelf)])
  }
}

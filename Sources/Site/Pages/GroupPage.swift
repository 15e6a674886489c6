import JSON

extension Page {
  init?(group slugs: [String], page: Int, _ context: PageContext) {
    guard page == 1, let group = context.reader.listing.shelf.descendant(at: slugs) else { return nil }
    self.init(
      template: "group", title: group.name,
      data: [
        "crumbs": crumbsModel(group.trail.dropLast()), "totals": totals(of: group.members),
        "gallery": galleryModel(group),
      ])
  }
}

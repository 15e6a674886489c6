import JSON

extension Page {
  /// Fails past the last page.
  init?(group slugs: [String], page: Int, _ context: PageContext) {
    guard let group = context.reader.listing.rootGroup.descendant(at: slugs),
      let gallery = galleryModel(group, page: page, context.reader, route: { .group(slugs, page: $0) })
    else { return nil }
    self.init(
      template: "group", title: group.name,
      data: ["crumbs": crumbsModel(group.trail.dropLast()), "totals": totals(of: group.members), "gallery": gallery])
  }
}

import Catalog
import JSON
import PlainText

/// The data for `parts/gallery`: one page of a group's stories, those with a snapshot first and then those with a
/// wireframe. It is nil past the last page.
func galleryModel(_ group: Group, page: Int, route: (_ page: Int) -> PageRoute) -> JSON? {
  // This many tiles fill their last row at any number of columns from one to six.
  let pageSize = 120
  // These hold positions, since copying every story of a large catalog would cost more than drawing the page.
  typealias Position = (member: Int, story: Int)
  var pictured: [Position] = []
  var scenes: [Position] = []
  var unpictured: [Position] = []
  for (member, component) in group.members.enumerated() {
    for story in component.stories.indices {
      if component.stories[story].kind == .scene {
        scenes.append((member, story))
      } else if !component.stories[story].snapshots.contains(where: \.canBeShown) {
        unpictured.append((member, story))
      } else {
        pictured.append((member, story))
      }
    }
  }
  pictured += scenes
  let all = pictured + unpictured
  let pageCount = max(1, (all.count + pageSize - 1) / pageSize)
  guard (1...pageCount).contains(page) else { return nil }
  let start = (page - 1) * pageSize
  let tiles = all.dropFirst(start).prefix(pageSize).map {
    tileModel(group.members[$0.member].stories[$0.story], of: group.members[$0.member])
  }
  let split = min(tiles.count, max(0, pictured.count - start))
  let groups = group.trunk.subgroups
  return [
    "groups": groups.map(groupLinkModel), "hasGroups": !groups.isEmpty,
    "pictured": Array(tiles[..<split]), "hasPictured": split > 0,
    "unpictured": Array(tiles[split...]), "hasUnpictured": split < tiles.count, "isMixed": !pictured.isEmpty,
    "position": pageCount > 1 ? "Page \(page) of \(pageCount)" : nil,
    "pager": pageCount > 1 ? pagerModel(page, of: pageCount, route: route) : nil,
  ]
}

func groupLinkModel(_ group: Group) -> JSON {
  ["name": group.name, "url": group.url, "count": group.members.count.grouped]
}

/// Links to the first page, the last, and those near this one.
private func pagerModel(_ page: Int, of count: Int, route: (Int) -> PageRoute) -> JSON {
  let shown = (1...count).filter { $0 == 1 || $0 == count || abs($0 - page) <= 2 }
  let pages: [JSON] = shown.map {
    ["number": $0, "url": route($0).url, "isCurrent": $0 == page, "followsGap": $0 > 1 && !shown.contains($0 - 1)]
  }
  return [
    "pages": pages, "previous": page > 1 ? route(page - 1).url : nil, "next": page < count ? route(page + 1).url : nil,
  ]
}

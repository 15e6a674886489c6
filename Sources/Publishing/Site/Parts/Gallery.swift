import Catalog
import JSON
import PlainText

/// The order of a gallery's tiles, by what they show.
private enum TileKind: CaseIterable {
  case snapshot, sketch, scene, code, storyless

  init(_ story: Story, of component: Component, hasSketches: Bool) {
    if story.kind == .scene {
      self = .scene
    } else if story.snapshots.contains(where: \.canBeShown) {
      self = .snapshot
    } else {
      self = hasSketches && component.mayHaveSketch(of: story) ? .sketch : .code
    }
  }
}

/// The data for `parts/gallery`: one page of a group's stories, and then its components that have none. It is nil past
/// the last page.
func galleryModel(_ group: Group, page: Int, _ reader: EditionReader, route: (_ page: Int) -> PageRoute) -> JSON? {
  // This many tiles fill their last row at any number of columns from one to six.
  let pageSize = 120
  // These hold positions, since copying every story of a large catalog would cost more than drawing the page.
  var positions: [TileKind: [(kind: TileKind, member: Int, story: Int)]] = [:]
  let hasSketches = reader.hasSketches
  for (member, component) in group.members.enumerated() {
    if component.stories.isEmpty { positions[.storyless, default: []].append((.storyless, member, 0)) }
    for story in component.stories.indices {
      let kind = TileKind(component.stories[story], of: component, hasSketches: hasSketches)
      positions[kind, default: []].append((kind, member, story))
    }
  }
  let all = TileKind.allCases.flatMap { positions[$0] ?? [] }
  let pageCount = max(1, (all.count + pageSize - 1) / pageSize)
  guard (1...pageCount).contains(page) else { return nil }
  let shown = all.dropFirst((page - 1) * pageSize).prefix(pageSize)
  func section(_ key: String, _ heading: String?, of kinds: TileKind...) -> JSON? {
    let tiles = shown.filter { kinds.contains($0.kind) }.map { kind, member, story in
      let component = group.members[member]
      return kind == .storyless
        ? tileModel(component, in: "tile", reader) : tileModel(component.stories[story], of: component)
    }
    let isFirst = all.first.map { kinds.contains($0.kind) } == true
    return tiles.isEmpty ? nil : ["key": key, "heading": isFirst ? nil : heading, "tiles": tiles]
  }
  let sections = [
    section("pictured", nil, of: .snapshot, .sketch, .scene), section("unpictured", "With no picture yet", of: .code),
    section("storyless", "With no story", of: .storyless),
  ]
  let groups = group.trunk.subgroups
  return [
    "groups": groups.map(groupLinkModel), "hasGroups": !groups.isEmpty,
    "sections": sections.compactMap(\.self),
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

import Catalog
import JSON
import PlainText

extension Page {
  /// Up to this many components, a few screens of tiles, the front page shows them all.
  private static let smallCatalog = 60
  private static let twoRowsOfTiles = 8
  private static let mostReusedTiles = 12
  /// The section for components that lie in no subgroup shows this many even in a large catalog.
  private static let mostUngroupedTiles = 24

  init(index context: PageContext) {
    let rootGroup = context.reader.listing.rootGroup
    let guides = guideLinks(context.reader)
    let drawsSketches = context.reader.hasSketches
    guard rootGroup.members.contains(where: { !$0.stories.isEmpty || drawsSketches && $0.needsPicture }) else {
      self.init(empty: context, guides: guides)
      return
    }
    // Past a few screens, each section shows two rows, and the groups that would take too long to reach are links.
    let mostTiles = rootGroup.members.count > Self.smallCatalog ? Self.twoRowsOfTiles : Int.max
    let mostSections = 24
    func section(_ name: String, key: String, link: String?, _ members: [Component], most: Int) -> JSON {
      let isCut = members.count > most
      let shown = isCut ? Self.ranked(members) : members
      return [
        "name": name, "key": key, "link": link, "count": link == nil ? nil : members.count.grouped, "isCut": isCut,
        "tiles": shown.prefix(most).map { tileModel($0, in: key, context.reader) },
      ]
    }
    var sections: [JSON] = []
    let reused = Array(Self.ranked(rootGroup.members.filter { $0.usage.count > 1 }).prefix(Self.mostReusedTiles))
    // In a catalog that fits two rows nothing can be overlooked, so it needs no such section.
    if rootGroup.members.count > Self.twoRowsOfTiles, !reused.isEmpty {
      sections.append(section("Most reused", key: "most-reused", link: nil, reused, most: .max))
    }
    let trunk = rootGroup.trunk
    if !trunk.components.isEmpty {
      let link = trunk.trail.isEmpty ? PageRoute.gallery().url : trunk.url
      sections.append(
        section(
          "Components", key: "components", link: link, trunk.components, most: max(Self.mostUngroupedTiles, mostTiles)))
    }
    let groups = Self.leadingGroups(of: trunk)
    sections += groups.prefix(mostSections).map {
      section($0.name, key: "in-" + $0.url, link: $0.url, $0.members, most: mostTiles)
    }
    let moreGroups = groups.dropFirst(mostSections).map(groupLinkModel)
    self.init(
      template: "index", title: nil,
      data: [
        "totals": totals(of: rootGroup.members), "guides": guides, "hasGuides": !guides.isEmpty, "sections": sections,
        "moreGroups": moreGroups, "hasMoreGroups": !moreGroups.isEmpty,
      ])
  }

  /// The groups that get a section, the most used first. One that holds most of a large catalog, as an app does
  /// beside its extensions, is shown by its own groups.
  private static func leadingGroups(of trunk: Group) -> [Group] {
    let groups = trunk.subgroups.flatMap { group -> [Group] in
      let isDominant = group.members.count > max(smallCatalog, trunk.members.count * 3 / 4)
      guard isDominant else { return [group] }
      let inner = group.trunk
      return inner.subgroups + (inner.components.isEmpty ? [] : [inner])
    }
    // Groups are weighed by their mean use, or a hundred screens that are each used once would outweigh the buttons.
    // Five unused components are added to each group, so that one lucky view does not put its group first.
    return groups.heaviestFirst { $0.members.reduce(0) { $0 + $1.usage.count } * 100 / ($0.members.count + 5) }
  }

  /// Puts the most reused first, which keeps the design system from being lost among screens. Each use counts by how much
  /// the component's picture says.
  private static func ranked(_ components: [Component]) -> [Component] {
    components.heaviestFirst { ($0.usage.count + 1) * $0.appeal }
  }
}

extension Component {
  /// How much its tile says, from 0 up. What is deprecated should not be advertised, and neither should a helper function
  /// that only a story calls.
  fileprivate var appeal: Int {
    guard reference.deprecation == nil, kind != .other || cover != nil else { return 0 }
    if cover != nil { return 60 }
    // Most modifiers look alike on their sample.
    if reference.role == .modifier, stories.isEmpty { return 1 }
    if picturedStory.map({ $0.kind != .scene }) == true { return 40 }
    // Without their code's data, xibs and UIKit's views are mostly empty.
    return kind == .swiftui ? 20 : 4
  }
}

extension Array {
  /// Sorts by a weight that is worked out once for each element. Equal weights keep their order.
  fileprivate func heaviestFirst(by weight: (Element) -> Int) -> [Element] {
    let weights = map(weight)
    return indices.sorted { weights[$0] == weights[$1] ? $0 < $1 : weights[$0] > weights[$1] }.map { self[$0] }
  }
}

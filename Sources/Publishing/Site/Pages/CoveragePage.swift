import Catalog
import Hashing
import JSON
import PlainText

extension Page {
  init(coverage context: PageContext) {
    let listing = context.reader.listing
    let covered = listing.all.filter { !$0.stories.isEmpty && !$0.holdsUnclaimedImages && !$0.isInterfaceBuilderFile }
    let all = covered + listing.storyless
    let uncounted = listing.rootGroup.members.count - all.count
    // A longer list starts folded.
    let mostUnfolded = 40
    let modules = Dictionary(grouping: all) { $0.group.first ?? "" }.sorted { $0.key.naturallyPrecedes($1.key) }
    let sections: [JSON] = modules.map { name, members in
      // The most used come first: they are the ones most worth a story.
      let missing = members.filter(\.stories.isEmpty).sorted { $0.usage.count > $1.usage.count }
      let rows: [JSON] = missing.map {
        [
          "name": $0.name, "url": $0.id.url, "file": $0.file.string,
          "uses": $0.usage.count > 0 ? $0.usage.count.counting("use") : nil,
        ]
      }
      return [
        "name": name.nonEmpty ?? context.reader.title, "covered": members.count - missing.count,
        "key": StableHash(name).hex, "total": members.count, "missing": rows, "isComplete": rows.isEmpty,
      ]
    }
    self.init(
      template: "coverage", title: "Coverage",
      data: [
        "percent": covered.count * 100 / max(1, all.count), "withStories": covered.count.grouped,
        "withSnapshots": covered.count { $0.snapshotCount > 0 }.grouped,
        "withoutStories": listing.storyless.count.grouped, "modules": sections,
        "total": listing.rootGroup.members.count.counting("component"),
        "uncounted": uncounted > 0 ? uncounted.grouped : nil,
        "isOpen": listing.storyless.count <= mostUnfolded,
      ])
  }
}

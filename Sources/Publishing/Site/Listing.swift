import Catalog
import Containers
import Hashing
import PlainText

/// The whole catalog in order, for the pages that list it. It is made once for an edition, when first asked for.
struct Listing: Sendable {
  let all: [Component]
  /// The components as a tree of groups. Here a class and its own xib are one component.
  let rootGroup: Group
  /// The views that have no story of their own. A xib's scenes do not count.
  let storyless: [Component]
  /// One component for each folder of images that no story claims.
  let unclaimedFolders: [Component]

  init(_ catalog: Catalog) {
    all = catalog.orderedComponents
    rootGroup = Group(trail: [], members: all.filter(\.isCounted).map { $0.asShown { catalog[$0] } })
    storyless = all.filter(\.stories.isEmpty)
    unclaimedFolders = all.filter(\.holdsUnclaimedImages)
  }

  var unclaimedImageCount: Int { unclaimedFolders.reduce(0) { $0 + $1.snapshotCount } }
}

/// A module or a folder, with what it holds.
struct Group: Sendable {
  /// Deeper groups are folded into the one at this depth, which bounds recursion and the sidebar's indent.
  static let maximumDepth = 8

  /// The names of the groups above this one, and then its own.
  let trail: [String]
  /// The components of this group and of all groups below it.
  let members: [Component]
  /// The components that lie directly in this group.
  let components: [Component]
  let subgroups: [Group]

  init(trail: [String], members: [Component]) {
    var components: [Component] = []
    var branches: [(name: String, members: [Component])] = []
    // Names that differ only in case or punctuation share an address, so they share a group.
    var positions: [String: Int] = [:]
    var slugs: [String: String] = [:]
    for member in members {
      guard trail.count < Self.maximumDepth, let name = member.group.dropFirst(trail.count).first else {
        components.append(member)
        continue
      }
      let slug = slugs[name] ?? Self.slug(name)
      let position = positions[slug] ?? branches.count
      if position == branches.count { branches.append((name, [])) }
      slugs[name] = slug
      positions[slug] = position
      branches[position].members.append(member)
    }
    self.trail = trail
    self.members = members.compacted
    self.components = components.compacted
    subgroups = branches.map { Group(trail: trail + [$0.name], members: $0.members) }
  }

  var name: String { trail.last ?? "" }
  var url: String { Self.url(of: trail) }

  /// The first group down from here that has several subgroups or holds a component. Pages start from it, because a
  /// lone module says nothing that the title does not.
  var trunk: Group {
    var group = self
    while group.components.isEmpty, group.subgroups.count == 1 { group = group.subgroups[0] }
    return group
  }

  func descendant(at slugs: [String]) -> Group? {
    slugs.reduce(self as Group?) { group, slug in group?.subgroups.first { Self.slug($0.name) == slug } }
  }

  static func route(of trail: some Sequence<String>) -> PageRoute { .group(trail.map(slug)) }

  static func url(of trail: some Sequence<String>) -> String { route(of: trail).url }

  private static func slug(_ name: String) -> String { name.slug.nonEmpty ?? StableHash(name).hex }
}

import Catalog
import JSON
import PlainText

/// The data for `parts/tile`: a component in a gallery, shown by a picture or else by the start of its code.
func tileModel(_ component: Component) -> JSON {
  // As much as a tile has room for.
  let (excerptLines, excerptColumns) = (8, 60)
  let cover = component.cover
  let darkCover = component.stories.first { $0.cover != nil }?.snapshots.first {
    $0.isDark && $0.variant.label == cover?.variant.label && $0.image.size != nil
  }
  let lines = (cover == nil ? component.stories.first?.code ?? "" : "").pieces(separatedBy: "\n")
  let excerpt = lines.prefix(excerptLines).map { $0.prefix(excerptColumns) }.joined(separator: "\n")
  return [
    "name": component.name, "url": component.id.url, "summary": component.summary,
    "stories": component.stories.count.counting("story", "stories"),
    "uses": component.usage.count > 0 ? component.usage.count.counting("use") : nil,
    "isDeprecated": component.reference.deprecation != nil,
    "cover": cover.map { pictureModel($0.path, $0.image, scale: $0.scale, description: "") },
    "darkURL": darkCover.map { ImageFile(path: $0.path, info: $0.image).versionedURL },
    "isScreen": cover?.points.map { $0.height > $0.width && $0.height > 300 } ?? false,
    // Longer than any phone, it would be a sliver if fitted whole, so the tile shows its top.
    "isLong": cover?.points.map { $0.height / 3 > $0.width } ?? false,
    "isDark": cover?.isDark ?? false, "excerpt": excerpt.nonEmpty.map { codeModel($0) },
  ]
}

/// The data for `parts/gallery`: a group's own components, then a section for each group below it.
func galleryModel(_ group: Group) -> JSON {
  // Past a few screens of tiles, each section shows two rows and leaves the rest to its own page.
  let tilesPerSection = group.members.count > 60 ? 8 : Int.max
  let sections: [JSON] = group.subgroups.map { subgroup in
    let pictured = subgroup.members.filter { $0.cover != nil }
    let isCut = subgroup.members.count > tilesPerSection
    let shown = isCut ? (pictured + subgroup.members.filter { $0.cover == nil }) : subgroup.members
    return [
      "name": subgroup.name, "url": subgroup.url, "count": subgroup.members.count.grouped, "isCut": isCut,
      "tiles": shown.prefix(tilesPerSection).map(tileModel),
    ]
  }
  return ["tiles": group.components.map(tileModel), "hasTiles": !group.components.isEmpty, "sections": sections]
}

/// Such as `3 components · 12 stories · 84 snapshots`.
func totals(of components: [Component]) -> String {
  let snapshots = components.reduce(0) { $0 + $1.snapshotCount }
  let stories = components.reduce(0) { $0 + $1.stories.count }
  return [
    components.count.counting("component"), stories.counting("story", "stories"),
    snapshots > 0 ? snapshots.counting("snapshot") : nil,
  ].compactMap(\.self).joined(separator: " · ")
}

extension Component {
  var cover: Snapshot? { stories.lazy.compactMap(\.cover).first }
}

extension Story {
  var cover: Snapshot? { snapshots.first { $0.image.size != nil } }
}

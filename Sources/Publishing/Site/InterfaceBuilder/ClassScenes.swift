import Catalog
import JSON
import PlainText

/// The data for `parts/class-scenes`: where storyboards and xibs use a class. It is nil when none does.
func classScenesModel(_ component: Component, _ reader: EditionReader) -> JSON? {
  let found = component.scenes.compactMap { id -> (story: Story, file: Component, uses: [ClassUse], isOwn: Bool)? in
    guard let file = reader.component(id.component), let story = reader.story(id),
      let classes = story.scene?.value.classes
    else { return nil }
    return (story, file, classes.filter { $0.page == component.id }, classes.first?.page == component.id)
  }
  // A button's class can be in every scene. This many show what it is used for.
  let mostShown = 6
  // Scenes whose own class this is come before those that only hold a view of it.
  let ordered = found.filter(\.isOwn) + found.filter { !$0.isOwn }
  let scenes: [JSON] = ordered.prefix(mostShown).map { each in
    let uses = each.uses.prefix(mostShown).map { classModel($0, reader) }
    return ["tile": tileModel(each.story, of: each.file), "uses": uses]
  }
  let rest: [JSON] = ordered.dropFirst(mostShown).map {
    ["name": $0.file.title(of: $0.story), "url": $0.story.id.url]
  }
  guard !found.isEmpty else { return nil }
  return ["scenes": scenes, "count": found.count.counting("scene"), "rest": rest, "hasRest": !rest.isEmpty]
}

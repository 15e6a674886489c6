import Catalog
import Extraction

/// Decides what each file gives to which component, and which components are listed.
struct Placement {
  let index: FactIndex
  let stageOutputs: StageOutputs

  /// Returns the components that a file declares, and the component of each of its stories.
  func members(in source: SourceFacts) -> [(ComponentKey, ComponentMember)] {
    let attribution = Attribution(index: index)
    let stories = stories(in: source).filter { index.story($0)?.doc.isHidden == false }
    return index.subjects(declaredIn: source).map { ($0.key, .declaration) }
      + stories.compactMap { ref in attribution.component(of: ref).map { ($0, .story(ref)) } }
  }

  /// Returns where a component is listed. One that is hidden exists and has no location; one that is gone has neither.
  func location(of key: ComponentKey) -> (location: Location?, exists: Bool) {
    guard key.form != .orphans else {
      let exists = !stageOutputs.orphans[key.file].isEmpty
      return (exists ? Location(of: key, file: key.file, hasStories: true, index: index) : nil, exists)
    }
    guard key.form != .interfaceBuilder else {
      let exists = index.interfaceBuilder.files[key.file]?.scenes.isEmpty == false
      return (exists ? Location(of: key, file: key.file, hasStories: true, index: index) : nil, exists)
    }
    let members = stageOutputs.members[key]
    guard let first = members.first else { return (nil, false) }
    guard !isHidden(key) else { return (nil, true) }
    let hasStories = members.contains { $0.row != .declaration }
    // A label that any file may share is placed with the first file that gives it a story.
    let file = key.file.isRoot ? first.owner : key.file
    return (Location(of: key, file: file, hasStories: hasStories, index: index), true)
  }

  /// Returns the stories that a file runs, those that it inherits included. A test is a story only if it owns images.
  private func stories(in source: SourceFacts) -> [StoryRef] {
    let storiesWithImages =
      source.isTest || !source.stories.isEmpty ? stageOutputs.storiesWithImages[source.path] : []
    let own = Set(storiesWithImages)
    let written = source.stories.enumerated().compactMap { position, story -> StoryRef? in
      let ref = StoryRef(file: source.path, index: position)
      if own.contains(ref) { return ref }
      if case .provider(let type) = story.origin { return index.isGenuine(provider: ref, named: type) ? ref : nil }
      return story.kind == .test ? nil : ref
    }
    return written + storiesWithImages.filter { $0.host != nil }
  }

  private func isHidden(_ key: ComponentKey) -> Bool {
    guard key.form != .label, let source = index.sources[key.file] else { return false }
    if key.form == .type { return source.type(named: key.name)?.doc.isHidden == true }
    return source.accessors(named: key.name).contains(where: \.doc.isHidden)
  }
}

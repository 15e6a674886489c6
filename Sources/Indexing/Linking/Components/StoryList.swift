import Catalog
import Extraction
import Paths
import PlainText

/// Builds a component's stories: their order, names, ids and images.
struct StoryList {
  let index: FactIndex
  let stageOutputs: StageOutputs
  let component: ComponentLink

  /// A story that has no id yet. This is a class because a story is large to copy.
  private final class Draft {
    var story: Story
    /// What the story's anchor is made from. An unnamed preview's name follows its code, but its slug does not, so
    /// that an edit does not move its link.
    let slug: String
    /// The code from which to make a name, if the author gave none.
    let clues: String?
    /// The texts that are hashed to tell the story from another with the same slug.
    let identity: [String?]

    var isUnnamed: Bool { clues != nil }

    init(story: Story, slug: String, clues: String? = nil, identity: [String?]) {
      self.story = story
      self.slug = slug
      self.clues = clues
      self.identity = identity
    }
  }

  /// Stories written for people come before tests, and each file's stay in source order.
  func stories(_ refs: [StoryRef]) -> [Story] {
    let unordered = refs.compactMap(draft)
    let drafts = unordered.filter { $0.story.kind != .test } + unordered.filter { $0.story.kind == .test }
    let unnamed = drafts.indices.filter { drafts[$0].isUnnamed }
    for (position, name) in zip(unnamed, StoryNames.names(settingApart: drafts.compactMap(\.clues))) {
      let story = drafts[position].story
      let isOneOfSeveral = story.kind == .provider && unnamed.count > 1
      let written =
        isOneOfSeveral ? StoryNames.name(ofProviderFor: providerSubject(story.declaration), on: component.name) : nil
      drafts[position].story.name = written ?? name
    }
    return identified(drafts)
  }

  /// Makes stories of a folder's unclaimed images: one for each function or display name that the images still bear.
  func orphans(in folder: RepoPath) -> [Story] {
    let byName = Dictionary(grouping: stageOutputs.orphans[folder].map(\.row)) { snapshot in
      let words = ImageName(snapshot.path).words
      return words.text(0..<words.endOfUnknownName).nonEmpty ?? snapshot.path.name
    }
    let drafts = byName.sorted { $0.key.naturallyPrecedes($1.key) }.map { name, snapshots in
      var story = Story(
        id: placeholder, name: name, kind: .orphan, declaration: name, file: snapshots[0].path, line: 1, code: "")
      story.snapshots = Self.ordered(snapshots)
      return Draft(story: story, slug: name.slug, identity: [name])
    }
    return identified(drafts)
  }

  private var placeholder: StoryID { StoryID(component: component.id, anchor: "") }

  private func draft(_ ref: StoryRef) -> Draft? {
    guard let facts = index.story(ref), let source = index.sources[ref.file] else { return nil }
    let name = Self.name(of: facts, host: ref.host)
    let isWrittenOut = facts.hasRawIdentifier && facts.name == nil && facts.doc.title == nil && ref.host == nil
    var story = Story(
      id: placeholder, name: isWrittenOut ? facts.declaration : name ?? StoryNames.plain, kind: facts.kind,
      declaration: facts.declaration, file: ref.file,
      line: facts.line, code: source.code(of: facts))
    story.documentation = facts.doc.markdown
    story.tags = facts.doc.tags
    story.status = facts.doc.status
    story.heading = source.heading(of: facts)
    story.codeLine = source.codeLine(of: facts)
    story.position = ref.index
    story.testName = facts.testName(runBy: ref.host?.suite)
    story.snapshots = Self.ordered(stageOutputs.snapshots[ref].map(\.row))
    let identity = [ref.file.string, facts.suite, ref.host?.suite, facts.declaration, name]
    return Draft(
      story: story, slug: (name ?? StoryNames.plain).slug, clues: name == nil ? source.settingsAndCode(of: facts) : nil,
      identity: identity)
  }

  private static func name(of story: StoryFacts, host: StoryRef.Host?) -> String? {
    if let title = story.doc.title { return title }
    switch story.origin {
    case .test, .snapshotTest:
      let name = story.name ?? StoryNames.name(ofTest: story.declaration)
      return host?.suite.map { "\(name) (\($0))" } ?? name
    case .example(_, let path, let isShared):
      // The outermost group mostly repeats the component's name, as a shared example's title does.
      let startsWithSubject = isShared || path.count > 1 && looksLikeTypeName(path[0])
      return path.dropFirst(startsWithSubject ? 1 : 0).joined(separator: ", ")
    default: return story.name
    }
  }

  private static func looksLikeTypeName(_ text: String) -> Bool {
    text.utf8.first?.isUppercase == true && !text.contains(text: " ")
  }

  /// Sorts a story's snapshots, and settles their labels so that those tell them apart.
  private static func ordered(_ snapshots: [Snapshot]) -> [Snapshot] {
    guard snapshots.count > 1 || snapshots.first?.variant.label != nil else { return snapshots }
    // A counter that never counts past its first value tells nothing apart.
    let labels = Set(snapshots.map(\.variant.label))
    let hasIdleCounter = labels.subtracting([nil]).count == 1 && (labels.contains("1") || labels.contains("0"))
    let twins = Dictionary(grouping: snapshots, by: \.variant)
    return snapshots.sorted { $0.precedes($1) }.map { snapshot in
      let label = hasIdleCounter ? nil : snapshot.variant.label
      let difference = twins[snapshot.variant].flatMap(snapshot.difference)
      return snapshot.labelled([label, difference].compactMap { $0 }.joined(separator: " ").nonEmpty)
    }
  }

  /// Gives each story its id. Named stories that share a slug all get a suffix, and unnamed ones are numbered in order.
  private func identified(_ drafts: [Draft]) -> [Story] {
    let sharers = Dictionary(drafts.filter { !$0.isUnnamed }.map { ($0.slug, 1) }, uniquingKeysWith: +)
    var anchors = drafts.map { draft in
      let isUnique = sharers[draft.slug] == 1 && !draft.slug.isEmpty
      if draft.isUnnamed || isUnique { return draft.slug }
      let suffix = idSuffix(draft.identity.compactMap(\.self).joined(separator: "\n"))
      return "\(draft.slug.nonEmpty ?? "story")-\(suffix)"
    }
    var taken: Set<String> = []
    var repeats: [String: Int] = [:]
    // Stories that their authors named get the first pick of the anchors.
    func picksFirst(_ position: Int) -> Bool { !drafts[position].isUnnamed && drafts[position].story.kind != .test }
    for position in drafts.indices.filter(picksFirst) + drafts.indices.filter({ !picksFirst($0) }) {
      let wanted = anchors[position]
      while !taken.insert(anchors[position]).inserted {
        repeats[wanted, default: 1] += 1
        anchors[position] = "\(wanted)-\(repeats[wanted, default: 1])"
      }
    }
    return zip(drafts, anchors).map { draft, anchor in
      draft.story.id = StoryID(component: component.id, anchor: anchor)
      return draft.story
    }
  }
}

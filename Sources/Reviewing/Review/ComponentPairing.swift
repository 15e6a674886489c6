import Catalog
import Changes
import Containers
import Paths
import PlainText

/// Finds the components whose source, inputs, stories or snapshots differ between two catalogs.
struct ComponentPairing {
  private let old: Catalog
  private let new: Catalog
  private let files: [RepoPath: Baseline.FileChange]
  private let snapshots: [StoryID: [SnapshotChange]]
  private let misplaced: [RepoPath: MisplacedSnapshot]
  private let sources: (old: [ComponentID: String], new: [ComponentID: String])

  init(_ files: [RepoPath: Baseline.FileChange], snapshots: [SnapshotChange], old: Catalog, new: Catalog) {
    self.old = old
    self.new = new
    self.files = files
    self.snapshots = Dictionary(grouping: snapshots, by: \.story)
    let ids = new.components.keys(differingFrom: old.components)
    let reordering = Reordering(
      from: ids.compactMap { old[$0] }.flatMap(\.stories), to: ids.compactMap { new[$0] }.flatMap(\.stories))
    misplaced = reordering.misplacedSnapshots.filter { files[$0.key] == nil }
    let swift = files.filter { $0.key.fileExtension == "swift" }
    sources = (
      SourceExcerpts(of: swift.compactMapValues { $0.old?.text }, in: old).byComponent,
      SourceExcerpts(of: swift.compactMapValues { $0.new?.text }, in: new).byComponent
    )
  }

  var changes: [ComponentChange] {
    let ids = Set(new.components.keys(differingFrom: old.components) + sources.old.keys + sources.new.keys).sorted()
    // A namesake that comes or goes changes an id, and nothing else.
    let pairs = pair(
      ids.compactMap { old[$0] }, ids.compactMap { new[$0] },
      by: [{ "\($0.name) \($0.file)" }, \.id.string, \.name, \.likeness])
    let changes = pairs.compactMap(change).sorted { $0.component.precedes($1.component) }
    return changes.filter(\.isPictured) + changes.filter { !$0.isPictured }
  }

  private func change(from old: Component?, to new: Component?) -> ComponentChange? {
    guard let component = new ?? old else { return nil }
    if component.isInterfaceBuilderFile {
      let isEdited = [old, new].contains { $0.map { files[$0.file] != nil } == true }
      let hasNewMaterials = old != nil && new != nil && old?.materialsFingerprint != new?.materialsFingerprint
      return isEdited || hasNewMaterials
        ? ComponentChange(interfaceFrom: old, to: new, problems: self.new.diagnostics[component.file] ?? []) : nil
    }
    let source = LineDiff(from: old.flatMap { sources.old[$0.id] } ?? "", to: new.flatMap { sources.new[$0.id] } ?? "")
    // An unnamed preview's name follows its code, and its anchor its place.
    let stories = pair(
      old?.stories ?? [], new?.stories ?? [],
      by: [{ $0.name + "\n" + $0.code }, \.name, { $0.code.nonEmpty ?? $0.id.anchor }, \.id.anchor]
    ).compactMap(change)
    let hasNewInputs = old != nil && new != nil && old?.inputs != new?.inputs
    guard source != nil || hasNewInputs || !stories.isEmpty else { return nil }
    let status: ChangeStatus = old == nil ? .added : new == nil ? .removed : .changed
    return ComponentChange(component, status: status, source: source, hasNewInputs: hasNewInputs, stories: stories)
  }

  private func change(from old: Story?, to new: Story?) -> StoryChange? {
    guard let story = new ?? old else { return nil }
    let order = (new?.snapshots ?? []) + (old?.snapshots ?? [])
    let own =
      (new.flatMap { snapshots[$0.id] } ?? []).filter { $0.new != nil }
      + (old.flatMap { snapshots[$0.id] } ?? []).filter { $0.new == nil || self.new[$0.story] == nil }
    let byPath = Dictionary(grouping: own, by: \.snapshot.path)
    let images = order.map(\.path).distinct(by: \.self).flatMap { byPath[$0] ?? [] }
    // A test becomes a story with its first image, though its code is old.
    let isEdited = story.kind != .orphan && [old, new].contains { $0.map { files[$0.file] != nil } == true }
    let hasNewTraits = old != nil && new != nil && old?.traits != new?.traits
    let texts = [old, new].map { story in story.map { (hasNewTraits ? $0.heading + "\n" : "") + $0.code } ?? "" }
    let code = isEdited ? LineDiff(from: texts[0], to: texts[1]) : nil
    let status: ChangeStatus? =
      !isEdited
      ? nil
      : old == nil ? .added : new == nil ? .removed : code != nil ? .changed : old?.name != new?.name ? .renamed : nil
    let wrongImages = new?.snapshots.compactMap { misplaced[$0.path] } ?? []
    guard status != nil || !images.isEmpty || !wrongImages.isEmpty else { return nil }
    var change = StoryChange(
      story, status: status ?? (wrongImages.isEmpty ? nil : .changed), code: code, snapshots: images)
    change.misplaced = wrongImages
    return change
  }
}

extension Story {
  fileprivate var traits: String { heading.replacing("\"\(name)\"", with: "").filter { $0.isLetter || $0.isNumber } }
}

extension Component {
  /// What a caller sees, without comments.
  fileprivate var inputs: [[String?]] {
    (reference.signatures.flatMap(\.inputs) + reference.properties).map {
      [$0.label, $0.name, $0.type, $0.defaultValue, $0.wrapper] + $0.cases
    }
  }
}

extension Catalog {
  /// The components that show any of these, at any depth, the nearest first.
  func users(of changed: [ComponentID]) -> [AffectedComponent] {
    var seen = Set(changed)
    var queue = changed[...]
    var found = [AffectedComponent]()
    let origins = seen
    while let id = queue.popFirst() {
      guard let component = self[id] else { continue }
      for user in component.usage.users where seen.insert(user.id).inserted {
        found.append(AffectedComponent(user, through: component.link, isDirect: origins.contains(id)))
        queue.append(user.id)
      }
    }
    return found
  }
}

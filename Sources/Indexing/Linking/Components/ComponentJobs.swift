import Catalog
import Containers
import Extraction
import Paths
import PlainText

/// Gives one source file's views and stories to components.
struct PlaceJob {
  private let path: RepoPath
  /// This is nil when the file is gone.
  private let members: [(ComponentKey, ComponentMember)]?

  static func schedule(for change: FileChange, in ledger: Ledger) {
    if change.involves({ $0.source != nil }) { ledger.schedule(.place(source: change.path)) }
  }

  init(_ path: RepoPath, index: FactIndex, stageOutputs: StageOutputs) {
    self.path = path
    members = index.sources[untracked: path].map(Placement(index: index, stageOutputs: stageOutputs).members)
  }

  func write(to draft: inout CatalogDraft, stageOutputs: StageOutputs) -> Job.Fate {
    stageOutputs.members.replaceRows(of: path, with: members ?? [])
    draft.work.filesPlaced += 1
    return members == nil ? .forget : .keep
  }
}

/// Decides whether one component is listed, and in which module and folder.
struct LocateJob {
  private let key: ComponentKey
  /// A hidden component exists, but has no location.
  private let found: (location: Location?, exists: Bool)

  init(_ key: ComponentKey, index: FactIndex, stageOutputs: StageOutputs) {
    self.key = key
    found = Placement(index: index, stageOutputs: stageOutputs).location(of: key)
  }

  func write(to stageOutputs: StageOutputs, ledger: Ledger) -> Job.Fate {
    let old = stageOutputs.locations[untracked: key]
    let new = found.location
    if stageOutputs.locations.set(new, for: key) {
      if let old, old.hasStories { stageOutputs.folders.count(-1, at: old.trail) }
      if let new, new.hasStories { stageOutputs.folders.count(1, at: new.trail) }
      stageOutputs.slugs.replaceKeys(of: key, with: new == nil ? [] : [key.title.slug])
      GroupUsesJob.schedule(for: key, among: stageOutputs.slugs.ownerCount(of: key.title.slug), in: ledger)
      ledger.schedule(.assemble(key))
    }
    return found.exists ? .keep : .forget
  }
}

/// Builds one component.
struct AssembleJob {
  private let key: ComponentKey
  /// This is nil when the component is no longer listed.
  private let component: Shared<Component>?

  init(_ key: ComponentKey, index: FactIndex, stageOutputs: StageOutputs) {
    self.key = key
    component = Assembly(index: index, stageOutputs: stageOutputs).component(key).map(Shared.init)
  }

  func write(to draft: inout CatalogDraft, stageOutputs: StageOutputs, publisher: inout ComponentPublisher) -> Job.Fate
  {
    publisher.add(component, for: key)
    stageOutputs.serveImages(in: documents, for: .assemble(key))
    draft.work.componentsAssembled += 1
    return component == nil ? .forget : .keep
  }

  /// The component's notes and its doc comment, either of which may show images.
  private var documents: [Document] {
    guard let component else { return [] }
    guard let comment = component.value.reference.documentation else { return component.value.notes }
    return component.value.notes + [Document(path: component.value.file, markdown: comment)]
  }
}

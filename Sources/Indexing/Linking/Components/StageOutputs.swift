import Catalog
import Containers
import Hashing
import Paths
import PlainText

/// What the earlier stages of linking leave for the later ones.
final class StageOutputs {
  /// Each story's snapshots. A row's owner is the image's file.
  let snapshots: FileTable<StoryRef, Snapshot>
  /// The snapshots that no story claims, by their folder.
  let orphans: FileTable<RepoPath, Snapshot>
  /// The test files that have to be run, each with the images that want its names.
  let wantedTests: FileSetTable<RepoPath>
  let testRuns: Register<RepoPath, TestRun>
  /// The stories that own images, by the file that runs them.
  let storiesWithImages: SetTable<RepoPath, StoryRef>
  /// The declarations and stories that files give to each component.
  let members: FileTable<ComponentKey, ComponentMember>
  /// Only the components that are listed have a location.
  let locations: Register<ComponentKey, Location>
  /// The listed components, by the slug of their title.
  let slugs: SetTable<String, ComponentKey>
  /// The type names whose uses `GroupUsesJob` has grouped. Each name is also the owner of its row.
  let groupedTypeNames: SetTable<String, String>
  /// The uses of those names, by the component that they mean. A row's owner is the name.
  let groupedUses: Table<ComponentKey, GroupUsesJob.FileUse, String>
  let folders: FolderTree
  /// The images that documents and design tokens show, each with the jobs that found it shown.
  let illustrations: SetTable<RepoPath, Job>
  let contracts: TrackedValue<ContractList>

  init(_ ledger: Ledger) {
    storiesWithImages = SetTable(ledger)
    snapshots = Table(ledger) { [storiesWithImages] story, hasRows in
      let runningFile = story.host?.file ?? story.file
      storiesWithImages.replaceKeys(of: story, with: hasRows ? [runningFile] : [])
    }
    orphans = Table(ledger) { folder, _ in ledger.schedule(.locate(ComponentKey(orphansIn: folder))) }
    wantedTests = SetTable(ledger) { file, _ in ledger.schedule(.runTests(file)) }
    testRuns = Register(ledger)
    members = Table(ledger) { key, _ in ledger.schedule(.locate(key)) }
    locations = Register(ledger)
    slugs = SetTable(ledger)
    groupedTypeNames = SetTable(ledger)
    groupedUses = Table(ledger)
    folders = FolderTree(ledger)
    illustrations = SetTable(ledger)
    contracts = TrackedValue(ContractList(), ledger)
  }

  /// Gives a component's id and name, or nil if it is not listed. The id is the slug of its title, with a suffix if
  /// another component has the same slug.
  func link(to key: ComponentKey) -> ComponentLink? {
    guard locations[key] != nil else { return nil }
    let slug = key.title.slug
    if !slug.isEmpty, slugs.ownerCount(of: slug) == 1 { return ComponentLink(id: ComponentID(slug), name: key.title) }
    let suffix = idSuffix(key.file.string, key.name, key.form.wordInID)
    return ComponentLink(id: ComponentID("\(slug.nonEmpty ?? "component")-\(suffix)"), name: key.title)
  }

  /// Lets the images in these documents be served, in place of those that the job found before.
  func serveImages(in documents: [Document], for job: Job) {
    illustrations.replaceKeys(of: job, with: Set(documents.flatMap(\.linkTargets)))
  }
}

extension ComponentKey.Form {
  /// Ids hold a hash of these words, so they must never change.
  fileprivate var wordInID: String {
    switch self {
    case .type: ""
    case .function: "function"
    case .label: "label"
    case .orphans: "orphans"
    case .interfaceBuilder: "interface"
    }
  }
}

/// Tells namesakes apart by what they are, so that a third namesake changes neither.
func idSuffix(_ parts: String...) -> String {
  String(StableHash(parts.joined(separator: "\n").composed).hex.prefix(8))
}

import Catalog
import Containers
import Hashing
import Paths
import PlainText

/// What the earlier stages of linking leave for the later ones.
final class StageOutputs {
  /// By image.
  let snapshots: FileTable<StoryRef, Snapshot>
  /// By the image's folder.
  let orphans: FileTable<RepoPath, Snapshot>
  /// The stories that own images, by the file that runs them.
  let pictured: Table<RepoPath, Bool, StoryRef>
  let members: FileTable<ComponentKey, Member>
  /// Holds just the components that are listed.
  let locations: Register<ComponentKey, Location>
  let slugs: Table<String, Bool, ComponentKey>
  let folders: FolderTree
  /// The images that documents and tokens show.
  let illustrations: Table<RepoPath, Bool, Job>
  /// All of them, under 0.
  let contracts: Register<Int, [Shared<Contract>]>

  init(_ ledger: Ledger) {
    pictured = Table(ledger)
    contracts = Register(ledger)
    snapshots = Table(ledger) { [pictured] story, hasRows in
      pictured.replaceRows(of: story, with: hasRows ? [(story.host?.file ?? story.file, true)] : [])
    }
    orphans = Table(ledger) { folder, _ in ledger.schedule(.locate(ComponentKey(orphansIn: folder))) }
    members = Table(ledger) { key, _ in ledger.schedule(.locate(key)) }
    locations = Register(ledger)
    slugs = Table(ledger)
    folders = FolderTree(ledger)
    illustrations = Table(ledger)
  }

  /// Nil when the component is not listed.
  func link(to key: ComponentKey) -> ComponentLink? {
    guard locations[key] != nil else { return nil }
    let slug = key.title.slug
    let isUnique = !slug.isEmpty && slugs[slug].count == 1
    let id =
      isUnique
      ? slug
      : "\(slug.nonEmpty ?? "component")-\(idSuffix(key.file.string, key.name, key.form == .type ? "" : "\(key.form)"))"
    return ComponentLink(id: ComponentID(id), name: key.title)
  }
}

/// Tells namesakes apart by what they are, so that a third namesake changes neither.
func idSuffix(_ parts: String...) -> String {
  String(StableHash(parts.joined(separator: "\n").composed).hex.prefix(8))
}

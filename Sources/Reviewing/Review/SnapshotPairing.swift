import Catalog
import Changes
import Containers
import Paths

/// Sorts the image files that differ into changed, added, removed and renamed snapshots.
func pairSnapshots(_ files: [RepoPath: Baseline.VersionPair], old: Catalog, new: Catalog) -> [SnapshotChange] {
  let ids = new.components.keys(differingFrom: old.components)
  let before = OwnedSnapshot.byPath(in: ids.compactMap { old[$0] })
  let after = OwnedSnapshot.byPath(in: ids.compactMap { new[$0] })
  var changed: [SnapshotChange] = []
  var added: [SnapshotChange] = []
  var removed: [SnapshotChange] = []
  for (path, file) in files.sorted(by: { $0.key < $1.key }) {
    guard let owner = after[path] ?? before[path] else { continue }
    let change = SnapshotChange(
      old: file.old?.image, new: file.new?.image, snapshot: owner.snapshot, story: owner.story)
    switch (change.old, change.new) {
    case (_?, _?): changed.append(change)
    case (nil, _?): added.append(change)
    case (_?, nil): removed.append(change)
    case (nil, nil): break
    }
  }
  // An added and a removed image are a rename if they share one of these keys, which are tried in order: the content
  // and the file name, the content and the variant, the content alone, and for one recorded anew the story and variant.
  let likenesses: [(SnapshotChange) -> [String]] = [
    { [$0.contentID, $0.snapshot.path.name] }, { [$0.contentID, $0.snapshot.variant.name] }, { [$0.contentID] },
    { [$0.story.string, $0.snapshot.variant.name] },
  ]
  for likeness in likenesses {
    var candidates = Dictionary(grouping: removed.reversed(), by: likeness)
    added.removeAll { change in
      guard let source = candidates[likeness(change)]?.popLast() else { return false }
      changed.append(SnapshotChange(old: source.old, new: change.new, snapshot: change.snapshot, story: change.story))
      return true
    }
    removed = candidates.values.joined().sorted { $0.snapshot.path < $1.snapshot.path }
  }
  return changed + added + removed
}

/// A snapshot together with the story that it belongs to.
struct OwnedSnapshot {
  let snapshot: Snapshot
  let story: StoryID

  static func byPath(in components: some Sequence<Component>) -> [RepoPath: OwnedSnapshot] {
    var owners: [RepoPath: OwnedSnapshot] = [:]
    for story in components.lazy.flatMap(\.stories) {
      for snapshot in story.snapshots { owners[snapshot.path] = OwnedSnapshot(snapshot: snapshot, story: story.id) }
    }
    return owners
  }
}

extension SnapshotChange {
  /// Identifies the image's content. A readable picture goes by its own bytes, so that it has the same id whether it
  /// was read from a file or through Git LFS.
  fileprivate var contentID: String {
    guard let version = new ?? old else { return "" }
    return version.info.size == nil ? version.id.description : String(version.info.fingerprint)
  }
}

extension Baseline.Version {
  var image: ImageVersion? { if case .image(let version) = self { version } else { nil } }
  var text: [UInt8]? { if case .text(let bytes) = self { bytes } else { nil } }
}

import Catalog
import Changes
import Containers
import PlainText

extension Reviewer {
  /// The images of failed tests that still differ from their references. It needs no git.
  ///
  /// swift-snapshot-testing leaves `<test file>/<name>`; iOSSnapshotTestCase and Nimble leave `<class>/failed_<name>`.
  /// The reference is the snapshot of that name in a folder of that name.
  package func failures(tolerance: Int? = nil) -> [Failure] {
    guard let files = failureFolder?.files.nonEmpty, let edition = worktree?.edition else { return [] }
    let owners = Owner.byPath(in: edition.catalog.components.values.map(\.value)).values
    let byName = Dictionary(grouping: owners, by: \.snapshot.path.name)
    let store = makeStore()
    let changes = files.compactMap { file -> SnapshotChange? in
      let name = file.name.removingPrefix("failed_")
      var candidates = ((byName[file.name] ?? name.flatMap { byName[$0] }) ?? []).filter {
        $0.isInFolder(like: file.parent.name)
      }
      // The same test has a folder for each architecture or device, and the run says which one it used.
      if candidates.count > 1,
        let used = name.flatMap({ store.onDisk(file.parent.appending("reference_" + $0), in: .failures) })
      {
        candidates = candidates.preferring { store.onDisk($0.snapshot.path) == used }
      }
      guard let owner = candidates.min(by: { $0.snapshot.path < $1.snapshot.path }),
        candidates.allSatisfy({ $0.story == owner.story }), let new = store.version(onDisk: file, in: .failures),
        let old = store.version(onDisk: owner.snapshot.path, in: .worktree)
      else { return nil }
      return SnapshotChange(old: old, new: new, snapshot: owner.snapshot, story: owner.story)
    }
    return pixels.compare(changes, tolerance: tolerance ?? edition.configuration.tolerance, makeStore: makeStore).map {
      let names = [edition.catalog[$0.story.component]?.name, edition.catalog[$0.story]?.name]
      return Failure($0, title: names.compactMap(\.self).joined(separator: " › "))
    }
  }
}

extension Owner {
  /// A class's folder may or may not have its module's name before it.
  fileprivate func isInFolder(like name: String) -> Bool {
    let own = snapshot.path.parent.name
    return name.isEmpty || own == name || own.ends(with: "." + name) || name.ends(with: "." + own)
  }
}

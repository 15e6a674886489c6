import Catalog
import Changes
import Containers
import Paths
import PlainText

extension Reviewer {
  /// The images of failed tests that still differ from their references. It needs no git.
  ///
  /// swift-snapshot-testing leaves `<test file>/<name>`; iOSSnapshotTestCase and Nimble leave `<class>/failed_<name>`.
  /// The reference is the snapshot of that name in a folder of that name.
  package func failures(tolerance: Int? = nil) -> [Failure] {
    guard let files = failureFolder?.files.nonEmpty, let edition = worktree?.edition else { return [] }
    let owners = OwnedSnapshot.byPath(in: edition.catalog.components.values.map(\.value)).values
    let byName = Dictionary(grouping: owners, by: \.snapshot.path.name)
    let store = makeStore()
    let changes = files.compactMap { file -> SnapshotChange? in
      guard let reference = Self.reference(forFailure: file, among: byName, store),
        let new = store.version(onDisk: file, in: .failures),
        let old = store.version(onDisk: reference.snapshot.path, in: .worktree)
      else { return nil }
      return SnapshotChange(old: old, new: new, snapshot: reference.snapshot, story: reference.story)
    }
    return pixels.compare(changes, tolerance: tolerance ?? edition.configuration.tolerance, makeStore: makeStore).map {
      let names = [edition.catalog[$0.story.component]?.name, edition.catalog[$0.story]?.name]
      return Failure($0, title: names.compactMap(\.self).joined(separator: " › "))
    }
  }

  /// Finds the snapshot that a failed image was compared with. Gives nil if those of several stories fit.
  private static func reference(forFailure file: RepoPath, among byName: [String: [OwnedSnapshot]], _ store: ImageStore)
    -> OwnedSnapshot?
  {
    let bareName = file.name.removingPrefix("failed_")
    let namesakes = byName[file.name] ?? bareName.flatMap { byName[$0] } ?? []
    var candidates = namesakes.filter { $0.isInFolder(like: file.parent.name) }
    // The same test has a folder for each architecture or device, and the run leaves a copy of the one that it used.
    if candidates.count > 1, let bareName,
      let used = store.onDisk(file.parent.appending("reference_" + bareName), in: .failures)
    {
      candidates = candidates.preferring { store.onDisk($0.snapshot.path) == used }
    }
    guard let first = candidates.min(by: { $0.snapshot.path < $1.snapshot.path }) else { return nil }
    return candidates.allSatisfy { $0.story == first.story } ? first : nil
  }
}

extension OwnedSnapshot {
  /// A class's folder may or may not have its module's name before it.
  fileprivate func isInFolder(like name: String) -> Bool {
    let own = snapshot.path.parent.name
    return name.isEmpty || own == name || own.ends(with: "." + name) || name.ends(with: "." + own)
  }
}

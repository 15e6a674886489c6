import Catalog
import Changes
import Git
import PlainText

/// How recently some files were changed. Rank 0 is the newest commit to touch any of them.
struct LastChanges {
  let paths: [RepoPath]
  /// Those that are missing are older than all of the other kind, source or image.
  private(set) var ranks: [RepoPath: (rank: Int, commit: Commit, isEdit: Bool)] = [:]

  init(sources: Set<RepoPath>, images: Set<RepoPath>, git: Git) throws(GitError) {
    paths = sources.union(images).sorted()
    // git matches each path against each name, so many are better asked for by their folders.
    let log = try Log(git, touching: paths.count > 100 ? Array(sources.union(images.map(\.parent))) : paths)
    var (unseen, rank) = ((sources: sources, images: images), 0)
    while !unseen.sources.isEmpty, !unseen.images.isEmpty, let (commit, changes) = log.next() {
      for change in changes where (unseen.sources.remove(change.path) ?? unseen.images.remove(change.path)) != nil {
        ranks[change.path] = (rank, commit, change.kind == .modified)
      }
      rank += 1
    }
  }
}

extension Reviewer {
  private static let mostVersions = 50

  /// Nil unless the catalog has a snapshot at this path.
  package func history(of path: RepoPath) throws(GitError) -> History? {
    guard let catalog = worktree?.edition.catalog, catalog.images[path] != nil,
      let owner = Owner.byPath(in: catalog.components.values.map(\.value))[path]
    else { return nil }
    let git = try Git(folder: root)
    let (store, log) = (store(git), try Log(git, following: path))
    var history = History(of: owner.snapshot, in: owner.story)
    history.isCut = git.isShallow
    while let (commit, changes) = log.next() {
      guard let change = changes.first, change.kind != .deleted else { continue }
      guard history.versions.count < Self.mostVersions else {
        history.isCut = true
        break
      }
      let image = store.version(change.content, stored: store.committed(change.content), at: change.path, in: .commit)
      history.versions.append(History.Version(commit: commit, image: image))
      // What it was copied from is another snapshot, which looked the same.
      if change.kind == .copied { break }
    }
    let newest = history.versions.first?.image
    if let current = store.version(onDisk: path, in: .worktree), current.info != newest?.info {
      history.versions.insert(History.Version(commit: nil, image: current), at: 0)
    }
    return history
  }

  /// A snapshot's source is its component's files, and its preview's. A test's file is not: each holds many tests.
  package func staleSnapshots(of id: ComponentID) throws(GitError) -> [StaleSnapshot]? {
    guard let component = worktree?.edition.catalog[id] else { return nil }
    guard component.snapshotCount > 0, !component.isOrphanage else { return [] }
    let git = try Git(folder: root)
    guard let head = try git.base(named: "HEAD") else { return [] }
    let all = component.stories.flatMap { story in
      let sources =
        (component.reference.role == nil ? [] : component.sourceFiles) + (story.kind == .test ? [] : [story.file])
      return story.snapshots.map { (image: $0.path, sources: sources) }
    }
    let state = try withBaseline(of: head, git) { baseline, _ in
      (
        committed: all.filter { baseline.tree[$0.image] != nil && baseline.changes[$0.image] == nil },
        edited: Set(all.flatMap(\.sources).filter { baseline.changes[$0]?.old != nil })
      )
    }
    guard let (committed, edited) = state else { return [] }
    let ranks = try lastChanges(
      sources: Set(committed.flatMap(\.sources)), images: Set(committed.map(\.image)), of: id, at: head, git
    ).ranks
    return committed.compactMap { image, sources in
      if let source = sources.first(where: edited.contains) { return StaleSnapshot(image, source: source, commit: nil) }
      // A source that was only added later has been moved, which changes no picture.
      let source = sources.first { ranks[$0].map { $0.isEdit && $0.rank < ranks[image]?.rank ?? .max } == true }
      return source.map { StaleSnapshot(image, source: $0, commit: ranks[$0]?.commit) }
    }
  }

  private func lastChanges(
    sources: Set<RepoPath>, images: Set<RepoPath>, of id: ComponentID, at head: Commit, _ git: Git
  )
    throws(GitError) -> LastChanges
  {
    let known = staleness.withLock { $0.head == head.id ? $0.byComponent[id] : nil }
    if let known, known.paths == sources.union(images).sorted() { return known }
    let changes = try LastChanges(sources: sources, images: images, git: git)
    staleness.withLock { cache in
      if cache.head != head.id { cache = (head.id, [:]) }
      cache.byComponent[id] = changes
    }
    return changes
  }
}

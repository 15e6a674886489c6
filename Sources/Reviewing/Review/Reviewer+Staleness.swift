import Catalog
import Changes
import Containers
import Edition
import Git
import Paths

/// What has been learnt from the log of one HEAD.
struct LogFindings {
  var head: ObjectID?
  var lastChanges: [ComponentID: LastChanges] = [:]
  var previewsWhenRecorded = PreviewsWhenRecorded()
}

/// How recently some files were changed. Rank 0 is the newest commit to touch any of them.
struct LastChanges {
  let paths: [RepoPath]
  /// Those that are missing are older than all of the other kind, source or image.
  private(set) var ranks: [RepoPath: (rank: Int, commit: Commit, isEdit: Bool)] = [:]

  /// With no sources, the log is read until every image is found.
  init(sources: Set<RepoPath>, images: Set<RepoPath>, git: Git) throws(GitError) {
    paths = sources.union(images).sorted()
    // git matches each path against each name, so many are better asked for by their folders.
    let log = try CommitLog(git, touching: paths.count > 100 ? Array(sources.union(images.map(\.parent))) : paths)
    var unseenSources = sources
    var unseenImages = images
    var rank = 0
    while sources.isEmpty || !unseenSources.isEmpty, !unseenImages.isEmpty, let (commit, changes) = log.next() {
      for change in changes where (unseenSources.remove(change.path) ?? unseenImages.remove(change.path)) != nil {
        ranks[change.path] = (rank, commit, change.kind == .modified)
      }
      rank += 1
    }
  }
}

extension Reviewer {
  /// A snapshot's source is its component's files, and its preview's. A test's file is not: each holds many tests.
  package func staleSnapshots(of id: ComponentID) throws(GitError) -> [StaleSnapshot]? {
    guard let worktree, let component = worktree.edition.catalog[id] else { return nil }
    guard component.snapshotCount > 0, !component.holdsUnclaimedImages else { return [] }
    let git = try Git(folder: root)
    guard let head = try git.base(named: "HEAD") else { return [] }
    logFindings.withLock { if $0.head != head.id { $0 = LogFindings(head: head.id) } }
    var stale = try olderSnapshots(of: component, at: head, git)
    let stalePaths = Set(stale.map(\.path))
    let previews = component.stories.filter { story in
      story.kind == .preview && story.snapshots.contains { stalePaths.contains($0.path) }
    }
    let misplaced = try misplacedSnapshots(of: previews, in: worktree, at: head, git)
    for index in stale.indices { stale[index].misplacement = misplaced[stale[index].path] }
    return stale
  }

  private func olderSnapshots(of component: Component, at head: Commit, _ git: Git) throws(GitError) -> [StaleSnapshot]
  {
    let all = component.stories.flatMap { story in
      let sources =
        (component.reference.role == nil ? [] : component.sourceFiles) + (story.kind == .test ? [] : [story.file])
      return story.snapshots.map { (image: $0.path, sources: sources) }
    }
    let state = try withBaseline(of: head, git) { baseline, worktree in
      (
        committed: all.filter {
          baseline.committedFile(for: $0.image, in: worktree) != nil && baseline.changes[$0.image] == nil
        },
        edited: Set(all.flatMap(\.sources).filter { baseline.changes[$0]?.old != nil })
      )
    }
    guard let (committed, edited) = state, !committed.isEmpty else { return [] }
    let sources = Set(committed.flatMap(\.sources))
    guard !sources.isEmpty else { return [] }
    let ranks = try lastChanges(sources: sources, images: Set(committed.map(\.image)), of: component.id, at: head, git)
      .ranks
    return committed.compactMap { image, sources in
      if let source = sources.first(where: edited.contains) { return StaleSnapshot(image, source: source, commit: nil) }
      // A source that was only added later has been moved, which changes no picture.
      let source = sources.first { ranks[$0].map { $0.isEdit && $0.rank < ranks[image]?.rank ?? .max } == true }
      return source.map { StaleSnapshot(image, source: $0, commit: ranks[$0]?.commit) }
    }
  }

  private func lastChanges(
    sources: Set<RepoPath>, images: Set<RepoPath>, of id: ComponentID, at head: Commit, _ git: Git
  ) throws(GitError) -> LastChanges {
    let known = logFindings.withLock { $0.head == head.id ? $0.lastChanges[id] : nil }
    if let known, known.paths == sources.union(images).sorted() { return known }
    let changes = try LastChanges(sources: sources, images: images, git: git)
    logFindings.withLock { if $0.head == head.id { $0.lastChanges[id] = changes } }
    return changes
  }
}

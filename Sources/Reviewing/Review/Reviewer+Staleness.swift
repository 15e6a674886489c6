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
  /// The last commit of each file. A file that is missing here is older than all files of the other kind, source or
  /// image.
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

/// A snapshot, with the source files that decide how it looks.
private struct SourcedImage {
  let image: RepoPath
  let sources: [RepoPath]

  /// The sources are the component's files and the preview's. A test's file is not one, since it holds many tests.
  static func all(of component: Component) -> [SourcedImage] {
    let ownFiles = component.reference.role == nil ? [] : component.sourceFiles
    return component.stories.flatMap { story in
      let sources = story.kind == .test ? ownFiles : ownFiles + [story.file]
      return story.snapshots.map { SourcedImage(image: $0.path, sources: sources) }
    }
  }

  /// Finds a source that was saved after the image while this process watched the files.
  func sourceSavedLater(in edition: Edition) -> RepoPath? {
    let imageSave = edition.edits[image] ?? .min
    return sources.first { edition.edits[$0] ?? .min > imageSave }
  }
}

/// What git can tell of some snapshots.
private struct GitVerdict {
  /// The images that are on disk just as they were committed. Git can tell nothing of the others.
  var judged: Set<RepoPath> = []
  var stale: [StaleSnapshot] = []
}

extension Reviewer {
  /// Lists a component's snapshots that are older than their source. Returns nil when there is no such component.
  ///
  /// Git's history decides for an image that is as it was committed. For any other image, and wherever git is missing
  /// or fails, the order of the saves that this process has seen decides. File times play no part.
  package func staleSnapshots(of id: ComponentID) -> [StaleSnapshot]? {
    guard let worktree, let component = worktree.edition.catalog[id] else { return nil }
    guard component.snapshotCount > 0, !component.holdsUnclaimedImages else { return [] }
    let images = SourcedImage.all(of: component)
    let verdict = (try? gitVerdict(on: images, of: component, worktree)) ?? GitVerdict()
    let staleBySaves = images.filter { !verdict.judged.contains($0.image) }.compactMap { each in
      each.sourceSavedLater(in: worktree.edition).map { StaleSnapshot(each.image, source: $0, commit: nil) }
    }
    return verdict.stale + staleBySaves
  }

  private func gitVerdict(on images: [SourcedImage], of component: Component, _ worktree: Worktree) throws(GitError)
    -> GitVerdict
  {
    let git = try Git(folder: root)
    guard let head = try git.base(named: "HEAD") else { return GitVerdict() }
    logFindings.withLock { if $0.head != head.id { $0 = LogFindings(head: head.id) } }
    var verdict = try compareAges(of: images, of: component.id, at: head, git)
    let stalePaths = Set(verdict.stale.map(\.path))
    let previews = component.stories.filter { story in
      story.kind == .preview && story.snapshots.contains { stalePaths.contains($0.path) }
    }
    let misplaced = try misplacedSnapshots(of: previews, in: worktree, at: head, git)
    for (index, snapshot) in verdict.stale.enumerated() { verdict.stale[index].misplacement = misplaced[snapshot.path] }
    return verdict
  }

  /// A committed image is stale when a source has uncommitted changes, or was edited in a later commit.
  private func compareAges(of images: [SourcedImage], of id: ComponentID, at head: Commit, _ git: Git)
    throws(GitError) -> GitVerdict
  {
    let state = try withBaseline(of: head, git) { baseline, worktree in
      (
        committed: images.filter {
          baseline.committedFile(for: $0.image, in: worktree) != nil && baseline.changes[$0.image] == nil
        },
        edited: Set(images.flatMap(\.sources).filter { baseline.changes[$0]?.old != nil })
      )
    }
    guard let (committed, edited) = state else { return GitVerdict() }
    let judged = Set(committed.map(\.image))
    let sources = Set(committed.flatMap(\.sources))
    guard !sources.isEmpty else { return GitVerdict(judged: judged) }
    let ranks = try lastChanges(sources: sources, images: judged, of: id, at: head, git).ranks
    let stale = committed.compactMap { each -> StaleSnapshot? in
      if let source = each.sources.first(where: edited.contains) {
        return StaleSnapshot(each.image, source: source, commit: nil)
      }
      let imageRank = ranks[each.image]?.rank ?? .max
      for source in each.sources {
        // A source that was only added later has been moved, which changes no picture.
        guard let change = ranks[source], change.isEdit, change.rank < imageRank else { continue }
        return StaleSnapshot(each.image, source: source, commit: change.commit)
      }
      return nil
    }
    return GitVerdict(judged: judged, stale: stale)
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

import Catalog
import Changes
import Containers
import Edition
import Foundation
import Git
import Paths
import Synchronization

/// Answers questions about the latest worktree and git: what differs from a commit, which tests failed, and how a
/// snapshot looked before.
///
/// Nothing is worked out until it is asked for. A call can take seconds, so none belongs on a thread that others wait
/// for.
package final class Reviewer: Sendable {
  /// What to compare.
  package struct Question: Hashable, Sendable {
    package let base: Git.Ref
    /// The head is nil for the files on disk.
    package let head: Git.Ref?

    package init(base: Git.Ref, head: Git.Ref? = nil) {
      self.base = base
      self.head = head
    }
  }

  /// A comparison, with the two states that it is of.
  struct Sides {
    let comparison: Comparison
    let base: any RepositoryState
    let head: any RepositoryState
    /// The files that differ.
    let paths: [RepoPath]
  }

  /// A comparison that was made, with what is needed to tell whether it still holds.
  private struct Answer {
    let question: Question
    let sides: Sides
    /// The generation of the worktree that was compared. It is nil if comparing that again might give another answer.
    let settledGeneration: Int?
    /// When the question came. This is noted before git is asked for the commit, since a later worktree may stand for a
    /// move of HEAD that git did not yet know.
    let asked: (generation: Int?, time: ContinuousClock.Instant)
  }

  /// A baseline is one commit's files, matched against those on disk. Four are enough for HEAD, the default base, and
  /// the two sides that a reader is trying.
  private static let mostBaselines = 4
  /// How long a ref is trusted not to have moved unseen. It spares git when many pages ask at once.
  private static let trust = Duration.seconds(1)
  /// How long to wait before looking again for the worktree that replaces one whose files have changed.
  private static let retryInterval: TimeInterval = 0.002

  let root: String
  let failureFolder: FailureFolder?
  package let drawsSketches: Bool
  let pixels = PixelCache()
  let logFindings = Mutex(LogFindings())
  let tracer = StoryTracer()
  /// The comparers, with the most recently used last. The lock is held while one draws.
  let comparers = Mutex<[SketchComparer]>([])
  private let reads = ReadCounter()
  private let latest = Mutex<Worktree?>(nil)
  private let latestState = Mutex<(generation: Int, state: any RepositoryState)?>(nil)
  private let ids = FileIDs()
  private let knownTrees = Mutex<[ObjectID: [RepoPath: Git.Entry]]>([:])
  /// The baselines, with the most recently used last. The lock is held for the whole of a comparison.
  private let baselines = Mutex<[Baseline]>([])
  private let answers = Mutex<[Answer]>([])

  /// `root` is the repository's absolute path.
  package init(root: String, failureFolder: FailureFolder? = nil, drawsSketches: Bool = true) {
    self.drawsSketches = drawsSketches
    self.root = root
    self.failureFolder = failureFolder
  }

  package func update(to worktree: Worktree) { latest.withLock { $0 = worktree } }

  /// Takes the worktree of a command's only scan.
  package func update(to worktree: Worktree, with early: EarlyGitAnswers) {
    update(to: worktree)
    knownTrees.withLock { $0 = early.trees }
    for (path, id) in early.untouchedFiles {
      if let fingerprint = worktree.files[path] { ids.remember(path, fingerprint, matches: id) }
    }
  }

  /// How many pairs of images have been decoded: the measure of the work done.
  package var pairsCompared: Int { pixels.comparisonCount }

  /// How many files and blobs have been read.
  package var filesRead: Int { reads.count }

  var worktree: Worktree? { latest.withLock { $0 } }

  /// The state of the latest worktree, which is nil before the first.
  package func presentState() -> (any RepositoryState)? {
    while let worktree {
      if let state = state(of: worktree) { return state }
      Thread.sleep(forTimeInterval: Self.retryInterval)
    }
    return nil
  }

  /// The state of a commit, from git's objects. It is nil before the first worktree.
  package func state(of commit: Commit, _ git: Git) throws(GitError) -> (any RepositoryState)? {
    try withBaseline(of: commit, git) { baseline, worktree in baseline.state(from: worktree, makeStore: makeStore) }
  }

  /// Compares without drawing. A nil `tolerance` stands for the configuration's. Before the first worktree, nothing
  /// differs.
  package func comparison(_ question: Question, tolerance: Int? = nil) throws(GitError) -> Comparison {
    try sides(of: question, tolerance: tolerance)?.comparison
      ?? Comparison(ref: question.base.name, commit: nil, components: [], affected: [])
  }

  func sides(of question: Question, tolerance: Int?) throws(GitError) -> Sides? {
    var known: Answer? { answers.withLock { $0.last { $0.question == question } } }
    let asked = (generation: worktree?.generation, time: ContinuousClock.now)
    if let known, known.asked.generation == asked.generation, asked.time - known.asked.time < Self.trust {
      return known.sides
    }
    let git = try Git(folder: root)
    let (commit, headCommit) = try git.commits(for: question)
    return try withBaselines(of: [commit] + (headCommit.map { [$0] } ?? []), git) { baselines, worktree -> Sides? in
      let last = known.flatMap { $0.settledGeneration == worktree.generation ? $0.sides : nil }
      let holds = last?.comparison.commit == commit && last?.comparison.headCommit == headCommit
      guard
        let sides = (holds ? last : nil)
          ?? compare(&baselines, of: worktree, ref: question.base.name, tolerance: tolerance)
      else { return nil }
      let answer = Answer(
        question: question, sides: sides,
        settledGeneration: baselines.allSatisfy(\.isSettled) ? worktree.generation : nil,
        asked: asked)
      answers.withLock { $0 = $0.filter { $0.question != question }.suffix(Self.mostBaselines - 2) + [answer] }
      return sides
    }
  }

  /// Makes a function, for use on one thread, that reads an image's bytes, through Git LFS if need be. The function
  /// gives nil when the file on disk has changed since.
  package func makeImageReader() -> (ImageVersion) -> [UInt8]? { makeStore().bytes }

  @Sendable func makeStore() -> ImageStore { ImageStore(root: root, failuresFolder: failureFolder?.path, reads: reads) }

  /// Runs `body` with the commit's baseline and the latest worktree. For as long as `body` gives nil, which means that
  /// the files have changed meanwhile, it is run again.
  func withBaseline<Result: Sendable>(of commit: Commit?, _ git: Git, _ body: (inout Baseline, Worktree) -> Result?)
    throws(GitError) -> Result?
  {
    try withBaselines(of: [commit], git) { baselines, worktree in body(&baselines[0], worktree) }
  }

  private func withBaselines<Result: Sendable>(
    of commits: [Commit?], _ git: Git, _ body: (inout [Baseline], Worktree) -> Result?
  ) throws(GitError) -> Result? {
    try baselines.withLock { kept throws(GitError) in
      while let worktree {
        var inUse: [Baseline] = []
        defer { kept = (kept + inUse.distinct(by: \.commit?.id)).suffix(Self.mostBaselines) }
        for commit in commits {
          var known = kept.firstIndex { $0.commit == commit }.map { kept.remove(at: $0) }
          if known?.canFollow(worktree) == false { known = nil }
          let tree = commit.flatMap { commit in knownTrees.withLock { $0[commit.id] } }
          var baseline =
            if let known = known.take() { known } else { try Baseline(commit, tree: tree, git: git, for: worktree) }
          baseline.update(to: worktree, ids: ids, makeStore: makeStore)
          inUse.append(baseline)
        }
        ids.trim(to: worktree.files)
        if let result = body(&inUse, worktree) { return result }
        Thread.sleep(forTimeInterval: Self.retryInterval)
      }
      return nil
    }
  }

  /// Gives one object for each worktree, by which those that keep drawings know that nothing has changed.
  private func state(of worktree: Worktree) -> (any RepositoryState)? {
    latestState.withLock { latest in
      if let latest, latest.generation == worktree.generation { return latest.state }
      guard let state = worktree.upToDateState() else { return nil }
      latest = (worktree.generation, state)
      return state
    }
  }

  /// The first baseline is the base's, and any second is the head's. Returns nil if the files have changed meanwhile.
  private func compare(_ baselines: inout [Baseline], of worktree: Worktree, ref: String, tolerance: Int?) -> Sides? {
    let hasHead = baselines.count > 1
    guard let base = baselines[0].state(from: worktree, makeStore: makeStore),
      let head = hasHead ? baselines[1].state(from: worktree, makeStore: makeStore) : state(of: worktree)
    else { return nil }
    let old = base.catalog
    let new = head.catalog
    let files = hasHead ? baselines[0].changes(upTo: baselines[1]) : baselines[0].changes
    let snapshots = pixels.compare(
      pairSnapshots(files, old: old, new: new), tolerance: tolerance ?? worktree.edition.configuration.tolerance,
      makeStore: makeStore)
    let components = files.isEmpty ? [] : ComponentPairing(files, snapshots: snapshots, old: old, new: new).changes
    let listed = Set(components.map(\.component.id))
    let edited = components.filter { $0.source != nil || $0.hasNewInputs }.map(\.component.id)
    let affected = new.users(of: edited).filter { !listed.contains($0.link.id) }
    var comparison = Comparison(ref: ref, commit: baselines[0].commit, components: components, affected: affected)
    comparison.headCommit = hasHead ? baselines[1].commit : nil
    comparison.designTokens = pairTokens(old: old, new: new)
    comparison.uncompared = baselines.flatMap { $0.uncomparedChanges(in: worktree) }.distinct(by: \.path)
    comparison.committedImages = Dictionary(
      grouping: baselines.flatMap { $0.changes.values.compactMap { $0.old?.image } }, by: \.path)
    return Sides(comparison: comparison, base: base, head: head, paths: Array(files.keys))
  }
}

extension Git {
  /// The head is nil where the question has none.
  package func commits(for question: Reviewer.Question) throws(GitError) -> (base: Commit?, head: Commit?) {
    guard let ref = question.head else { return (try base(at: question.base), nil) }
    guard let head = try commit(at: ref) else { throw .unknownRef(ref.name, isShallow: isShallow) }
    return (try base(at: question.base, of: head), head)
  }
}

import Catalog
import Changes
import Edition
import Foundation
import Git
import Synchronization

/// Answers questions about the latest worktree and git: what differs from a commit, which tests failed, and how a
/// snapshot looked before.
///
/// Nothing is worked out until it is asked for. A call can take seconds, so none belongs on a thread that others wait
/// for.
package final class Reviewer: Sendable {
  /// A comparison that was made, with what is needed to tell whether it still holds.
  private struct Answer {
    let comparison: Comparison
    let reach: Git.Reach
    /// The generation of the worktree that was compared. It is nil if comparing that again might give another answer.
    let settledGeneration: Int?
    /// When the question came. This is noted before git is asked for the commit, since a later worktree may stand for a
    /// move of HEAD that git did not yet know.
    let asked: (generation: Int?, time: ContinuousClock.Instant)
  }

  /// A baseline is one commit's files, matched against those on disk. Three are enough for HEAD, the default base, and
  /// one that a reader is trying.
  private static let mostBaselines = 3
  /// How long a ref is trusted not to have moved unseen. It spares git when many pages ask at once.
  private static let trust = Duration.seconds(1)
  /// How long to wait before looking again for the worktree that replaces one whose files have changed.
  private static let retryInterval: TimeInterval = 0.002

  let root: String
  let failureFolder: FailureFolder?
  let pixels = PixelCache()
  let logFindings = Mutex(LogFindings())
  private let reads = ReadCounter()
  private let latest = Mutex<Worktree?>(nil)
  private let ids = FileIDs()
  /// The baselines, with the most recently used last. The lock is held for the whole of a comparison.
  private let baselines = Mutex<[Baseline]>([])
  private let answers = Mutex<[Answer]>([])

  /// `root` is the repository's absolute path.
  package init(root: String, failureFolder: FailureFolder? = nil) {
    self.root = root
    self.failureFolder = failureFolder
  }

  package func update(to worktree: Worktree) { latest.withLock { $0 = worktree } }

  /// How many pairs of images have been decoded: the measure of the work done.
  package var pairsCompared: Int { pixels.comparisonCount }

  /// How many files and blobs have been read.
  package var filesRead: Int { reads.count }

  var worktree: Worktree? { latest.withLock { $0 } }

  /// Compares the latest worktree with a commit. A nil `tolerance` stands for the configuration's. Before the first
  /// worktree, nothing differs.
  package func comparison(with ref: String, within reach: Git.Reach = .everything, tolerance: Int? = nil)
    throws(GitError) -> Comparison
  {
    var known: Answer? { answers.withLock { $0.last { $0.comparison.ref == ref && $0.reach == reach } } }
    let asked = (generation: worktree?.generation, time: ContinuousClock.now)
    if let known, known.asked.generation == asked.generation, asked.time - known.asked.time < Self.trust {
      return known.comparison
    }
    let git = try Git(folder: root)
    let commit = try git.base(named: ref, within: reach)
    let comparison = try withBaseline(of: commit, git) { baseline, worktree -> Comparison? in
      let comparison: Comparison
      if let known, known.settledGeneration == worktree.generation, known.comparison.commit == commit {
        comparison = known.comparison
      } else {
        guard let old = baseline.catalog(from: worktree), let new = worktree.upToDateCatalog() else { return nil }
        comparison = compare(baseline, old, to: new, of: worktree, ref: ref, tolerance: tolerance)
      }
      let answer = Answer(
        comparison: comparison, reach: reach, settledGeneration: baseline.isSettled ? worktree.generation : nil,
        asked: asked)
      answers.withLock { $0 = $0.filter { $0.comparison.ref != ref }.suffix(Self.mostBaselines - 1) + [answer] }
      return comparison
    }
    return comparison ?? Comparison(ref: ref, commit: commit, components: [], affected: [])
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
    try baselines.withLock { baselines throws(GitError) in
      while let worktree {
        var known = baselines.firstIndex { $0.commit == commit }.map { baselines.remove(at: $0) }
        if known?.canFollow(worktree) == false { known = nil }
        var baseline = if let known = known.take() { known } else { try Baseline(commit, git: git, for: worktree) }
        defer { baselines = baselines.suffix(Self.mostBaselines - 1) + [baseline] }
        baseline.update(to: worktree, ids: ids, makeStore: makeStore)
        ids.trim(to: worktree.files)
        if let result = body(&baseline, worktree) { return result }
        Thread.sleep(forTimeInterval: Self.retryInterval)
      }
      return nil
    }
  }

  private func compare(
    _ baseline: Baseline, _ old: Catalog, to new: Catalog, of worktree: Worktree, ref: String, tolerance: Int?
  )
    -> Comparison
  {
    let files = baseline.changes
    let snapshots = pixels.compare(
      pairSnapshots(files, old: old, new: new), tolerance: tolerance ?? worktree.edition.configuration.tolerance,
      makeStore: makeStore)
    let components = files.isEmpty ? [] : ComponentPairing(files, snapshots: snapshots, old: old, new: new).changes
    let listed = Set(components.map(\.component.id))
    let edited = components.filter { $0.source != nil || $0.hasNewInputs }.map(\.component.id)
    let affected = new.users(of: edited).filter { !listed.contains($0.link.id) }
    var comparison = Comparison(ref: ref, commit: baseline.commit, components: components, affected: affected)
    comparison.designTokens = pairTokens(old: old, new: new)
    comparison.uncompared = baseline.uncomparedChanges(in: worktree)
    comparison.formerImages = files.compactMapValues { $0.old?.image }
    return comparison
  }
}

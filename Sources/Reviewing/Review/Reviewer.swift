import Catalog
import Changes
import Edition
import Foundation
import Git
import Synchronization

/// Answers what changed, when asked. Its calls can take seconds, so none belongs on a thread that others wait for.
package final class Reviewer: Sendable {
  private struct Answer {
    let comparison: Comparison
    let reach: Git.Reach
    /// Of the worktree that was compared, if comparing it again would give the same.
    let settledGeneration: Int?
    /// From before git was asked for the commit, since a later worktree may stand for a move that git did not yet know.
    let asked: (generation: Int?, time: ContinuousClock.Instant)
  }

  /// HEAD, the default base, and one that a reader is trying.
  private static let mostBaselines = 3
  /// How long a ref is trusted not to have moved unseen. It spares git when many pages ask at once.
  private static let trust = Duration.seconds(1)

  let root: String
  let failureFolder: FailureFolder?
  let pixels = PixelCache()
  let logFindings = Mutex(LogFindings())
  private let reads = ReadCounter()
  private let latest = Mutex<Worktree?>(nil)
  private let ids = FileIDs()
  /// The last used comes last. It is locked for the whole of a comparison.
  private let baselines = Mutex<[Baseline]>([])
  private let answers = Mutex<[Answer]>([])

  /// Both paths are absolute.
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

  /// A nil `tolerance` is the configuration's. Before the first worktree, nothing differs.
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
      let same = known.flatMap {
        $0.settledGeneration == worktree.generation && $0.comparison.commit == commit ? $0.comparison : nil
      }
      let comparison =
        same
        ?? baseline.catalog(from: worktree).map {
          compare(baseline, $0, to: worktree, ref: ref, tolerance: tolerance)
        }
      guard let comparison else { return nil }
      let answer = Answer(
        comparison: comparison, reach: reach, settledGeneration: baseline.isSettled ? worktree.generation : nil,
        asked: asked)
      answers.withLock { $0 = $0.filter { $0.comparison.ref != ref }.suffix(Self.mostBaselines - 1) + [answer] }
      return comparison
    }
    return comparison ?? Comparison(ref: ref, commit: commit, components: [], affected: [])
  }

  /// What it gives reads a file, or what that points to in Git LFS, and is nil when the disk has moved on. For one thread.
  package func makeImageReader() -> (ImageVersion) -> [UInt8]? { makeStore().bytes }

  @Sendable func makeStore() -> ImageStore { ImageStore(root: root, failuresFolder: failureFolder?.path, reads: reads) }

  /// Runs `body` on the latest worktree, and again on the next for as long as it gives nil.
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
        Thread.sleep(forTimeInterval: 0.002)
      }
      return nil
    }
  }

  private func compare(_ baseline: Baseline, _ old: Catalog, to worktree: Worktree, ref: String, tolerance: Int?)
    -> Comparison
  {
    let files = baseline.changes
    let new = worktree.edition.catalog
    let snapshots = pixels.compare(
      pairSnapshots(files, old: old, new: new), tolerance: tolerance ?? worktree.edition.configuration.tolerance,
      makeStore: makeStore)
    let components = files.isEmpty ? [] : ComponentPairing(files, snapshots: snapshots, old: old, new: new).changes
    let listed = Set(components.map(\.component.id))
    let edited = components.filter { $0.source != nil || $0.hasNewInputs }.map(\.component.id)
    let affected = new.users(of: edited).filter { !listed.contains($0.link.id) }
    var comparison = Comparison(ref: ref, commit: baseline.commit, components: components, affected: affected)
    comparison.tokens = pairTokens(old: old, new: new)
    comparison.uncompared = baseline.uncomparedChanges(in: worktree)
    comparison.formerImages = files.compactMapValues { $0.old?.image }
    return comparison
  }
}

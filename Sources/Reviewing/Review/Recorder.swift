import Catalog
import Changes
import Containers
import Edition
import Foundation
import Paths
import PlainText
import Subprocess
import Synchronization

/// Runs the user's command after source edits settle, one run at a time. Images never set it off.
package final class Recorder: Sendable {
  private struct State {
    var worktree: Worktree?
    var edited: Set<RepoPath> = []
    /// From before those edits, when a file that they deleted was still there.
    var catalogBeforeEdits: Catalog?
    /// How many runs in a row had all their edits made during the run before.
    var echoes = 0
    var lastEdit = ContinuousClock.now
    var lastRunEnd = ContinuousClock.now
    var process: Subprocess?
    var recording = Recording.idle
    var isStopped = false
    var observer: (@Sendable (Recording) -> Void)?
  }

  /// A run takes far longer than this, so it is worth waiting for the rest of a "save all" or a formatter's pass.
  private static let settling = Duration.milliseconds(500)
  /// A person may save during a few long runs in a row. More than this is the command, editing a source each time.
  private static let mostEchoes = 5
  /// A screenful of a failure's last words.
  private static let keptOutput = 4 << 10

  private let command: String
  private let root: String
  private let state = Mutex(State())
  private let queue = DispatchQueue(label: "storyshelf.recorder")

  package init(command: String, root: String) {
    self.command = command
    self.root = root
  }

  package func observe(_ observer: @escaping @Sendable (Recording) -> Void) {
    state.withLock { $0.observer = observer }
  }

  package var recording: Recording { state.withLock { $0.recording } }

  package func update(to worktree: Worktree) {
    let isEdit = state.withLock { state in
      let changed = state.worktree.map { worktree.files.keys(differingFrom: $0.files) } ?? []
      let sources = changed.filter {
        ["swift", "m", "mm"].contains($0.fileExtension) && !$0.name.lowercased().contains(text: "generated")
      }
      defer { state.worktree = worktree }
      guard !sources.isEmpty else { return false }
      state.catalogBeforeEdits = state.catalogBeforeEdits ?? state.worktree?.edition.catalog
      // The command's last write is heard of just after it ends.
      if state.process == nil, .now - state.lastRunEnd > Self.settling / 2 { state.echoes = 0 }
      state.edited.formUnion(sources)
      state.lastEdit = .now
      return true
    }
    if isEdit { queue.asyncAfter(deadline: .now() + Self.settling / .seconds(1)) { [self] in runIfSettled() } }
  }

  /// Ends a run, with all that it started.
  package func stop() {
    state.withLock { state in
      state.isStopped = true
      state.process?.signal(SIGTERM)
    }
  }

  private func runIfSettled() {
    let next = state.withLock { state -> Recording? in
      guard !state.isStopped, let first = state.edited.min(), let worktree = state.worktree,
        .now - state.lastEdit >= Self.settling
      else { return nil }
      let scope = RecordingScope(editing: state.edited, in: worktree, after: state.catalogBeforeEdits.take())
      state.edited = []
      state.echoes = state.echoes + 1
      guard state.echoes <= Self.mostEchoes else {
        let advice = "if the command writes it, put \"generated\" in its name or exclude it; otherwise save again"
        return .failed(status: 1, output: "\(first) changed during each of the last \(Self.mostEchoes) runs; \(advice)")
      }
      state.process = try? Subprocess(
        ["/bin/sh", "-c", #"cd "$1" && exec /bin/sh -c "$2""#, "sh", root, command],
        environment: ProcessInfo.processInfo.environment.merging(scope.variables) { _, own in own }, mergesErrors: true)
      return state.process == nil ? .failed(status: 127, output: "/bin/sh cannot be started") : .running(scope.names)
    }
    next.map(report)
    guard let process = state.withLock({ $0.process }) else { return }
    var output: [UInt8] = []
    while let more = process.readWhileRunning() { output = (output + more).suffix(Self.keptOutput) }
    let status = process.wait()
    state.withLock {
      $0.process = nil
      $0.lastRunEnd = .now
    }
    // Build tools colour their output even into a pipe.
    let text = String(utf8: output).replacing(/\u{1B}\[[0-9;]*[A-Za-z]/, with: "").trimmed
    report(status == 0 ? .idle : .failed(status: status, output: text))
  }

  private func report(_ recording: Recording) {
    state.withLock { $0.recording = recording }
    state.withLock { $0.observer }?(recording)
  }
}

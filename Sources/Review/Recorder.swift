import Catalog
import Changes
import Edition
import Foundation
import PlainText
import Subprocess
import Synchronization

/// Runs the user's command after source edits settle, one run at a time. Images never set it off.
package final class Recorder: Sendable {
  private struct State {
    var worktree: Worktree?
    var edited: Set<RepoPath> = []
    var lastEdit = ContinuousClock.now
    var process: Subprocess?
    var recording = Recording.idle
    var isStopped = false
    var observer: (@Sendable (Recording) -> Void)?
  }

  /// A run takes far longer than this, so it is worth waiting for the rest of a "save all" or a formatter's pass.
  private static let settling = Duration.milliseconds(500)
  /// A screenful of a failure's last words.
  private static let keptOutput = 4 << 10

  private let command: String
  private let root: String
  private let state = Mutex(State())
  private let queue = DispatchQueue(label: "storyshelf.recorder")

  package init(command: String, root: String) { (self.command, self.root) = (command, root) }

  package func observe(_ observer: @escaping @Sendable (Recording) -> Void) {
    state.withLock { $0.observer = observer }
  }

  package var recording: Recording { state.withLock { $0.recording } }

  package func update(to worktree: Worktree) {
    let isEdit = state.withLock { state in
      let changed = state.worktree.map { worktree.files.keys(differingFrom: $0.files) } ?? []
      let sources = changed.filter { ["swift", "m", "mm"].contains($0.fileExtension) }
      state.worktree = worktree
      state.edited.formUnion(sources)
      if !sources.isEmpty { state.lastEdit = .now }
      return !sources.isEmpty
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
    let started = state.withLock { state -> (process: Subprocess?, names: [String])? in
      guard !state.isStopped, !state.edited.isEmpty, .now - state.lastEdit >= Self.settling,
        let catalog = state.worktree?.edition.catalog
      else { return nil }
      let scope = RecordingScope(editing: state.edited, in: catalog)
      state.edited = []
      state.process = try? Subprocess(
        ["/bin/sh", "-c", #"cd "$1" && exec /bin/sh -c "$2""#, "sh", root, command],
        environment: ProcessInfo.processInfo.environment.merging(scope.variables) { _, own in own }, mergesErrors: true)
      return (state.process, scope.names)
    }
    guard let started else { return }
    guard let process = started.process else {
      return report(.failed(status: 127, output: "/bin/sh cannot be started"))
    }
    report(.running(started.names))
    var output: [UInt8] = []
    while let more = process.readWhileRunning() { output = (output + more).suffix(Self.keptOutput) }
    let status = process.wait()
    state.withLock { $0.process = nil }
    // Build tools colour their output even into a pipe.
    let text = String(utf8: output).replacing(/\u{1B}\[[0-9;]*[A-Za-z]/, with: "").trimmed
    report(status == 0 ? .idle : .failed(status: status, output: text))
  }

  private func report(_ recording: Recording) {
    state.withLock { $0.recording = recording }
    state.withLock { $0.observer }?(recording)
  }
}

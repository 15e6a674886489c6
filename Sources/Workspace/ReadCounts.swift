import Synchronization

/// How far reading has got, for any thread to see.
final class ReadCounts: Sendable {
  private let state = Mutex((done: 0, batch: 0, total: 0))

  var progress: (done: Int, total: Int) { state.withLock { ($0.done, $0.batch) } }
  var total: Int { state.withLock { $0.total } }

  func begin(_ batch: Int) { state.withLock { $0 = (0, batch, $0.total) } }

  func advance() { state.withLock { $0 = ($0.done + 1, $0.batch, $0.total + 1) } }
}

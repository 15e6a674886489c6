import Synchronization

/// Counts the answers given, by status and by how long they took.
final class Traffic: Sendable {
  struct Counts {
    var byStatus: [Int: Int] = [:]
    /// There is one count for each of `bounds`, and one for the slower answers.
    var byDuration = [Int](repeating: 0, count: bounds.count + 1)
    var seconds = 0.0
  }

  /// The upper bounds of the histogram's buckets, in seconds. They run from a cached page to a cold catalog.
  static let bounds = [0.001, 0.005, 0.025, 0.1, 0.5, 2.5]

  private let state = Mutex(Counts())

  var counts: Counts { state.withLock { $0 } }

  func record(status: Int, elapsed: Duration) {
    let seconds = elapsed / .seconds(1)
    let bucket = Self.bounds.firstIndex { seconds <= $0 } ?? Self.bounds.count
    state.withLock { counts in
      counts.byStatus[status, default: 0] += 1
      counts.byDuration[bucket] += 1
      counts.seconds += seconds
    }
  }
}

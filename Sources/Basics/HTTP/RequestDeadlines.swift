import Foundation
import Synchronization

/// Drops clients that trickle a request. libmicrohttpd's timeout covers only silence, so each byte would renew it.
final class RequestDeadlines: Sendable {
  private struct State {
    var deadlines: [Int32: DispatchTime] = [:]
    var isSweepScheduled = false
  }

  private let state = Mutex(State())
  private let seconds: Double

  init(seconds: Double) { self.seconds = seconds }

  func start(for socket: Int32) {
    state.withLock { state in
      state.deadlines[socket] = .now() + seconds
      scheduleSweep(&state)
    }
  }

  /// Call this before the socket is closed, or a sweep could shut down the next socket that gets its number.
  func cancel(for socket: Int32) {
    state.withLock { $0.deadlines[socket] = nil }
  }

  /// Sweeps come every quarter of the time allowed, which keeps them rare but may drop a client that much late. With no
  /// connections, no timer runs.
  private func scheduleSweep(_ state: inout State) {
    guard !state.isSweepScheduled, !state.deadlines.isEmpty else { return }
    state.isSweepScheduled = true
    DispatchQueue.global().asyncAfter(deadline: .now() + seconds / 4) { [self] in
      self.state.withLock { state in
        let now = DispatchTime.now()
        for (socket, deadline) in state.deadlines where deadline < now { shutdown(socket, Int32(SHUT_RDWR)) }
        state.isSweepScheduled = false
        scheduleSweep(&state)
      }
    }
  }
}

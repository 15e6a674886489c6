import CMicrohttpd
import Synchronization

/// One client's queue of events. Any thread adds to it; the server's thread empties it and suspends when it is empty.
final class EventStream: Sendable {
  private enum Phase { case sending, suspended, overflowed }

  private struct State {
    /// The frames of a broadcast share their storage between all streams.
    var frames: ArraySlice<ArraySlice<UInt8>> = []
    var byteCount = 0
    var phase = Phase.sending
  }

  /// Browsers wait three seconds to reconnect, which is long for a server that has just been restarted.
  private static let retryField = Array("retry: 1000\n".utf8)

  private let state = Mutex(State())
  private let hub: EventHub
  private let connection: Connection
  private let suspensions: Suspensions

  /// Joins the hub and only then asks for the greeting, which goes ahead of whatever was broadcast meanwhile.
  init(joining hub: EventHub, greeting: () -> Event, connection: Connection, suspensions: Suspensions) {
    self.hub = hub
    self.connection = connection
    self.suspensions = suspensions
    hub.add(self)
    let opening = Self.retryField + greeting().frame
    state.withLock { state in
      state.frames.insert(opening[...], at: state.frames.startIndex)
      state.byteCount += opening.count
    }
  }

  func leave() { hub.remove(self) }

  func send(_ frame: [UInt8]) {
    state.withLock { state in
      if state.phase == .suspended {
        state.phase = .sending
        suspensions.resume(connection)
      }
      guard state.phase == .sending, state.byteCount <= Limits.streamBacklogBytes else {
        state = State(phase: .overflowed)
        return
      }
      state.frames.append(frame[...])
      state.byteCount += frame.count
    }
  }

  /// Moves queued bytes into the buffer. Returns how many, or one of libmicrohttpd's marks for the end of a stream.
  func read(into buffer: UnsafeMutableRawBufferPointer) -> Int {
    state.withLock { state in
      guard state.phase != .overflowed else { return shim_end_with_error }
      var written = 0
      while written < buffer.count, let frame = state.frames.first {
        let part = frame.prefix(buffer.count - written)
        part.withUnsafeBytes { UnsafeMutableRawBufferPointer(rebasing: buffer[written...]).copyMemory(from: $0) }
        written += part.count
        state.frames[state.frames.startIndex] = frame.dropFirst(part.count)
        if part.count == frame.count { state.frames.removeFirst() }
      }
      state.byteCount -= written
      guard written == 0 else { return written }
      guard suspensions.suspend(connection) else { return shim_end_of_stream }
      state = State(phase: .suspended)
      return 0
    }
  }
}

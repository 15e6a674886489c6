import Dispatch
import PlainText
import Synchronization

/// One server-sent event.
package struct Event: Sendable, Equatable {
  package let name: String
  package let data: String

  package init(name: String, data: String) {
    self.name = name
    self.data = data
  }

  /// The event as it is sent. No line end in the name or the data can start a field of its own.
  var frame: [UInt8] {
    var frame = Array("event: ".utf8) + name.utf8.filter { !$0.isLineEnd }
    frame += "\ndata: ".utf8
    var previous: UInt8 = 0
    for byte in data.utf8 {
      let completesCRLF = previous == UInt8(ascii: "\r") && byte == UInt8(ascii: "\n")
      if !byte.isLineEnd {
        frame.append(byte)
      } else if !completesCRLF {
        frame += "\ndata: ".utf8
      }
      previous = byte
    }
    return frame + "\n\n".utf8
  }
}

/// The open event streams that hear the same broadcasts.
package final class EventHub: Sendable {
  private struct State {
    var streams: [ObjectIdentifier: EventStream] = [:]
    var isHeartbeatScheduled = false
  }

  private let state = Mutex(State())
  private let heartbeatSeconds: Double

  package init(heartbeatSeconds: Double = Limits.heartbeatSeconds) {
    self.heartbeatSeconds = heartbeatSeconds
  }

  /// The number of open streams. A client that has gone is counted until the second write after it left.
  package var streamCount: Int { state.withLock { $0.streams.count } }

  /// Queues the event on every stream. It never waits for a client.
  package func broadcast(_ event: Event) { send(event.frame) }

  func add(_ stream: EventStream) {
    state.withLock { state in
      state.streams[ObjectIdentifier(stream)] = stream
      scheduleHeartbeat(&state)
    }
  }

  func remove(_ stream: EventStream) {
    state.withLock { $0.streams[ObjectIdentifier(stream)] = nil }
  }

  private func send(_ frame: [UInt8]) {
    for stream in state.withLock({ Array($0.streams.values) }) { stream.send(frame) }
  }

  /// Only a write shows that a suspended stream's client has gone. With no streams, no timer runs.
  private func scheduleHeartbeat(_ state: inout State) {
    guard !state.isHeartbeatScheduled, !state.streams.isEmpty else { return }
    state.isHeartbeatScheduled = true
    DispatchQueue.global().asyncAfter(deadline: .now() + heartbeatSeconds) { [self] in
      send(Array(": heartbeat\n\n".utf8))
      self.state.withLock { state in
        state.isHeartbeatScheduled = false
        scheduleHeartbeat(&state)
      }
    }
  }
}

import Catalog
import Edition
import HTTP
import JSON
import Synchronization

/// The latest edition, and the event streams that follow it.
final class EditionFeed: Sendable {
  private let edition = Mutex<Edition?>(nil)
  private let hub = EventHub()
  /// Revisions start again with each process. This tells a client that they have.
  private let boot = String(UInt64.random(in: 0 ... .max), radix: 16)

  /// Nil until the first scan ends.
  var latest: Edition? { edition.withLock { $0 } }

  var stream: Response {
    Response(
      body: .events(hub) { [self] in
        Event(name: "hello", data: (["revision": latest?.revision ?? 0, "boot": boot] as JSON).text)
      })
  }

  func publish(_ new: Edition) {
    let old = edition.withLock { current in
      defer { current = new }
      return current
    }
    let change: JSON = ["revision": new.revision, "components": new.changedComponents.map(\.string)]
    // The old edition is freed here, outside the lock that every request takes.
    withExtendedLifetime(old) { hub.broadcast(Event(name: "change", data: change.text)) }
  }
}

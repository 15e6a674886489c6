import Foundation
import Synchronization

/// Lets any thread end a watcher's wait, for good.
package final class StopSignal: Sendable {
  private let flag = Atomic(false)
  private let pipe = Pipe()

  package init() {}

  package var isRaised: Bool { flag.load(ordering: .acquiring) }

  package func raise() {
    guard !flag.exchange(true, ordering: .acquiringAndReleasing) else { return }
    _ = write(pipe.fileHandleForWriting.fileDescriptor, "!", 1)
  }

  /// Sleeps until the signal is raised, the time is up or `descriptor` can be read. Returns false once it is raised.
  func sleep(for duration: Duration?, orInputOn descriptor: Int32 = -1) -> Bool {
    var requests = [pipe.fileHandleForReading.fileDescriptor, descriptor].map {
      pollfd(fd: $0, events: Int16(POLLIN), revents: 0)
    }
    let milliseconds = duration.map { Int32(clamping: Int((max($0, .zero) / .milliseconds(1)).rounded(.up))) }
    poll(&requests, 2, milliseconds ?? -1)
    return !isRaised
  }
}

import Foundation

/// Turns SIGINT and SIGTERM into something to wait for. A second SIGINT ends the process at once.
struct Termination {
  /// The two ends of a pipe. Writing to a pipe is one of the few things that a signal handler may do.
  private static let ends: (read: Int32, write: Int32)? = {
    var ends: [Int32] = [-1, -1]
    guard pipe(&ends) == 0 else { return nil }
    for end in ends { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
    return (ends[0], ends[1])
  }()

  private let descriptor: Int32

  init(signals: [Int32] = [SIGINT, SIGTERM]) throws(UsageError) {
    guard let ends = Self.ends else { throw UsageError("too many open files; raise the limit with ulimit -n") }
    descriptor = ends.read
    for number in signals {
      signal(number) { received in
        var byte = UInt8(truncatingIfNeeded: received)
        // Supervisors may repeat SIGTERM, so only a person's second Ctrl-C is taken for impatience.
        if received == SIGINT { signal(SIGINT, SIG_DFL) }
        if let ends = Termination.ends { _ = write(ends.write, &byte, 1) }
      }
    }
  }

  var isRequested: Bool {
    var request = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
    return poll(&request, 1, 0) > 0
  }

  /// Blocks until a signal comes, and gives its number.
  @discardableResult func wait() -> Int32 {
    var byte: UInt8 = 0
    while read(descriptor, &byte, 1) < 0, errno == EINTR {}
    return Int32(byte)
  }

  /// Dies of the signal that came, so that a shell script around the command stops too.
  func endAsSignalled() -> Never {
    let number = wait()
    signal(number, SIG_DFL)
    raise(number)
    // Shells report death by a signal as 128 plus its number.
    _exit(128 + number)
  }
}

import Foundation
import Synchronization

/// A running program, with a pipe to its input and one from its output. No shell reads its arguments.
///
/// One thread reads and writes; any may call `signal`. Releasing it ends the program.
package final class Subprocess: Sendable {
  package struct LaunchError: Error {
    package let code: Int32
  }

  /// A pipe is made and then marked to close on exec. No other launch may fall between the two.
  private static let launching = Mutex(())

  private let input: Int32
  private let output: Int32
  /// Nil once it has been waited for, when the number may be another process's.
  private let identifier: Mutex<pid_t?>
  private let unread = Mutex<ArraySlice<UInt8>>([])

  /// - Parameters:
  ///   - arguments: The first is the program, which is looked for in `PATH`.
  ///   - environment: All of it.
  ///   - isInteractive: Whether `write` will be used. If not, the input is empty.
  ///   - mergesErrors: Whether standard error joins the output. If not, it is dropped.
  package init(_ arguments: [String], environment: [String: String], isInteractive: Bool = false, mergesErrors: Bool)
    throws(LaunchError)
  {
    let (process, input, output) = try Self.launching.withLock { _ throws(LaunchError) in
      var toChild: [Int32] = [-1, -1]
      var fromChild: [Int32] = [-1, -1]
      var code = pipe(&toChild) == 0 && pipe(&fromChild) == 0 ? 0 : errno
      var process = pid_t()
      for end in toChild + fromChild { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
      if code == 0 {
        let streams = [isInteractive ? toChild[0] : nil, fromChild[1], mergesErrors ? fromChild[1] : nil]
        code = spawn(&process, arguments, environment: environment.map { "\($0)=\($1)" }, streams: streams)
      }
      for end in code == 0 ? [toChild[0], fromChild[1]] : toChild + fromChild { close(end) }
      guard code == 0 else { throw LaunchError(code: code) }
      return (process, toChild[1], fromChild[0])
    }
    self.input = input
    self.output = output
    identifier = Mutex(process)
  }

  deinit {
    signal(SIGKILL)
    wait()
    close(input)
    close(output)
  }

  /// For a short request, which a pipe takes whole.
  package func write(_ text: String) -> Bool { Foundation.write(input, text, text.utf8.count) == text.utf8.count }

  /// The bytes before the next `delimiter`, which is dropped. Nil at the end.
  package func read(until delimiter: UInt8) -> [UInt8]? {
    var bytes: [UInt8] = []
    while let piece = take({ ($0.firstIndex(of: delimiter) ?? $0.endIndex - 1) + 1 - $0.startIndex }) {
      bytes += piece
      if piece.last == delimiter { return bytes.dropLast() }
    }
    return bytes.isEmpty ? nil : bytes
  }

  /// Fewer only at the end.
  package func read(count: Int = .max) -> [UInt8] {
    var bytes: [UInt8] = []
    while bytes.count < count, let piece = take({ _ in count - bytes.count }) { bytes += piece }
    return bytes
  }

  /// Whatever comes next. Nil at the end, or once the program has exited and left nothing to read, even if something
  /// that it started still holds the pipe.
  package func readWhileRunning() -> [UInt8]? {
    var request = pollfd(fd: output, events: Int16(POLLIN), revents: 0)
    while case let hadExited = hasExited(blocking: false), poll(&request, 1, hadExited ? 0 : 100) <= 0 {
      if hadExited { return nil }
    }
    return take(\.count).map(Array.init)
  }

  /// Signals the program and all that it started.
  package func signal(_ number: Int32) {
    identifier.withLock { if let process = $0 { kill(-process, number) } }
  }

  /// The exit status as a shell gives it: 128 and the number for a signal.
  @discardableResult package func wait() -> Int {
    _ = hasExited(blocking: true)
    return identifier.withLock { identifier in
      var status: Int32 = 0
      guard let process = identifier.take(), waitpid(process, &status, 0) == process else { return -1 }
      return Int(status & 0x7F == 0 ? status >> 8 & 0xFF : 128 + status & 0x7F)
    }
  }

  /// Leaves it to be waited for, so that its number stays its own.
  private func hasExited(blocking: Bool) -> Bool {
    guard let process = identifier.withLock({ $0 }) else { return true }
    var information = siginfo_t()
    while waitid(P_PID, id_t(process), &information, WEXITED | WNOWAIT | (blocking ? 0 : WNOHANG)) != 0 {
      guard errno == EINTR else { return true }
    }
    return information.si_signo != 0
  }

  private func take(_ wanted: (ArraySlice<UInt8>) -> Int) -> ArraySlice<UInt8>? {
    unread.withLock { unread in
      if unread.isEmpty {
        unread =
          [UInt8](unsafeUninitializedCapacity: 64 << 10) { buffer, count in
            repeat {
              count = Foundation.read(output, buffer.baseAddress, buffer.count)
            } while count < 0 && errno == EINTR
            count = max(0, count)
          }[...]
      }
      guard !unread.isEmpty else { return nil }
      let piece = unread.prefix(wanted(unread))
      unread = unread.dropFirst(piece.count)
      return piece
    }
  }
}

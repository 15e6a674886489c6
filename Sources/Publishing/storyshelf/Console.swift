import Foundation
import JSON

/// Writes results to standard output and logs to standard error, neither through a buffer.
enum Console {
  struct WriteError: Error, CustomStringConvertible {
    let code: Int32

    var description: String { "cannot write the output: \(String(cString: strerror(code)).lowercased())" }
  }

  static func print(_ text: String) throws(WriteError) { try print(bytes: Array(text.utf8)) }

  static func print(bytes: [UInt8]) throws(WriteError) {
    let newline = UInt8(ascii: "\n")
    // A short text goes out with its newline in one write, which a pipe keeps whole.
    if bytes.count < PIPE_BUF { return try send(bytes.last == newline ? bytes : bytes + [newline], to: STDOUT_FILENO) }
    try send(bytes, to: STDOUT_FILENO)
    if bytes.last != newline { try send([newline], to: STDOUT_FILENO) }
  }

  static func log(_ line: String) { try? send(Array((harmless(line) + "\n").utf8), to: STDERR_FILENO) }

  static func log(json: JSON) { try? send(json.bytes + [UInt8(ascii: "\n")], to: STDERR_FILENO) }

  /// Spells out whatever in a file's name or text could steer a terminal, reorder a line or forge a new one.
  static func harmless(_ text: String) -> String {
    if text.utf8.allSatisfy((UInt8(ascii: " ")...UInt8(ascii: "~")).contains) { return text }
    return text.unicodeScalars.map { scalar in
      let isControl = [.control, .lineSeparator, .paragraphSeparator].contains(scalar.properties.generalCategory)
      return isControl || scalar.properties.isBidiControl ? scalar.escaped(asASCII: true) : String(scalar)
    }.joined()
  }

  private static func send(_ bytes: [UInt8], to descriptor: Int32) throws(WriteError) {
    var rest = bytes[...]
    while !rest.isEmpty {
      let (count, code) = rest.withUnsafeBytes { (write(descriptor, $0.baseAddress, $0.count), errno) }
      if count >= 0 {
        rest = rest.dropFirst(count)
      } else if code == EPIPE {
        return  // The reader has all that it wants, as with `| head`.
      } else if code == EAGAIN {
        var request = pollfd(fd: descriptor, events: Int16(POLLOUT), revents: 0)
        poll(&request, 1, -1)
      } else if code != EINTR {
        throw WriteError(code: code)
      }
    }
  }
}

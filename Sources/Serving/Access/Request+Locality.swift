import HTTP
import PlainText

extension Request {
  /// Whether the reader sits at this machine. A proxy also connects from loopback, but gives itself away by the
  /// `Host` that it passes on or by the headers that it adds, and another site's script by its `Origin`.
  var isFromLocalReader: Bool {
    let forwarding = ["Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-IP"]
    guard isFromLoopback, let host = header("Host")?.lowercased() else { return false }
    return ["localhost", "127.0.0.1", "[::1]"].contains { host == $0 || host.hasPrefix($0 + ":") }
      && (forwarding + ["Origin"]).allSatisfy { header($0) == nil }
  }
}

import PlainText

/// Another site whose scripts may read this one.
package struct Origin: Hashable, Sendable {
  /// The origin as browsers write it: in lower case, and with no default port or final slash.
  let text: String

  /// Fails unless the text is a scheme and a host, perhaps with a port.
  package init?(_ typed: String) {
    let lowered = typed.trimmed.lowercased()
    let sides = (lowered.removingSuffix("/") ?? lowered).split(separator: "://").map(String.init)
    guard sides.count == 2, let scheme = sides.first, let host = sides.last,
      scheme.utf8.allSatisfy({ $0.isAlphanumeric || "+-.".utf8.contains($0) }),
      host.utf8.allSatisfy({ $0.isAlphanumeric || "-._:[]".utf8.contains($0) })
    else { return nil }
    let defaultPort = ["http": ":80", "https": ":443"][scheme]
    text = scheme + "://" + (defaultPort.flatMap(host.removingSuffix) ?? host)
  }
}

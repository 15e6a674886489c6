import PlainText

/// Another site whose scripts may read this one.
package struct Origin: Hashable, Sendable {
  /// As browsers write it: in lower case, and with no default port or final slash.
  let text: String

  /// Nil unless it is a scheme and a host, perhaps with a port.
  package init?(_ typed: String) {
    let lowered = typed.trimmed.lowercased()
    let sides = (lowered.removingSuffix("/") ?? lowered).split(separator: "://").map(String.init)
    guard sides.count == 2, sides[0].utf8.allSatisfy({ $0.isAlphanumeric || "+-.".utf8.contains($0) }),
      sides[1].utf8.allSatisfy({ $0.isAlphanumeric || "-._:[]".utf8.contains($0) })
    else { return nil }
    let defaultPort = ["http": ":80", "https": ":443"][sides[0]]
    text = sides[0] + "://" + (defaultPort.flatMap(sides[1].removingSuffix) ?? sides[1])
  }
}

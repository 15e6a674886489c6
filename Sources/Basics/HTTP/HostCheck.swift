import Foundation
import PlainText

/// Stops DNS rebinding, in which another site points its own name at this server and reads it from a browser.
package struct HostCheck: Sendable {
  private let names: Set<String>

  /// Loopback names and IP literals always pass. Case and ports do not matter in `names`.
  package init(allowing names: [String]) {
    self.names = Set(names.compactMap(Self.name(in:)))
  }

  /// A request with no `Host` passes: browsers always send one, and some health checkers do not.
  package func allows(_ hostHeader: String?) -> Bool {
    guard let hostHeader else { return true }
    guard let name = Self.name(in: hostHeader) else { return false }
    if name == "127.0.0.1" || name == "localhost" || names.contains(name) { return true }
    var address = in6_addr()
    if let literal = name.removingPrefix("[")?.removingSuffix("]") {
      return inet_pton(AF_INET6, literal, &address) == 1
    }
    return name.ends(with: ".localhost") || inet_pton(AF_INET, name, &address) == 1
  }

  /// Whether the text has the form of a host, with or without a port.
  package static func isName(_ text: String) -> Bool { name(in: text) != nil }

  /// Returns the host's name in lower case, with no port or final dot, or nil when the text is not a host.
  private static func name(in host: String) -> String? {
    var bytes = host.utf8.map(\.lowercased)[...]
    if let colon = bytes.lastIndex(where: { !$0.isDigit }), bytes[colon] == UInt8(ascii: ":") {
      bytes = bytes[..<colon]
    }
    if bytes.last == UInt8(ascii: ".") { bytes.removeLast() }
    let punctuation = (bytes.first == UInt8(ascii: "[") ? "[:.]" : ".-_").utf8
    guard !bytes.isEmpty, bytes.allSatisfy({ $0.isAlphanumeric || punctuation.contains($0) }) else { return nil }
    return String(utf8: bytes)
  }
}

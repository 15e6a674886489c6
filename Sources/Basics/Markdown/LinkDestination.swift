import Foundation

/// Where a Markdown link or image points. Anything else, such as `javascript:` or `data:`, has no value of this type.
package enum LinkDestination: Equatable, Sendable {
  /// The link is to an `http`, `https` or `mailto` address.
  case external(String)
  /// The link is to a file. The path is decoded, and is empty for a link within the document.
  case local(path: String, fragment: String?)
  /// The link is DocC's `<doc:Name>`.
  case article(String)

  package init?(_ url: String) {
    let bytes = url.utf8
    // Browsers drop control characters and read a backslash as a slash, so either could hide a scheme or a host.
    guard !bytes.contains(where: { $0 < UInt8(ascii: " ") || $0 == UInt8(ascii: "\\") }) else { return nil }
    if bytes.starts(with: "//".utf8) {
      self = .external("https:" + url)
    } else if let end = bytes.firstIndex(where: ":/?#".utf8.contains), bytes[end] == UInt8(ascii: ":") {
      switch Substring(bytes[..<end]).lowercased() {
      case "http", "https", "mailto": self = .external(url)
      case "doc": self = .article(String(Substring(bytes[end...].dropFirst())))
      default: return nil
      }
    } else {
      let path = String(Substring(bytes.prefix { !"?#".utf8.contains($0) }))
      let fragment = bytes.firstIndex(of: UInt8(ascii: "#")).map { String(Substring(bytes[$0...].dropFirst())) }
      self = .local(path: path.removingPercentEncoding ?? path, fragment: fragment?.removingPercentEncoding)
    }
  }
}

import Edition
import PlainText

/// Where on its host the site lies.
package struct BasePath: Sendable {
  package static let root = BasePath(path: "/")

  /// The decoded path, with a slash at each end.
  let path: String

  private init(path: String) { self.path = path }

  /// Fails for what is no plain path, such as a whole URL.
  package init?(_ typed: String) {
    let parts = typed.pieces(separatedBy: "/")
    guard !typed.utf8.contains(where: { $0 < 0x20 || "?#%:\\".utf8.contains($0) }),
      !parts.contains(where: [".", ".."].contains)
    else { return nil }
    path = "/" + parts.map { $0 + "/" }.joined()
  }

  package var url: String { path.percentEncodedPath }
}

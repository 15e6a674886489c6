import Paths
import PlainText

/// A request's path from the site's root, split at its slashes for the features to match.
struct SitePath {
  /// The file in which a static host looks for a folder's page.
  static let folderPage = "index.html"

  /// The names between the slashes. `components/card/` has `components` and `card`, and the front page has none.
  let parts: [String]
  /// Whether the path ends in a slash, as every page's does.
  let isFolder: Bool

  /// Fails for a path with an empty part, such as `components//card/`, whose relative links would be one folder out.
  init?(_ decoded: String) {
    // Static hosts give a folder's page under both addresses, so the live site does too.
    let namesFolderPage = RepoPath(decoded).name == Self.folderPage
    let path = namesFolderPage ? decoded.removingSuffix(Self.folderPage) ?? decoded : decoded
    parts = path.composed.pieces(separatedBy: "/")
    isFolder = path.isEmpty || path.ends(with: "/")
    guard parts.count == Self.depth(of: path) + (isFolder ? 0 : 1) else { return nil }
  }

  /// Whether this is the path of the file with that name at the site's root.
  func isFile(_ name: String) -> Bool { !isFolder && parts.count == 1 && parts.first == name }

  /// Counts the folders between the site's root and a path, which relative links must climb.
  static func depth(of path: String) -> Int { path.utf8.count { $0 == UInt8(ascii: "/") } }

  /// The relative address of the site's root from a path.
  static func root(from path: String) -> String { root(fromDepth: depth(of: path)) }

  static func root(fromDepth depth: Int) -> String { depth == 0 ? "./" : String(repeating: "../", count: depth) }
}

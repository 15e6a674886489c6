import Catalog
import Disk
import Foundation
import Paths
import PlainText

/// Tells which files of a site of format 1 its build wrote. That format kept no list, so this goes by its layout.
///
/// A file that might be the user's is never claimed. The names here are those of format 1, and do not follow `Route`.
struct FirstFormatSite {
  let folder: String

  private static let fixedFiles: Set = [
    ".nojekyll", "alerts.html", "iframe.html", "index.html", "index.json", "llms.txt", "not-found.html",
    "not-found.js", "sidebar.html", "tree.json", "api/v1/catalog", "api/v1/catalog.json", "api/v1/contracts.json",
    "api/v1/tokens", "api/v1/tokens.json", "search-index/manifest.json", "tokens/dark.tokens.json",
    "tokens/light.tokens.json", "tokens/fonts/all.css",
  ]
  private static let pageFolders: Set = [
    "components", "contracts", "coverage", "gallery", "groups", "guides", "problems", "search", "sketches", "tokens",
    "unclaimed",
  ]

  /// The site's title, with which `llms.txt` starts as a Markdown heading.
  var title: String? {
    let heading = text(of: RepoPath("llms.txt")).pieces(separatedBy: "\n").first
    return heading?.removingPrefix("# ")?.replacing("\\", with: "")
  }

  func files() -> [String] {
    let all = visibleFiles()
    let pages = Set(all.filter(isPage))
    var images = Self.images(namedIn: text(of: RepoPath("api/v1/catalog.json")))
    for path in pages.union([RepoPath("api/v1/tokens.json")]) { images.formUnion(Self.images(namedIn: text(of: path))) }
    let fontSheet = text(of: RepoPath("tokens/fonts/all.css"))
    return all.filter { path in
      if Self.fixedFiles.contains(path.string) || pages.contains(path) { return true }
      if images.contains(path.composed) || Self.hasGeneratedName(path) { return true }
      // A page such as `components/card/index.html` has its text beside it as Markdown.
      if path.name == "index.md", path.parts.count == 3, pages.contains(path.parent.appending("index.html")) {
        return true
      }
      return path.parent.string == "tokens/fonts" && fontSheet.contains("url(\(path.name))")
    }.map(\.string)
  }

  /// The files outside hidden folders. No build wrote into such a folder, and `.git` is large.
  private func visibleFiles() -> [RepoPath] {
    var files: [RepoPath] = []
    var pending = [RepoPath.root]
    while let parent = pending.popLast() {
      for entry in (try? Disk.list(folder + "/" + parent.string).entries) ?? [] {
        if entry.kind == .file { files.append(parent.appending(entry.name)) }
        if entry.kind == .folder, !entry.name.begins(with: ".") { pending.append(parent.appending(entry.name)) }
      }
    }
    return files
  }

  /// Whether a build wrote this page. Each of its pages states the site's content security policy, or under a theme
  /// with no `<head>` at least loads the site's assets.
  private func isPage(_ path: RepoPath) -> Bool {
    guard path.fileExtension == "html" else { return false }
    let html = text(of: path)
    if path == Inventory.notFoundPage { return html.contains(text: "not-found.js") }
    let hasPolicy = html.contains(text: #"content="default-src 'none'; script-src 'self'; style-src 'self';"#)
    let isInPageFolder = path.parts.first.map(Self.pageFolders.contains) ?? false
    guard path.name == "index.html", path.parts.count == 1 || isInPageFolder else {
      // Any other page of a build's is one of NativeBook's addresses, which only leads on to a component.
      return hasPolicy && html.contains(text: #"http-equiv="refresh""#)
    }
    return hasPolicy || html.contains(/assets\/[0-9a-f]{10}\//)
  }

  /// Whether the path holds a hash, or has a form that nobody would choose for a file of their own.
  private static func hasGeneratedName(_ path: RepoPath) -> Bool {
    let pattern =
      switch path.parts.first {
      case "assets": /assets\/[0-9a-f]{10}\/.+/
      case "thumbnails": /thumbnails\/[0-9a-f]{16}\.(?:png|jpg)/
      case "search-index": /search-index\/[0-9a-f]{16}\/(?:terms|results)-[0-9]+\.json/
      case "wireframes": /wireframes\/[^\/]+\/[^\/]+\/(?:light|dark)(?:\.[^\/]+)?\.svg/
      default: /api\/v1\/contracts\/[^\/]+\/(?:types\/[^\/]+\/)?schema\.json/
      }
    return path.string.wholeMatch(of: pattern) != nil
  }

  /// The paths below `files/` that a page or a JSON file has an address of.
  private static func images(namedIn text: String) -> Set<RepoPath> {
    let addresses = text.pieces(separatedBy: "\"").flatMap { $0.pieces(separatedBy: " ") }
    return Set(
      addresses.compactMap { address in
        guard address.contains(text: "files/"), let location = address.pieces(separatedBy: "?").first else {
          return nil
        }
        let parts = location.pieces(separatedBy: "/").drop { $0 == "." || $0 == ".." }
        let path = parts.joined(separator: "/").removingPercentEncoding
        return parts.first == "files" ? path.map { RepoPath($0.composed) } : nil
      })
  }

  private func text(of path: RepoPath) -> String {
    CleanText.string(from: Disk.contents(of: folder + "/" + path.string, followingLink: false, atMost: .max) ?? [])
  }
}

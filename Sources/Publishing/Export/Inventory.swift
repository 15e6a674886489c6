import Catalog
import Disk
import FileTree
import Foundation
import Hashing
import Paths
import PlainText
import Site

/// The files that one build wrote. It is stored in the site's marker file, and tells the next build what it may remove.
struct Inventory {
  private static let heading = [
    "# `storyshelf build` wrote the files below. The next build replaces them, and keeps all others.",
    "# format: 2",
  ]
  private static let titlePrefix = "# title: "
  private static let notFoundPrefix = "# 404.html: "

  /// Many people put a page of their own in the place of this one.
  static let notFoundPage = RepoPath("404.html")

  /// The site's title. It is nil when a site of format 1 does not tell.
  let title: String?
  /// This is false when the files were told by their layout, which may miss some.
  private(set) var isComplete = true
  /// The paths are composed, since git on a Mac may change a name's form.
  private(set) var files: Set<RepoPath>
  /// A hash of the `notFoundPage` that the build wrote.
  private var notFoundHash: String?

  init(title: String?, files: [String]) {
    self.title = title
    self.files = Set(files.map { RepoPath($0.composed) })
  }

  /// Reads a site's inventory. It is nil for a folder that holds no site.
  init?(ofSiteAt folder: String) throws(ExportError) {
    let marker = folder + "/" + SkippedNames.siteMarker
    guard Disk.kind(of: marker) != nil else { return nil }
    guard let bytes = Disk.contents(of: marker, followingLink: false, atMost: .max) else {
      throw ExportError(cannot: "read", marker, code: EACCES)
    }
    let lines = CleanText.string(from: bytes).pieces(separatedBy: "\n").map(\.trimmed)
    guard lines.contains(where: { $0.begins(with: "# format: ") }) else {
      let site = FirstFormatSite(folder: folder)
      self.init(title: site.title, files: site.files())
      isComplete = false
      return
    }
    self.init(
      title: lines.lazy.compactMap { $0.removingPrefix(Self.titlePrefix)?.removingPercentEncoding }.first,
      files: lines.filter { !$0.begins(with: "#") }.compactMap(\.removingPercentEncoding))
    notFoundHash = Self.notFoundHash(in: folder)
    let writtenHash = lines.lazy.compactMap { $0.removingPrefix(Self.notFoundPrefix) }.first
    // A page that has changed since the build is the user's now.
    if notFoundHash != writtenHash { files.remove(Self.notFoundPage) }
  }

  /// Notes the `notFoundPage` of a site that is about to be published, or that the site has none of ours.
  mutating func noteNotFoundPage(in folder: String) {
    notFoundHash = Self.notFoundHash(in: folder)
    if notFoundHash == nil { files.remove(Self.notFoundPage) }
  }

  private static func notFoundHash(in folder: String) -> String? {
    let page = Disk.contents(of: folder + "/" + notFoundPage.string, followingLink: false, atMost: .max)
    return page.map { StableHash(CleanText.bytes(from: $0)).hex }
  }

  /// The marker file's content. Names are percent-encoded, so that each is one line of ASCII.
  var bytes: [UInt8] {
    let titleLine = Self.titlePrefix + (title ?? "").percentEncodedPath
    let notFoundLine = Self.notFoundPrefix + (notFoundHash ?? "none")
    let lines = Self.heading + [titleLine, notFoundLine] + files.sorted().map(\.string.percentEncodedPath) + [""]
    return Array(lines.joined(separator: "\n").utf8)
  }

  /// The folders that the files are in, at any depth.
  var folders: Set<RepoPath> {
    var folders: Set<RepoPath> = []
    for file in files {
      var folder = file.parent
      while folders.insert(folder).inserted { folder = folder.parent }
    }
    return folders
  }

  func lists(_ path: RepoPath) -> Bool { path.string == SkippedNames.siteMarker || files.contains(path.composed) }
}

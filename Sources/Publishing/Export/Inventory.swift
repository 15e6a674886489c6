import Catalog
import Disk
import Edition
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
  /// The folders that hold one folder for each thing that a site is about.
  private static let subjectFolders = ["components", "guides", "contracts"]

  /// Many people put a page of their own in the place of this one.
  static let notFoundPage = RepoPath("404.html")

  /// It is nil when a site of format 1 does not tell.
  let title: String?
  /// False when the files were told by their layout, which may miss some.
  private(set) var isComplete = true
  /// The paths are composed, since git on a Mac may change a name's form.
  private var files: Set<RepoPath>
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

  /// Throws if the edition looks like that of a wrong or an empty folder, whose site should not replace this one.
  func requireSameRepository(as edition: Edition, at output: String) throws(ExportError) {
    let catalog = edition.catalog
    let new = Set(
      catalog.components.map { "components/\($0.key.string)" } + catalog.guides.map { "guides/\($0.id)" }
        + catalog.contracts.map { "contracts/\($0.value.id)" })
    let old = subjects
    let wayOut = "nothing was changed. Check DIR, or add --force to replace that site"
    let losesAllComponents = catalog.components.isEmpty && old.contains { $0.begins(with: "components/") }
    let hadContent = !old.isEmpty || files.contains(RepoPath("tokens/index.html"))
    if losesAllComponents || hadContent && new.isEmpty && catalog.tokens.isEmpty {
      throw ExportError(
        "the folder \"\(edition.repositoryName)\" has no components, but \"\(output)\" holds a site that is not empty; "
          + wayOut)
    }
    let shared = old.intersection(new).count
    // Two repositories may have one name, such as "ios". One or two components may simply have been renamed.
    if shared == 0, old.count > 2, [nil, edition.title].contains(title) {
      throw ExportError("\"\(output)\" holds a site with none of the pages of \"\(edition.title)\"; " + wayOut)
    }
    // A checkout may be renamed, and its content may change, but seldom both at once.
    guard let title, title != edition.title else { return }
    let images = files.compactMap { $0.string.removingPrefix(ImageFile.folder) }
    let newImages = Set(catalog.images.map(\.key.string.composed))
    let losesMostPages = shared * 2 < old.count
    guard losesMostPages || images.count(where: newImages.contains) * 2 < images.count else { return }
    throw ExportError(
      "\"\(output)\" holds the site of \"\(title)\", and \"\(edition.title)\" lacks most of its "
        + "\(losesMostPages ? "pages" : "images"); " + wayOut)
  }

  /// The folders of the site's components, guides and contracts, such as `components/card`.
  private var subjects: Set<String> {
    let pages = files.lazy.filter { $0.name == "index.html" }.map(\.parent)
    return Set(pages.filter { Self.subjectFolders.contains($0.parent.string) }.map(\.string))
  }
}

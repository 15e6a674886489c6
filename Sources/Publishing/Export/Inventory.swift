import Catalog
import Disk
import Edition
import FileTree
import Foundation
import Paths
import PlainText

/// The files that one build wrote. It is stored in the site's marker file, and tells the next build what it may remove.
struct Inventory {
  private static let heading = [
    "# `storyshelf build` wrote the files below. The next build replaces them, and keeps all others.",
    "# format: 2",
  ]
  private static let titlePrefix = "# title: "
  /// The folders that hold one folder for each thing that a site is about.
  private static let subjectFolders = ["components", "guides", "contracts"]

  /// It is nil when a site of format 1 does not tell.
  let title: String?
  /// False when the files were told by their layout, which may miss some.
  private(set) var isComplete = true
  /// The paths are composed, since git on a Mac may change a name's form.
  private let files: Set<RepoPath>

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
  }

  /// The marker file's content. Names are percent-encoded, so that each is one line of ASCII.
  var bytes: [UInt8] {
    let titleLine = Self.titlePrefix + (title ?? "").percentEncodedPath
    let lines = Self.heading + [titleLine] + files.sorted().map(\.string.percentEncodedPath) + [""]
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
    // A checkout may be renamed, and components may come and go, but seldom both at once.
    if let title, title != edition.title, old.intersection(new).count * 2 < old.count {
      throw ExportError(
        "\"\(output)\" holds the site of \"\(title)\", and \"\(edition.title)\" lacks most of its pages; " + wayOut)
    }
  }

  /// The folders of the site's components, guides and contracts, such as `components/card`.
  private var subjects: Set<String> {
    let pages = files.lazy.filter { $0.name == "index.html" }.map(\.parent)
    return Set(pages.filter { Self.subjectFolders.contains($0.parent.string) }.map(\.string))
  }
}

import Catalog
import Configuration
import Disk
import Edition
import FileTree
import Foundation
import Images
import Mustache
import Paths
import PlainText

/// Reads the logo and the theme folder that a configuration names, and has the tree follow them.
struct SiteLookSource {
  /// The most bytes of one file and of all files, since they are held in memory. They leave room for a family of web
  /// fonts.
  private static let limits = (file: 8 << 20, total: 64 << 20)

  private(set) var look = SiteLook()
  private(set) var problems: [Diagnostic] = []
  private let root: String
  private let tree: FileTree
  private let configurationFile: RepoPath
  /// How many bytes have been read so far.
  private var size = 0
  private var folders: Set<RepoPath> = []

  init(_ configuration: Configuration, root: String, tree: FileTree) {
    self.root = root
    self.tree = tree
    configurationFile = configuration.file ?? .root
    look.accent = configuration.accent
    if let logo = configuration.logo { read(logo: logo) }
    if let theme = configuration.theme { read(theme: theme) }
    tree.unfollowFolders(except: folders)
  }

  private mutating func read(logo: Configuration.NamedPath) {
    let path = spelledAsOnDisk(logo.path)
    guard let file = RepoFiles(root: root).open(path) else {
      return report(logo, "is no readable file in the repository; correct \"logo\"")
    }
    defer { close(file.descriptor) }
    let info = ImageInfo(fileAt: file.descriptor, size: file.size, fileExtension: path.fileExtension)
    switch info.content {
    case .picture(let format, _, _, _):
      let extensions: [ImageInfo.Format: String] = [.jpeg: "jpg", .gif: "gif", .svg: "svg", .webp: "webp"]
      look.logo = bytes(of: path).flatMap { try? info.shown($0) }.map {
        SiteLook.Logo(bytes: $0, fileExtension: extensions[format] ?? "png")
      }
    case .lfsPointer: report(logo, "is a Git LFS pointer; run `git lfs pull`")
    case .unreadable(let cause), .oversized(let cause): report(logo, "cannot be the logo: \(cause)")
    }
  }

  private mutating func read(theme: Configuration.NamedPath) {
    let folder = spelledAsOnDisk(theme.path)
    var pending = ["Templates", "Public"].map(folder.appending)
    for path in pending { tree.follow(file: root + "/" + path.string) }
    guard pending.contains(where: exists) else {
      return report(theme, "has neither a Templates nor a Public folder; add one, or correct \"theme\"")
    }
    while let next = pending.popLast() {
      guard Disk.resolved(root + "/" + next.string) != nil else { continue }
      guard !RepoFiles(root: root).leadsOutside(next) else {
        problems.append(
          Diagnostic(.unreadableFile, file: next, message: "this link leaves the repository; copy the folder in"))
        continue
      }
      folders.insert(next)
      do {
        let entries = try tree.follow(folder: next)
        pending += entries.folders.filter(Self.isThemeMaterial)
        for path in entries.files where Self.isThemeMaterial(path) {
          add(path, as: path.parts.dropFirst(folder.parts.count).joined(separator: "/").composed)
        }
      } catch {
        problems.append(Diagnostic(unreadable: "folder", at: next, error))
      }
    }
  }

  /// Whether a file or folder belongs to the theme. What editors and the Finder leave behind does not, and nor does a
  /// hidden file, which was never meant to be published.
  private static func isThemeMaterial(_ path: RepoPath) -> Bool {
    path.name.utf8.first != UInt8(ascii: ".") && !path.name.ends(with: "~")
  }

  private mutating func add(_ path: RepoPath, as key: String) {
    let isTemplate = key.hasPrefix("Templates/")
    guard !isTemplate || key.ends(with: ".mustache"), let bytes = bytes(of: path) else { return }
    if isTemplate, let problem = Diagnostic(encodingOf: bytes, at: path) { problems.append(problem) }
    do {
      if isTemplate { _ = try Template(CleanText.string(from: bytes)) }
      look.files[key] = bytes
    } catch {
      problems.append(Diagnostic(.syntaxError, file: path, line: error.line, message: error.message))
    }
  }

  private mutating func bytes(of path: RepoPath) -> [UInt8]? {
    func fail(_ rule: Diagnostic.Rule, _ message: String) -> [UInt8]? {
      problems.append(Diagnostic(rule, file: path, message: message))
      return nil
    }
    let unreadable = "cannot read the file; check its permissions, and that it is no link to a folder or to elsewhere"
    guard let file = RepoFiles(root: root).open(path) else {
      return exists(path) ? fail(.unreadableFile, unreadable) : nil
    }
    defer { close(file.descriptor) }
    guard file.size <= Self.limits.file, size + file.size <= Self.limits.total else {
      return fail(
        .limitExceeded,
        "a logo or a theme's file may be \(Self.limits.file >> 20) MB, and all of them \(Self.limits.total >> 20) MB; "
          + "make it smaller")
    }
    size += file.size
    return (try? Disk.bytes(of: file.descriptor, size: file.size)) ?? fail(.unreadableFile, unreadable)
  }

  /// The configuration's paths are composed, and a name that a Mac made may not be. Both spellings are followed.
  private func spelledAsOnDisk(_ path: RepoPath) -> RepoPath {
    let spellings = [path, RepoPath(path.string.decomposedStringWithCanonicalMapping)]
    for spelling in spellings { tree.follow(file: root + "/" + spelling.string) }
    return spellings.first(where: exists) ?? path
  }

  private func exists(_ path: RepoPath) -> Bool { Disk.kind(of: root + "/" + path.string) != nil }

  private mutating func report(_ named: Configuration.NamedPath, _ clause: String) {
    problems.append(
      Diagnostic(.missingPath, file: configurationFile, line: named.line, message: "\"\(named.path)\" \(clause)"))
  }
}

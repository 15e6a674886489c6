import Catalog
import Disk
import FileTree
import Foundation
import PlainText

/// The folder that a site goes to. It is written beside that folder and swapped in when it is whole.
package final class Destination {
  /// What belongs to whoever publishes the site, and passes from the old one to the new.
  private static let keptNames = [".git", "CNAME"]

  /// Absolute, with no links.
  let path: String
  /// Hidden, so that no scan reads it. Its name is fixed, so that a build can clear up after one that was killed.
  private let workshop: String
  private let spelling: String
  private var lock: Int32 = -1
  private var madeParents: [String] = []

  var staging: String { workshop + "/new" }
  private var retired: String { workshop + "/old" }

  /// Refuses anything but a new folder, an empty one, or a site that we wrote. It changes nothing.
  package init(_ spelling: String, repository: String) throws(ExportError) {
    self.spelling = spelling
    path = Self.resolved(spelling)
    workshop = "\(RepoPath(path).parent.string)/.storyshelf-build-\(StableHash(RepoPath(path).name).hex)"
    guard path != "/", !RepoPath(Self.resolved(repository)).isWithin(RepoPath(path)) else {
      throw ExportError("\"\(spelling)\" is the repository, or holds it; give --output a folder of its own")
    }
    try checkOwnership()
  }

  /// Makes the staging folder. Call `end` afterwards, whatever happens.
  func begin() throws(ExportError) {
    for parent in RepoPath(path).ancestors.reversed() where !parent.isRoot && access(parent.string, F_OK) != 0 {
      guard mkdir(parent.string, 0o777) == 0 else { throw ExportError(cannot: "create", parent.string) }
      madeParents.append(parent.string)
    }
    guard mkdir(workshop, 0o777) == 0 || errno == EEXIST else { throw ExportError(cannot: "write beside", spelling) }
    let descriptor = open(workshop, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)
    guard descriptor >= 0 else { throw ExportError(cannot: "open", workshop) }
    // Some network file systems have no locks, which is no reason to refuse.
    guard flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK else {
      close(descriptor)
      throw ExportError("another build is writing \"\(spelling)\"; wait for it to end")
    }
    lock = descriptor
    try settle()
    guard mkdir(staging, 0o777) == 0 else { throw ExportError(cannot: "create", staging) }
    let note = "`storyshelf build` wrote this folder, and will replace all of it but .git and CNAME.\n"
    try Folder(path: staging).write(Array(note.utf8), to: SkippedNames.siteMarker)
  }

  func commit() throws(ExportError) {
    try checkOwnership()
    if let old = try? Disk.status(of: path, followingLink: false) {
      chmod(staging, old.st_mode & 0o7777)
      guard rename(path, retired) == 0 else { throw ExportError(cannot: "replace", spelling) }
    }
    guard rename(staging, path) == 0 else { throw ExportError(cannot: "replace", spelling) }
    try settle()
  }

  func end() {
    if lock >= 0 {
      try? settle()
      rmdir(workshop)
      close(lock)
      lock = -1
    }
    // Only empty ones go, so none does after a build that worked.
    for parent in madeParents.reversed() { rmdir(parent) }
  }

  /// Finishes or undoes a swap, from any point at which it may have stopped, and empties the workshop.
  private func settle() throws(ExportError) {
    if Self.isFolder(retired), !Self.exists(path) {
      guard rename(retired, path) == 0 else { throw ExportError(cannot: "put the old site back from", retired) }
    }
    for name in Self.keptNames where Self.isFolder(retired) && Self.exists(retired + "/" + name) {
      guard rename(retired + "/" + name, path + "/" + name) == 0 else {
        throw ExportError(cannot: "move back", retired + "/" + name)
      }
    }
    for folder in [staging, retired] where Self.exists(folder) {
      do { try FileManager.default.removeItem(atPath: folder) } catch {
        throw ExportError("cannot remove \"\(folder)\"; check its permissions, and remove it")
      }
    }
  }

  private func checkOwnership() throws(ExportError) {
    guard Self.exists(path) else { return }
    guard Self.isFolder(path) else { throw ExportError("\"\(spelling)\" is not a folder; give --output a folder") }
    guard let names = try? FileManager.default.contentsOfDirectory(atPath: path) else {
      throw ExportError(cannot: "read", spelling, code: EACCES)
    }
    guard names.isEmpty || names.contains(SkippedNames.siteMarker) else {
      throw ExportError(
        "\"\(spelling)\" is not empty, and has no \(SkippedNames.siteMarker) to show that storyshelf wrote it; "
          + "empty it, or choose another --output")
    }
  }

  private static func exists(_ path: String) -> Bool { (try? Disk.status(of: path, followingLink: false)) != nil }

  private static func isFolder(_ path: String) -> Bool {
    (try? Disk.status(of: path, followingLink: false)).map { $0.st_mode & S_IFMT == S_IFDIR } ?? false
  }

  /// Like `realpath`, for a path whose end need not exist.
  private static func resolved(_ path: String) -> String {
    let whole = path.utf8.first == UInt8(ascii: "/") ? path : FileManager.default.currentDirectoryPath + "/" + path
    let resolved = whole.pieces(separatedBy: "/").filter { $0 != "." }.reduce("") { folder, name in
      let next =
        name == ".." ? RepoPath(folder).parent.string : Disk.resolved(folder + "/" + name) ?? folder + "/" + name
      return next == "/" ? "" : next
    }
    return resolved.nonEmpty ?? "/"
  }
}

import Catalog
import Disk
import FileTree
import Foundation
import Hashing
import Paths
import PlainText

/// The folder that a site goes to. The site is written beside that folder and swapped in when it is whole.
///
/// Only what an earlier build wrote is ever removed. All else in the old folder moves to the new one.
package final class SiteDestination {
  /// The folder's absolute path, with no links.
  let path: String
  /// The path as the user typed it.
  let spelling: String
  /// The folder beside `path` in which a build does its work. It is hidden, so that no scan reads it. Its name is
  /// fixed, so that a build can clear up after one that was killed.
  private let workFolder: String
  /// The open descriptor of `workFolder`, while this build holds the lock on it.
  private var lock: Int32?
  private var madeParents = RenameJournal()

  /// The new site is written here.
  var staging: String { workFolder + "/new" }
  /// The old site waits here while the user's files move out of it.
  private var retired: String { workFolder + "/old" }
  /// The old site goes here, to be removed, once nothing of the user's is left in it.
  private var discarded: String { workFolder + "/discarded" }

  /// Refuses anything but a new folder, an empty one, or a site that we wrote. It changes nothing.
  package init(_ spelling: String, repository: String) throws(ExportError) {
    self.spelling = spelling
    path = Disk.absoluteResolvingLinks(spelling)
    workFolder = "\(RepoPath(path).parent.string)/.storyshelf-build-\(StableHash(RepoPath(path).name).hex)"
    guard path != "/", !RepoPath(Disk.absoluteResolvingLinks(repository)).isWithin(RepoPath(path)) else {
      throw ExportError("\"\(spelling)\" is the repository, or holds it; give --output a folder of its own")
    }
    try checkOwnership()
  }

  /// Makes the staging folder. Call `end` afterwards, whatever happens.
  func begin() throws(ExportError) {
    do { try madeParents.makeFolders(above: path) } catch {
      throw ExportError(cannot: "create the folder above", spelling, code: error.code)
    }
    guard mkdir(workFolder, 0o777) == 0 || errno == EEXIST else { throw ExportError(cannot: "write beside", spelling) }
    let descriptor = open(workFolder, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)
    guard descriptor >= 0 else { throw ExportError(cannot: "open", workFolder) }
    // Some network file systems have no locks, which is no reason to refuse.
    guard flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK else {
      close(descriptor)
      throw ExportError("another build is writing \"\(spelling)\"; wait for it to end")
    }
    lock = descriptor
    try recover()
    guard mkdir(staging, 0o777) == 0 else { throw ExportError(cannot: "create", staging) }
  }

  /// What the last build wrote here. It is nil before the first.
  func inventory() throws(ExportError) -> Inventory? { try Inventory(ofSiteAt: path) }

  /// Puts the staged site, whose files `written` lists, in the place of the old one.
  func commit(_ written: Inventory) throws(ExportError) {
    try checkOwnership()
    let kept = try UserFiles(in: path, replacedBy: written)
    if kept.has(Inventory.notFoundPage) { unlink(staging + "/" + Inventory.notFoundPage.string) }
    var new = written
    new.noteNotFoundPage(in: staging)
    try StagingFolder(path: staging).write(new.bytes, to: SkippedNames.siteMarker)
    try kept.requireRoom(in: staging, shownAs: spelling)
    var journal = RenameJournal()
    do {
      if let old = try? Disk.status(of: path, followingLink: false) {
        chmod(staging, old.st_mode & 0o7777)
        try journal.rename(path, to: retired)
      }
      try journal.rename(staging, to: path)
      try kept.move(from: retired, to: path, &journal)
    } catch {
      journal.undo()
      throw ExportError(cannot: "replace", spelling, code: error.code)
    }
  }

  /// Clears up after `begin`, whether or not the build worked.
  func end() {
    if let descriptor = lock {
      try? recover()
      rmdir(workFolder)
      close(descriptor)
      lock = nil
    }
    // Only empty folders go, so none does after a build that worked.
    madeParents.undo()
  }

  /// Finishes or undoes a swap, from any point at which it may have stopped, and empties the work folder.
  private func recover() throws(ExportError) {
    try remove(discarded)
    if Disk.kind(of: retired) == .folder, Disk.kind(of: path) == nil {
      guard rename(retired, path) == 0 else { throw ExportError(cannot: "put the old site back from", retired) }
    }
    if Disk.kind(of: retired) == .folder {
      // Besides what a killed build left, this finds files that were saved during the swap.
      let kept = try UserFiles(in: retired, replacedBy: inventory())
      try kept.requireRoom(in: path, shownAs: retired)
      var journal = RenameJournal()
      do {
        try kept.move(from: retired, to: path, &journal)
        try journal.rename(retired, to: discarded)
      } catch {
        throw ExportError(cannot: "move your files back from", retired, code: error.code)
      }
    }
    try remove(discarded)
    try remove(staging)
  }

  private func remove(_ folder: String) throws(ExportError) {
    guard Disk.kind(of: folder) != nil else { return }
    do { try FileManager.default.removeItem(atPath: folder) } catch {
      throw ExportError("cannot remove \"\(folder)\"; check its permissions, and remove it")
    }
  }

  /// Throws unless the destination is missing, empty, or a site that a build wrote.
  private func checkOwnership() throws(ExportError) {
    guard let kind = Disk.kind(of: path) else { return }
    guard kind == .folder else { throw ExportError("\"\(spelling)\" is not a folder; give --output a folder") }
    guard let names = try? FileManager.default.contentsOfDirectory(atPath: path) else {
      throw ExportError(cannot: "read", spelling, code: EACCES)
    }
    guard names.isEmpty || names.contains(SkippedNames.siteMarker) else {
      throw ExportError(
        "\"\(spelling)\" is not empty, and has no \(SkippedNames.siteMarker) to show that storyshelf wrote it; "
          + "choose a new or an empty folder for --output")
    }
  }

}

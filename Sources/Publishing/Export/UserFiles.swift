import Catalog
import Disk
import Foundation
import Paths
import PlainText
import Site

/// What a site's folder holds that no build wrote, such as `.git`, a README or a workflow.
struct UserFiles {
  /// Files, links, and whole folders that hold nothing of a build's.
  private var paths: [RepoPath] = []

  /// - Parameters:
  ///   - folder: The old site, which need not exist.
  ///   - new: The site that takes its place.
  init(in folder: String, replacedBy new: Inventory?) throws(ExportError) {
    guard Disk.kind(of: folder) != nil else { return }
    let old = try Inventory(ofSiteAt: folder) ?? Inventory(title: nil, files: [])
    let ownFolders = old.folders.union(new?.folders ?? [])
    func isOurs(_ file: RepoPath) -> Bool {
      // An image that no old page names is known by its path, which is that of an image in the repository.
      let isSameImage = !old.isComplete && file.string.begins(with: ImageFile.folder) && new?.lists(file) == true
      return old.lists(file) || isSameImage
    }
    var pending = [RepoPath.root]
    while let parent = pending.popLast() {
      for entry in try Self.entries(of: folder + "/" + parent.string) {
        let path = parent.appending(entry.name)
        if entry.kind == .folder, ownFolders.contains(path.composed) {
          pending.append(path)
        } else if entry.kind != .file || !isOurs(path) {
          paths.append(path)
        }
      }
    }
    paths.sort()
  }

  func has(_ path: RepoPath) -> Bool { paths.contains(path) }

  /// Throws if one of the files is in the way of the new site, which is in `site`.
  func requireRoom(in site: String, shownAs spelling: String) throws(ExportError) {
    let obstacle = paths.first { path in
      if Disk.kind(of: site + "/" + path.string) != nil { return true }
      return path.ancestors.contains { folder in
        let kind = Disk.kind(of: site + "/" + folder.string)
        return kind != nil && kind != .folder
      }
    }
    guard let obstacle else { return }
    throw ExportError(
      "no build wrote \"\(spelling)/\(obstacle)\", and the new site needs that name; move it, and build again")
  }

  func move(from old: String, to new: String, _ journal: inout RenameJournal) throws(DiskError) {
    for path in paths {
      try journal.makeFolders(above: new + "/" + path.string)
      try journal.rename(old + "/" + path.string, to: new + "/" + path.string)
    }
  }

  private static func entries(of folder: String) throws(ExportError) -> [Disk.Entry] {
    do { return try Disk.list(folder).entries } catch { throw ExportError(cannot: "read", folder, code: error.code) }
  }
}

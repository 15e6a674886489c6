import Catalog
import Disk
import Foundation
import PlainText

extension FileTree {
  /// Lists a folder and all below it. With `rereading`, files that were known already count as written too.
  func walk(_ start: RepoPath, rereading: Bool) {
    var pending = [start]
    while let path = pending.popLast() {
      let old = folders[path] ?? Folder()
      let new = list(path)
      folders[path] = new
      let isReplaced = rereading || new.identity != old.identity
      for file in new.files where isReplaced || !old.files.contains(file) { changes[file] = .written }
      release(old, at: path, keeping: new)
      for subfolder in old.subfolders.subtracting(new.subfolders) { remove(folder: subfolder) }
      pending += new.subfolders
    }
  }

  func remove(folder start: RepoPath) {
    var pending = [start]
    while let path = pending.popLast() {
      guard let old = folders.removeValue(forKey: path) else { continue }
      unreadableFolders[path] = nil
      if !followedFolders.contains(path) { subscriptions.unwatch(path) }
      release(old, at: path, keeping: Folder())
      pending += old.subfolders
    }
  }

  /// Records an entry in its folder, if it belongs to the tree.
  func admit(_ path: RepoPath, kind: Disk.Kind, to folder: Folder) {
    let isFolder = kind == .folder
    guard filter.admits(path, isFolder: isFolder) else { return }
    if filter.honoursIgnoreFiles, folder.rules.ignores(path, isFolder: isFolder) { return }
    switch kind {
    case .file: folder.files.insert(path)
    case .folder: folder.subfolders.insert(path)
    case .link:
      folder.links.insert(path)
      subscriptions.follow(location(of: path), for: .link(path))
      if leadsToFileInRoot(path) { folder.files.insert(path) }
    case .other: break
    }
  }

  private func list(_ path: RepoPath) -> Folder {
    let (folder, location) = (Folder(), location(of: path))
    let loader = IgnoreLoader { [subscriptions] source in
      folder.ruleSources.insert(source)
      subscriptions.follow(source, for: .folder(path))
    }
    if path.isRoot { loader.willConsult(root) }
    guard path.string.utf8.count(where: { $0 == UInt8(ascii: "/") }) < Self.deepestFolder else {
      unreadableFolders[path] = DiskError(code: ENAMETOOLONG)
      return folder
    }
    // Watching first means that a file is in the listing, or in an event, or in both.
    subscriptions.watch(path, at: location)
    listingCount += 1
    unreadableFolders[path] = nil
    do {
      let (identity, entries) = try Disk.list(location)
      let holds = { (name: String) in entries.contains { $0.name == name } }
      guard !holds(SkippedNames.siteMarker), path.isRoot || !SkippedNames.buildMarkers.contains(where: holds) else {
        return folder
      }
      folder.identity = identity
      if holds(".git") {
        folder.rules = loader.rules(ofCheckoutAt: location, path: path)
      } else {
        folder.rules = path.isRoot ? loader.rules(above: root) : folders[path.parent]?.rules ?? IgnoreRules()
      }
      if holds(".gitignore"), let file = loader.gitignore(in: location) { folder.rules.add(file, in: path) }
      for entry in entries { admit(path.appending(entry.name), kind: entry.kind, to: folder) }
    } catch {
      if path.isRoot || !error.isAbsence { unreadableFolders[path] = error }
    }
    return folder
  }

  private func release(_ old: Folder, at path: RepoPath, keeping new: Folder) {
    for file in old.files where !new.files.contains(file) { changes[file] = .removed }
    for link in old.links.subtracting(new.links) { subscriptions.unfollow(location(of: link), for: .link(link)) }
    for source in old.ruleSources.subtracting(new.ruleSources) { subscriptions.unfollow(source, for: .folder(path)) }
  }

  private func leadsToFileInRoot(_ link: RepoPath) -> Bool {
    RepoFiles(root: root).resolved(link).flatMap { try? Disk.status(of: $0, followingLink: false) }?.kind == .file
  }
}

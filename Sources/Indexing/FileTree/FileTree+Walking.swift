import Checkouts
import Disk
import Foundation
import Paths
import PlainText

extension FileTree {
  /// Lists a folder and all below it. With `rereading`, files that were known already count as written too.
  func walk(_ start: RepoPath, rereading: Bool, noticing: (RepoPath) -> Void = { _ in }) {
    var pending = [start]
    while let path = pending.popLast() {
      let old = folders[path] ?? Folder()
      let new = list(path)
      folders[path] = new
      let isReplaced = rereading || new.identity != old.identity
      for file in new.files where isReplaced || old.state(of: file) != new.state(of: file) {
        changes[file] = new.state(of: file)
        if new.state(of: file) == .written, !new.links.contains(file) { noticing(file) }
      }
      release(old, at: path, keeping: new)
      for subfolder in old.subfolders.subtracting(new.subfolders) { remove(folder: subfolder) }
      pending += new.subfolders
    }
  }

  /// Forgets a folder and all below it, and reports their files as removed.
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
    let isShown =
      !folder.isHidden && filter.admits(path, isFolder: isFolder) && !folder.rules.hides(path, isFolder: isFolder)
    if !isShown {
      if kind == .link, !folder.isHidden, !folder.rules.hides(path, isFolder: false) { folder.otherLinks.insert(path) }
      guard kind == .file || isFolder, filter.admitsHidden(path, isFolder: isFolder) else { return }
      folder.hiddenEntries.insert(path)
      guard reportsHiddenFiles else { return }
    }
    switch kind {
    case .file: folder.files.insert(path)
    case .folder: folder.subfolders.insert(path)
    case .link:
      folder.links.insert(path)
      subscriptions.follow(location(of: path), for: .link(path))
      if leadsToShownFile(path) { folder.files.insert(path) }
    case .other: break
    }
  }

  /// Makes a loader that has the watcher follow each file that the folder's rules come from.
  private func ignoreLoader(for folder: Folder, at path: RepoPath) -> IgnoreLoader {
    IgnoreLoader(
      willConsult: { [subscriptions] source in
        folder.ruleSources[source] = .folder(path)
        subscriptions.follow(source, for: .folder(path))
      },
      willConsultIndex: { [subscriptions] index in
        folder.ruleSources[index] = .trackedPaths(path)
        subscriptions.follow(index, for: .trackedPaths(path))
      })
  }

  /// Reads one folder from the disk, without entering its subfolders.
  private func list(_ path: RepoPath) -> Folder {
    let folder = Folder()
    let location = location(of: path)
    folder.isHidden = folders[path.parent]?.hiddenEntries.contains(path) == true
    let loader = ignoreLoader(for: folder, at: path)
    if path.isRoot { loader.willConsult(root) }
    unreadableFolders[path] = nil
    do throws(DiskError) {
      guard path.string.utf8.count(where: { $0 == UInt8(ascii: "/") }) < Self.deepestFolder else {
        throw DiskError(code: ENAMETOOLONG)
      }
      // Watching first means that a file is in the listing, or in an event, or in both.
      subscriptions.watch(path, at: location)
      listingCount += 1
      let (identity, entries) = try Disk.list(location)
      let holds = { (name: String) in entries.contains { $0.name == name } }
      guard !holds(SkippedNames.siteMarker) else { return folder }
      if !path.isRoot {
        if SkippedNames.buildMarkers.contains(where: holds) { return folder }
        if holds(".git"), isSecondCheckout(path) { return folder }
      }
      folder.identity = identity
      if filter.honoursIgnoreFiles, !folder.isHidden {
        folder.rules = holds(".git") ? loader.rules(ofCheckoutAt: location, path: path) : rules(above: path, loader)
        if holds(".gitignore"), let patterns = loader.gitignore(in: location) { folder.rules.add(patterns, in: path) }
      }
      for entry in entries { admit(path.appending(entry.name), kind: entry.kind, to: folder) }
    } catch {
      if !folder.isHidden, path.isRoot || !error.isAbsence { unreadableFolders[path] = error }
    }
    return folder
  }

  private func rules(above path: RepoPath, _ loader: IgnoreLoader) -> IgnoreRules {
    guard !path.isRoot else { return loader.rules(above: root) }
    return folders[path.parent]?.rules.entering(path) ?? IgnoreRules()
  }

  /// Whether a folder is a worktree of a repository that the tree has another checkout of, and so would double it.
  private func isSecondCheckout(_ path: RepoPath) -> Bool {
    let git = GitFolder(ofCheckoutAt: location(of: path))
    guard git.isAddedWorktree else { return false }
    let outer = folders[path.parent]?.rules.checkout.flatMap { $0.settings.isBare ? nil : $0 }
    // A worktree's link to its repository is absolute, so it breaks or goes astray when both are moved or copied.
    if let outer, Disk.kind(of: outer.git.shared + "/worktrees/" + RepoPath(git.own).name) != nil { return true }
    guard let repository = Disk.resolved(git.shared) else { return outer != nil }
    let belowRoot = Disk.resolved(root).flatMap { repository.removingPrefix($0 + "/") }
    return belowRoot?.pieces(separatedBy: "/").contains(".git") == true
  }

  /// Reports the files that a folder has lost, and stops following the links and rule files that it no longer needs.
  private func release(_ old: Folder, at path: RepoPath, keeping new: Folder) {
    for file in old.files where !new.files.contains(file) { changes[file] = .removed }
    for link in old.links.subtracting(new.links) { subscriptions.unfollow(location(of: link), for: .link(link)) }
    for (source, follower) in old.ruleSources where new.ruleSources[source] != follower {
      subscriptions.unfollow(source, for: follower)
    }
  }
}

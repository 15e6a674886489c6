import Disk
import Paths

extension FileTree {
  /// Lists a folder for the tree's owner and follows its entries. A change to one shows in `takeFollowedFileChange`.
  ///
  /// A folder that git ignores is listed whole, since the owner has named it. From any other, what git hides is left
  /// out. A link counts as a file, and an exported site counts as empty.
  package func follow(folder: RepoPath) throws(DiskError) -> (files: [RepoPath], folders: [RepoPath]) {
    followedFolders.insert(folder)
    updateRelevance()
    subscriptions.watch(folder, at: location(of: folder))
    let entries = try Disk.list(location(of: folder)).entries
    guard !entries.contains(where: { $0.name == SkippedNames.siteMarker }) else { return ([], []) }
    let loader = IgnoreLoader(willConsult: follow(file:), willConsultIndex: follow(file:))
    var rules = loader.rules(above: location(of: folder))
    if let patterns = loader.gitignore(in: location(of: folder)) { rules.add(patterns, in: .root) }
    let shown = entries.filter { !rules.hides(RepoPath($0.name), isFolder: $0.kind == .folder) }
    func paths(_ kinds: Disk.Kind...) -> [RepoPath] {
      shown.filter { kinds.contains($0.kind) }.map { folder.appending($0.name) }.sorted()
    }
    for link in paths(.link) { follow(file: location(of: link)) }
    return (paths(.file, .link), paths(.folder))
  }

  package func unfollowFolders(except kept: Set<RepoPath>) {
    for folder in followedFolders.subtracting(kept) where folders[folder] == nil { subscriptions.unwatch(folder) }
    followedFolders.formIntersection(kept)
    updateRelevance()
  }

  /// Tells the watcher which entries are worth an event.
  func updateRelevance() {
    subscriptions.setRelevance { [filter, followedFolders] path, isFolder in
      if filter.admits(path, isFolder: isFolder) || filter.admitsHidden(path, isFolder: isFolder) { return true }
      // A name without an extension may be a link to a folder.
      if Self.governingNames.contains(path.name) || !isFolder && !path.name.contains(".") { return true }
      return !followedFolders.isEmpty && followedFolders.contains(path.parent)
    }
  }
}

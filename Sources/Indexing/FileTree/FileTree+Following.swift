import Disk
import Paths

extension FileTree {
  /// Lists a folder for the tree's owner and follows its entries, whether or not it is hidden or ignored. A change to
  /// one shows in `takeFollowedFileChange`. A link counts as a file, and an exported site as empty.
  package func follow(folder: RepoPath) throws(DiskError) -> (files: [RepoPath], folders: [RepoPath]) {
    followedFolders.insert(folder)
    updateRelevance()
    subscriptions.watch(folder, at: location(of: folder))
    let entries = try Disk.list(location(of: folder)).entries
    guard !entries.contains(where: { $0.name == SkippedNames.siteMarker }) else { return ([], []) }
    func paths(_ kinds: Disk.Kind...) -> [RepoPath] {
      entries.filter { kinds.contains($0.kind) }.map { folder.appending($0.name) }.sorted()
    }
    for link in paths(.link) { follow(file: location(of: link)) }
    return (paths(.file, .link), paths(.folder))
  }

  package func unfollowFolders(except kept: Set<RepoPath>) {
    for folder in followedFolders.subtracting(kept) where folders[folder] == nil { subscriptions.unwatch(folder) }
    followedFolders.formIntersection(kept)
    updateRelevance()
  }

  func updateRelevance() {
    subscriptions.setRelevance { [filter, followedFolders] path, isFolder in
      filter.admits(path, isFolder: isFolder) || filter.admitsHidden(path, isFolder: isFolder)
        || Self.governingNames.contains(path.name) || !followedFolders.isEmpty && followedFolders.contains(path.parent)
    }
  }
}

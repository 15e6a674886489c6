import Disk
import Paths

extension FileTree {
  /// Whether a link leads to a file in the root that git does not hide. Through any other, a committed link could
  /// publish a private file.
  func leadsToShownFile(_ link: RepoPath) -> Bool {
    guard let target = RepoFiles(root: root).target(of: link), Disk.kind(of: location(of: target)) == .file else {
      return false
    }
    guard !filter.forbidsFile(target) else { return false }
    var rules = IgnoreRules()
    for step in target.ancestors.reversed() + [target] {
      if !step.isRoot, rules.hides(step, isFolder: step != target) { return false }
      if let folder = folders[step], folder.identity != nil, !folder.isHidden {
        rules = folder.rules
      } else {
        rules = rules.entering(step)
      }
    }
    return true
  }

  /// The links that lead to a file or a folder which the tree has at its own place, each with that place.
  package var linksWithinTree: [RepoPath: RepoPath] {
    var targets: [RepoPath: RepoPath] = [:]
    for folder in folders.values where !folder.links.isEmpty || !folder.otherLinks.isEmpty {
      for link in folder.links.union(folder.otherLinks) {
        guard let target = RepoFiles(root: root).target(of: link), !target.isRoot else { continue }
        if isFolder(target) || folders[target.parent]?.state(of: target) == .written { targets[link] = target }
      }
    }
    return targets
  }

  package func isFolder(_ path: RepoPath) -> Bool { folders[path]?.isHidden == false }

  /// Judges every link again. A walk may meet a link before the ignore files that speak of its target.
  func reviewLinks() {
    for folder in folders.values {
      for link in folder.links where leadsToShownFile(link) != folder.files.contains(link) {
        if folder.files.remove(link) == nil { folder.files.insert(link) }
        changes[link] = folder.state(of: link)
      }
    }
  }
}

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

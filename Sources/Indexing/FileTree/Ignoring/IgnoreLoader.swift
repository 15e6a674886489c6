import Checkouts
import Disk
import Foundation
import Paths
import PlainText

/// Finds and reads ignore files as git would.
struct IgnoreLoader {
  /// Hears of each file that a watch on the tree's folders would not cover.
  let willConsult: (String) -> Void
  /// Hears of each index that the rules may come to read.
  let willConsultIndex: (String) -> Void

  /// The largest hand-kept ignore files are tens of kilobytes; this only bounds memory.
  private static let sizeLimit = 16 << 20

  /// The rules that reach `root` from the checkout that it is a subfolder of.
  func rules(above root: String) -> IgnoreRules {
    let chain = FolderChain(to: root)
    let topDepth = chain.names.indices.reversed().first { depth in
      let gitPath = chain.folder(atDepth: depth) + "/.git"
      willConsult(gitPath + "/info/exclude")
      return access(gitPath, F_OK) == 0
    }
    guard let topDepth else { return IgnoreRules() }
    var rules = rules(ofCheckoutAt: chain.folder(atDepth: topDepth), path: .root)
    for depth in topDepth..<chain.names.count {
      let folder = chain.folder(atDepth: depth)
      willConsult(folder + "/.gitignore")
      if let patterns = gitignore(in: folder) { rules.add(patterns, in: .root) }
      let name = RepoPath(chain.names[depth])
      // Whoever names a folder that git hides wants to see what is in it.
      if rules.hides(name, isFolder: true) { return IgnoreRules() }
      rules = rules.entering(name)
      rules.descend(into: name.string)
    }
    return rules
  }

  /// A checkout, worktree or submodule starts afresh, from the user's own excludes and its `info/exclude`.
  func rules(ofCheckoutAt folder: String, path: RepoPath) -> IgnoreRules {
    let git = GitFolder(ofCheckoutAt: folder)
    willConsult(git.shared + "/config")
    willConsultIndex(git.indexFile)
    let settings = GitSettings(ofCheckoutAt: folder)
    settings.sources.forEach(willConsult)
    let tracked = TrackedPaths(git, folding: settings.folding)
    var rules = IgnoreRules(in: IgnoreRules.Checkout(git: git, settings: settings, tracked: tracked, top: path))
    for file in [settings.excludesFile, git.shared + "/info/exclude"].compactMap(\.self) {
      willConsult(file)
      if let patterns = bytes(of: file, followingLink: true) { rules.add(patterns, in: path) }
    }
    return rules
  }

  /// Reads a folder's `.gitignore`. As in git, one that is a link or cannot be read counts as absent.
  func gitignore(in folder: String) -> [UInt8]? { bytes(of: folder + "/.gitignore", followingLink: false) }

  private func bytes(of file: String, followingLink: Bool) -> [UInt8]? {
    Disk.contents(of: file, followingLink: followingLink, atMost: Self.sizeLimit)
  }
}

import Catalog
import Disk
import Foundation
import PlainText

/// Finds and reads ignore files as git would, without running it.
struct IgnoreLoader {
  /// Hears of each file that a watch on the tree's folders would not cover, before it is read.
  let willConsult: (String) -> Void

  /// The largest hand-kept ignore files are tens of kilobytes; this only bounds memory.
  private static let sizeLimit = 16 << 20

  /// The rules that reach `root` from the checkout that it is a subfolder of.
  func rules(above root: String) -> IgnoreRules {
    let parts = Disk.resolved(root)?.pieces(separatedBy: "/") ?? []
    let folder = { (depth: Int) in parts[..<depth].map { "/" + $0 }.joined() }
    let top = parts.indices.reversed().first { depth in
      willConsult(folder(depth) + "/.git/info/exclude")
      return access(folder(depth) + "/.git", F_OK) == 0
    }
    guard let top else { return IgnoreRules() }
    var rules = rules(ofCheckoutAt: folder(top), path: .root)
    for depth in top..<parts.count {
      willConsult(folder(depth) + "/.gitignore")
      if let file = gitignore(in: folder(depth)) { rules.add(file, in: .root) }
      // Whoever names an ignored folder wants to see what is in it.
      if rules.ignores(RepoPath(parts[depth]), isFolder: true) { return IgnoreRules() }
      rules.descend(into: parts[depth])
    }
    return rules
  }

  /// A checkout, worktree or submodule starts afresh, from its `info/exclude`.
  func rules(ofCheckoutAt folder: String, path: RepoPath) -> IgnoreRules {
    let exclude = GitFolder(ofCheckoutAt: folder).shared + "/info/exclude"
    willConsult(exclude)
    var rules = IgnoreRules()
    if let bytes = bytes(of: exclude, followingLink: true) { rules.add(IgnoreFile(bytes), in: path) }
    return rules
  }

  /// Like git, this takes one that is a link or cannot be read for absent.
  func gitignore(in folder: String) -> IgnoreFile? {
    bytes(of: folder + "/.gitignore", followingLink: false).map(IgnoreFile.init)
  }

  private func bytes(of file: String, followingLink: Bool) -> [UInt8]? {
    Disk.contents(of: file, followingLink: followingLink, atMost: Self.sizeLimit)
  }
}

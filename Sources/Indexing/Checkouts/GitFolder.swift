import Disk
import Paths
import PlainText

/// Where git keeps its own files for a checkout, a worktree or a submodule. Finding them does not run git.
package struct GitFolder: Hashable, Sendable {
  /// The folder with this checkout's own files, such as `HEAD` and the index.
  package let own: String
  /// The folder with what all worktrees have in common: `config`, `info`, the branches and the objects.
  package let shared: String
  /// Whether `git worktree add` made the checkout. That holds even when the repository has moved since.
  package let isAddedWorktree: Bool

  /// `checkout` is the absolute path of a folder with a `.git` in it.
  package init(ofCheckoutAt checkout: String) {
    // In a worktree or a submodule, `.git` is a file that names the real folder.
    let pointer = Self.text(of: checkout + "/.git")?.removingPrefix("gitdir:")?.trimmed
    let own = pointer?.asPath(from: checkout) ?? checkout + "/.git"
    let common = Self.text(of: own + "/commondir")?.asPath(from: own)
    // Git writes `.git` before `commondir`, so a new worktree is first known by the place of its folder.
    let isInWorktrees = pointer != nil && RepoPath(own).parent.name == "worktrees"
    self.own = own
    shared = common ?? (isInWorktrees ? RepoPath(own).parent.parent.string : own)
    isAddedWorktree = common != nil || isInWorktrees
  }

  package var indexFile: String { own + "/index" }

  /// The folder itself and those above it that have a `.git`, the nearest first. The paths hold no links.
  package static func checkouts(around folder: String) -> [String] {
    guard let resolved = Disk.resolved(folder).map(RepoPath.init) else { return [] }
    return ([resolved] + resolved.ancestors).map(\.string).filter { Disk.kind(of: $0 + "/.git") != nil }
  }

  /// The start of one of git's small text files. 64 KB reaches `origin` in a configuration with thousands of branches.
  package static func text(of file: String) -> String? {
    Disk.contents(of: file, followingLink: true, atMost: 64 << 10).flatMap {
      CleanText.string(from: $0).trimmed.nonEmpty
    }
  }
}

extension String {
  /// This path as an absolute one, where a relative one starts at `folder`.
  package func asPath(from folder: String) -> String { begins(with: "/") ? self : folder + "/" + self }
}

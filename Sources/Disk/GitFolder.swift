import PlainText

/// Where git keeps its own files for a checkout, a worktree or a submodule. Finding them does not run git.
package struct GitFolder: Hashable, Sendable {
  /// Holds `HEAD`.
  package let own: String
  /// Holds what worktrees have in common: `config`, `info`, the branches and the objects.
  package let shared: String

  /// `checkout` is the absolute path of a folder with a `.git` in it.
  package init(ofCheckoutAt checkout: String) {
    func path(_ written: String, from folder: String) -> String {
      written.utf8.first == UInt8(ascii: "/") ? written : folder + "/" + written
    }
    let pointer = Self.text(of: checkout + "/.git")?.removingPrefix("gitdir:")
    let own = pointer.map { path($0.trimmed, from: checkout) } ?? checkout + "/.git"
    self.own = own
    shared = Self.text(of: own + "/commondir").map { path($0, from: own) } ?? own
  }

  /// The start of one of git's small text files. 64 KB reaches `origin` in a configuration with thousands of branches.
  package static func text(of file: String) -> String? {
    Disk.contents(of: file, followingLink: true, atMost: 64 << 10).flatMap {
      CleanText.string(from: $0).trimmed.nonEmpty
    }
  }
}

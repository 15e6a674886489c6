import Catalog
import Disk
import Edition
import PlainText

/// Finds a checkout's home on the web by reading git's own files, so that git need not be installed or run.
enum GitRemote {
  /// - Parameters:
  ///   - root: An absolute path anywhere in a checkout, a worktree or a submodule.
  ///   - willConsult: Hears of each file that the answer depends on, before it is read.
  static func sourceHost(of root: String, willConsult: (String) -> Void) -> SourceHost? {
    let parts = Disk.resolved(root)?.pieces(separatedBy: "/") ?? []
    for depth in (0...parts.count).reversed() {
      let git = GitFolder(ofCheckoutAt: parts[..<depth].map { "/" + $0 }.joined())
      willConsult(git.own + "/HEAD")
      guard let head = GitFolder.text(of: git.own + "/HEAD") else { continue }
      willConsult(git.shared + "/config")
      guard let remote = GitFolder.text(of: git.shared + "/config").flatMap(originURL) else { return nil }
      return SourceHost(
        remote: remote, revision: revision(head), folder: RepoPath(parts[depth...].joined(separator: "/")))
    }
    return nil
  }

  private static func revision(_ head: String) -> String {
    guard let branch = head.removingPrefix("ref: refs/heads/") else { return head }
    // With reftable storage the file holds this placeholder. The hosts read `HEAD` as the default branch.
    return branch == ".invalid" ? "HEAD" : branch
  }

  private static func originURL(in configuration: String) -> String? {
    var isInOrigin = false
    for line in configuration.pieces(separatedBy: "\n").map(\.trimmed) {
      if line.hasPrefix("[") { isInOrigin = line.lowercased().hasPrefix(#"[remote "origin"]"#) }
      let sides = line.split(separator: "=", maxSplits: 1).map { String($0).trimmed }
      guard isInOrigin, sides.count == 2, sides[0].lowercased() == "url" else { continue }
      return sides[1].split { $0 == "\"" || $0.isWhitespace }.first.map(String.init)
    }
    return nil
  }
}

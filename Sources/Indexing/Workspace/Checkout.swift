import Catalog
import Checkouts
import Disk
import Edition
import Paths
import PlainText

/// The git checkout around a folder, as git's own files tell it, so that git need not be installed or run.
struct Checkout {
  /// The site that hosts the `origin` remote, such as GitHub.
  let sourceHost: SourceHost?
  private let git: GitFolder
  private let head: String

  /// - Parameters:
  ///   - root: An absolute path anywhere in a checkout, a worktree or a submodule.
  ///   - willConsult: Hears of each file that the answer depends on, before it is read.
  init?(around root: String, willConsult: (String) -> Void) {
    let chain = FolderChain(to: root)
    for depth in (0...chain.names.count).reversed() {
      let git = GitFolder(ofCheckoutAt: chain.folder(atDepth: depth))
      willConsult(git.own + "/HEAD")
      guard let head = GitFolder.text(of: git.own + "/HEAD") else { continue }
      willConsult(git.shared + "/config")
      self.git = git
      self.head = head
      let remote = GitFolder.text(of: git.shared + "/config").flatMap(Self.originURL)
      let rootInCheckout = RepoPath(chain.names[depth...].joined(separator: "/"))
      sourceHost = remote.flatMap { SourceHost(remote: $0, revision: Self.revision(head), folder: rootInCheckout) }
      return
    }
    return nil
  }

  /// The files of which one changes on a commit, a fetch or a change to the index, or when `ref` moves.
  func filesThatMove(_ ref: String?) -> [String] {
    let named = ref.map { ref in ["heads", "remotes", "tags"].map { "refs/\($0)/\(ref)" } } ?? []
    let shared = named + [head.removingPrefix("ref: "), "packed-refs", "reftable/tables.list"].compactMap(\.self)
    let own = ["FETCH_HEAD", "index", "reftable/tables.list"]
    return shared.map { git.shared + "/" + $0 } + own.map { git.own + "/" + $0 }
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
      guard isInOrigin, sides.count == 2, sides.first?.lowercased() == "url", let value = sides.last else { continue }
      return value.split { $0 == "\"" || $0.isWhitespace }.first.map(String.init)
    }
    return nil
  }
}

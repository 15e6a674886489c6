import Changes
import Checkouts
import Disk
import Paths
import PlainText

/// The files that a checkout of one commit would show below a folder: its own, its submodules', and those that its
/// links lead to.
package struct CommitFiles: Sendable {
  /// One committed file.
  package struct File: Sendable {
    package let id: ObjectID
    /// The folder of the submodule that holds the content, or else the root.
    package let repository: RepoPath
    /// Where the content is committed. It differs from the file's own path for a link.
    package let source: RepoPath
  }

  /// A path that differs from the commit, or may, and whose content is not on disk or not in the clone.
  package struct Gap: Sendable {
    package enum Cause: Sendable {
      case sparseCheckout
      case submoduleNotCheckedOut
      case submoduleUnreadable(GitError)
      case submoduleLacksCommit(ObjectID)
    }

    package let path: RepoPath
    package let cause: Cause
    package let wasCommitted: Bool
    package let isStaged: Bool
  }

  package private(set) var files: [RepoPath: File] = [:]
  package private(set) var gaps: [Gap] = []
  /// The paths that git does not expect on disk, so that their absence is no change.
  package private(set) var leftOut: Set<RepoPath> = []
  /// The submodules that are on disk, but whose state in the commit is not known.
  package private(set) var unknownFolders: Set<RepoPath> = []

  private let root: String
  private var linkTargets: [RepoPath: String] = [:]
  private var stagedStates: [StagedState] = []
  /// For each submodule, whether it was checked out when this was made.
  private var submodules: [RepoPath: Bool] = [:]

  /// Linux gives up on a path after this many links.
  private static let mostLinks = 40
  private static let longestLink = 4096

  /// Lists a commit's files. A nil commit holds nothing. Submodules that `isWanted` refuses are not looked into.
  ///
  /// - Parameter known: The commit's own tree, if it has been listed already.
  package init(
    of commit: ObjectID?, tree known: [RepoPath: Git.Entry]? = nil, in git: Git,
    isWanted: (_ submodule: RepoPath) -> Bool
  ) throws(GitError) {
    root = git.folder
    var tree = known ?? [:]
    if known == nil, let commit { tree = try git.tree(of: commit) }
    var pending = try add(tree, of: git, at: .root)
    while let (folder, commit) = pending.popLast() {
      if isWanted(folder) { pending += addSubmodule(at: folder, commit: commit) }
    }
    addLinkedFiles()
  }

  /// Takes in a submodule's commit, and returns the submodules inside it. One that cannot be read becomes a gap.
  private mutating func addSubmodule(at folder: RepoPath, commit: ObjectID) -> [(RepoPath, ObjectID)] {
    var cause = Gap.Cause.submoduleLacksCommit(commit)
    do {
      let submodule = try Git(folder: root + "/" + folder.string)
      if let tree = try? submodule.tree(of: commit) { return try add(tree, of: submodule, at: folder) }
    } catch {
      cause = .submoduleUnreadable(error)
    }
    unknownFolders.insert(folder)
    gaps.append(Gap(path: folder, cause: cause, wasCommitted: true, isStaged: true))
    return []
  }

  /// Lists each link that leads to a committed file as that file.
  private mutating func addLinkedFiles() {
    let resolvedRoot = Disk.resolved(root) ?? root
    let linked = linkTargets.keys.map { ($0, destination(of: $0, below: resolvedRoot).flatMap { files[$0] }) }
    for (link, file) in linked { files[link] = file }
  }

  /// The committed links that lead elsewhere now, or are gone, each with the path that it led to in the commit.
  package var redirectedLinks: [(link: RepoPath, oldDestination: RepoPath?)] {
    let resolvedRoot = Disk.resolved(root) ?? root
    return linkTargets.filter { link, target in
      !leftOut.contains(link) && Disk.linkTarget(root + "/" + link.string) != target
    }.map { ($0.key, destination(of: $0.key, below: resolvedRoot)) }
  }

  /// Returns false once the checkout has changed in a way that makes this out of date, or a fetch may have filled a
  /// gap.
  package mutating func isCurrent() -> Bool {
    unknownFolders.isEmpty && submodules.allSatisfy { isCheckedOut($0.key) == $0.value }
      && stagedStates.indices.allSatisfy { stagedStates[$0].refresh() }
  }

  /// Takes in one repository's tree, and gives its submodules that are checked out, each with its commit.
  private mutating func add(_ tree: [RepoPath: Git.Entry], of git: Git, at folder: RepoPath) throws(GitError)
    -> [(RepoPath, ObjectID)]
  {
    let state = StagedState(of: git)
    let staged = try state.expanded(in: git)
    let blobs = BlobReader(git)
    var checkedOut: [(RepoPath, ObjectID)] = []
    stagedStates.append(state)
    for (inner, entry) in tree {
      let path = folder.isRoot ? inner : folder.appending(inner.string)
      switch entry.kind {
      case .file: files[path] = File(id: entry.id, repository: folder, source: path)
      case .link: linkTargets[path] = blobs.bytes(of: entry.id, atMost: Self.longestLink).map { String(utf8: $0) }
      case .submodule: if isCheckedOut(path) { checkedOut.append((path, entry.id)) }
      case .folder: break
      }
    }
    let committedSubmodules = tree.lazy.filter { $0.value.kind == .submodule }.map(\.key)
    for inner in Set(staged.keys).union(committedSubmodules) {
      note(folder.appending(inner.string), committed: tree[inner], staged: staged[inner])
    }
    return checkedOut
  }

  /// Records a submodule, or a file that is left out.
  private mutating func note(_ path: RepoPath, committed: Git.Entry?, staged: Git.Entry?) {
    let isSubmodule = committed?.kind == .submodule || staged?.kind == .submodule
    if isSubmodule { submodules[path] = isCheckedOut(path) } else { leftOut.insert(path) }
    guard committed != staged, submodules[path] != true else { return }
    let cause: Gap.Cause = isSubmodule ? .submoduleNotCheckedOut : .sparseCheckout
    gaps.append(Gap(path: path, cause: cause, wasCommitted: committed != nil, isStaged: staged != nil))
  }

  private func isCheckedOut(_ submodule: RepoPath) -> Bool {
    Disk.kind(of: root + "/" + submodule.string + "/.git") != nil
  }

  /// Follows a link through the commit's own links. It is nil when that leaves the root, or goes round in a circle.
  private func destination(of link: RepoPath, below root: String) -> RepoPath? {
    var current = RepoPath(root)
    var pending = Array(link.parts.reversed())
    var linksFollowed = 0
    var relative: RepoPath? { current.string.removingPrefix(root + "/").map(RepoPath.init) }
    while let name = pending.popLast() {
      guard name != "." else { continue }
      current = name == ".." ? current.parent : RepoPath(current.string + "/" + name)
      guard let target = relative.flatMap({ linkTargets[$0] }) else { continue }
      guard linksFollowed < Self.mostLinks else { return nil }
      linksFollowed += 1
      current = target.begins(with: "/") ? .root : current.parent
      pending += target.pieces(separatedBy: "/").reversed()
    }
    return relative
  }
}

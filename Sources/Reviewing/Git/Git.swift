import Changes
import Checkouts
import Paths
import PlainText
import Subprocess

/// Asks the `git` program about the repository that a folder is in. Paths are relative to that folder.
///
/// It only reads, and runs nothing that the repository configures. That rules out `status`, `diff` and `ls-files`,
/// which run file monitors and filters and may rewrite the index, and it rules out fetching what a partial clone lacks.
package struct Git: Sendable {
  /// What a commit holds at one path.
  package struct Entry: Equatable, Sendable {
    package let kind: GitIndex.Entry.Kind
    /// A file's content, a link's target, or a submodule's commit.
    package let id: ObjectID
  }

  /// Which commits may be a base.
  package enum Reach: Sendable {
    /// Any that git can name.
    case everything
    /// Only those that a branch, a tag or HEAD leads to, and so no stash and no abandoned work.
    case branchesAndTags
  }

  package let folder: String
  package let isShallow: Bool

  private static let branchPrefixes = ["refs/heads/", "refs/remotes/"]

  package init(folder: String) throws(GitError) {
    let process = try Self.start(["rev-parse", "--is-shallow-repository"], in: folder, errors: true)
    let answer = String(utf8: process.read())
    guard process.wait() == 0 else {
      if answer.contains(text: "dubious ownership") { throw .foreignOwner }
      throw answer.contains(text: "not a git repository") ? .notARepository : .failed(command: "rev-parse")
    }
    self.folder = folder
    // Warnings come first.
    isShallow = answer.pieces(separatedBy: "\n").last == "true"
  }

  /// The top of the checkout that the folder is in.
  package var top: String { GitFolder.checkouts(around: folder).first ?? folder }

  /// The commit to compare with: for a branch, where HEAD parted from it. Nil for `HEAD` before the first commit.
  package func base(named ref: String, within reach: Reach = .everything) throws(GitError) -> Commit? {
    guard Self.isWellFormed(ref) else { throw .malformedRef(ref) }
    let named = try objectID(["rev-parse", "--verify", "--quiet", "--end-of-options", ref + "^{commit}"])
    // What is out of reach gets the same answer as what is not there.
    guard var id = named, try reach == .everything ? true : isOnBranchOrTag(ref, naming: id) else {
      if ref == "HEAD" { return nil }
      throw reach == .everything ? .unknownRef(ref, isShallow: isShallow) : .unsharedRef(ref, isShallow: isShallow)
    }
    if ref != "HEAD", try isBranch(ref) {
      guard let parting = try objectID(["merge-base", id.description, "HEAD"]) else {
        throw .noMergeBase(ref, isShallow: isShallow)
      }
      id = parting
    }
    guard let commit = try CommitLog(self, ["--max-count=1", "--no-patch", id.description], paths: []).next()?.commit
    else {
      throw .failed(command: "log")
    }
    return commit
  }

  /// What a commit holds below the folder.
  package func tree(of commit: ObjectID) throws(GitError) -> [RepoPath: Entry] { try list([commit.description]) }

  /// What one of git's tree objects holds, by paths that start at that tree.
  func content(ofTree id: ObjectID) throws(GitError) -> [RepoPath: Entry] { try list(["--full-tree", id.description]) }

  private func list(_ arguments: [String]) throws(GitError) -> [RepoPath: Entry] {
    let process = try start(["ls-tree", "-r", "-z"] + arguments)
    var entries: [RepoPath: Entry] = [:]
    // Each is `mode type id`, a tab, and the path.
    for record in process.read().split(separator: 0) {
      guard let tab = record.firstIndex(of: UInt8(ascii: "\t")),
        let id = record[..<tab].split(separator: UInt8(ascii: " ")).last.flatMap({ ObjectID(String(utf8: $0)) }),
        let kind = Int(String(utf8: record.prefix(2)), radix: 8).flatMap(GitIndex.Entry.Kind.init)
      else { continue }
      entries[RepoPath(String(utf8: record[(tab + 1)...]))] = Entry(kind: kind, id: id)
    }
    guard process.wait() == 0 else { throw .failed(command: "ls-tree") }
    return entries
  }

  /// Keeps out options, and the forms of a revision that read the index or search messages.
  package static func isWellFormed(_ ref: String) -> Bool {
    (1...1024).contains(ref.utf8.count) && !ref.hasPrefix("-") && !ref.hasPrefix("^") && !ref.contains(text: "{/")
      && ref.utf8.allSatisfy { $0 > 0x20 && $0 != 0x7F && $0 != UInt8(ascii: ":") }
  }

  func start(_ arguments: [String], isInteractive: Bool = false) throws(GitError) -> Subprocess {
    try Self.start(arguments, in: folder, isInteractive: isInteractive, errors: false)
  }

  private func isBranch(_ ref: String) throws(GitError) -> Bool {
    Self.branchPrefixes.contains(where: try fullName(of: ref).begins)
  }

  /// Such as `refs/heads/main` or `ORIG_HEAD`. It is empty for what is no ref, such as a commit's id.
  private func fullName(of ref: String) throws(GitError) -> String {
    let arguments = ["rev-parse", "--verify", "--quiet", "--symbolic-full-name", "--end-of-options", ref]
    return String(utf8: try start(arguments).read()).trimmed
  }

  /// The name counts as well as the commit, or the reflog would tell which branches the host has had checked out.
  private func isOnBranchOrTag(_ ref: String, naming id: ObjectID) throws(GitError) -> Bool {
    let origin = String(utf8: ref.utf8.prefix { $0 != UInt8(ascii: "~") && $0 != UInt8(ascii: "^") })
    let isUpstream = ["@{u}", "@{upstream}", "@{push}"].contains(where: origin.ends)
    guard !origin.contains(text: "@{") || isUpstream && origin.pieces(separatedBy: "{").count == 2 else { return false }
    let name = try fullName(of: origin)
    guard name.isEmpty || name == "HEAD" || (Self.branchPrefixes + ["refs/tags/"]).contains(where: name.begins) else {
      return false
    }
    let published = ["--branches", "--remotes", "--tags", "HEAD"]
    let process = try start(["rev-list", "--max-count=1", "--ignore-missing", id.description, "--not"] + published)
    return process.read().isEmpty && process.wait() == 0
  }

  private func objectID(_ arguments: [String]) throws(GitError) -> ObjectID? {
    ObjectID(String(utf8: try start(arguments).read()).trimmed)
  }

  private static func start(_ arguments: [String], in folder: String, isInteractive: Bool = false, errors: Bool)
    throws(GitError) -> Subprocess
  {
    do {
      return try GitProgram.start(arguments, in: folder, isInteractive: isInteractive, mergesErrors: errors)
    } catch {
      throw .notInstalled
    }
  }
}

import Catalog
import Foundation
import PlainText
import Subprocess

/// Asks the `git` program about the repository that a folder is in. Paths are relative to that folder.
///
/// It only reads, and runs nothing that the repository configures. That rules out `status`, `diff` and `ls-files`,
/// which run file monitors and filters and may rewrite the index, and it rules out fetching what a partial clone lacks.
package struct Git: Sendable {
  package enum Entry: Equatable, Sendable {
    case file(ObjectID)
    /// A symbolic link or a submodule, whose content git does not hold.
    case reference
  }

  package let isShallow: Bool
  /// Holds the objects, and Git LFS's store.
  let sharedFolder: String
  private let folder: String

  private static let environment: [String: String] = {
    // Inside a hook, git's own variables would point at the hook's repository.
    let inherited = ProcessInfo.processInfo.environment.filter { name, _ in
      !name.hasPrefix("GIT_") || name.hasPrefix("GIT_CONFIG_") || name == "GIT_CEILING_DIRECTORIES"
    }
    let own = [
      "LC_ALL": "C", "GIT_OPTIONAL_LOCKS": "0", "GIT_LITERAL_PATHSPECS": "1", "GIT_TERMINAL_PROMPT": "0",
      // Before 2.45 git knows only the second, which lets a fetch start and find no way out.
      "GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": "none",
    ]
    return inherited.merging(own) { _, own in own }
  }()

  package init(folder: String) throws(GitError) {
    let process = try Self.start(
      ["rev-parse", "--is-shallow-repository", "--git-common-dir"], in: folder, errors: true)
    let answer = String(utf8: process.read())
    guard process.wait() == 0 else {
      if answer.contains(text: "dubious ownership") { throw .foreignOwner }
      throw answer.contains(text: "not a git repository") ? .notARepository : .failed(command: "rev-parse")
    }
    // Warnings come first.
    let lines = answer.pieces(separatedBy: "\n").drop { $0 != "true" && $0 != "false" }
    let shared = lines.dropFirst().joined(separator: "\n")
    self.folder = folder
    isShallow = lines.first == "true"
    sharedFolder = shared.hasPrefix("/") ? shared : folder + "/" + shared
  }

  /// The commit to compare with: for a branch, where HEAD parted from it. Nil for `HEAD` before the first commit.
  package func base(named ref: String) throws(GitError) -> Commit? {
    guard Self.isWellFormed(ref) else { throw .malformedRef(ref) }
    guard var id = try objectID(["rev-parse", "--verify", "--quiet", "--end-of-options", ref + "^{commit}"]) else {
      if ref == "HEAD" { return nil }
      throw .unknownRef(ref, isShallow: isShallow)
    }
    if ref != "HEAD", try isBranch(ref) {
      guard let parting = try objectID(["merge-base", id.description, "HEAD"]) else {
        throw .noMergeBase(ref, isShallow: isShallow)
      }
      id = parting
    }
    guard let commit = try Log(self, ["--max-count=1", "--no-patch", id.description], paths: []).next()?.commit else {
      throw .failed(command: "log")
    }
    return commit
  }

  /// What a commit holds below the folder.
  package func tree(of commit: ObjectID) throws(GitError) -> [RepoPath: Entry] {
    let process = try start(["ls-tree", "-r", "-z", commit.description])
    var entries: [RepoPath: Entry] = [:]
    // Each is `mode type id`, a tab, and the path.
    for record in process.read().split(separator: 0) {
      guard let tab = record.firstIndex(of: UInt8(ascii: "\t")) else { continue }
      let id = record[..<tab].split(separator: UInt8(ascii: " ")).last.flatMap { ObjectID(String(utf8: $0)) }
      entries[RepoPath(String(utf8: record[(tab + 1)...]))] =
        record.starts(with: "100".utf8) ? id.map(Entry.file) : .reference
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
    let name = try start(["rev-parse", "--verify", "--quiet", "--symbolic-full-name", "--end-of-options", ref]).read()
    return ["refs/heads/", "refs/remotes/"].contains { name.starts(with: $0.utf8) }
  }

  private func objectID(_ arguments: [String]) throws(GitError) -> ObjectID? {
    ObjectID(String(utf8: try start(arguments).read()).trimmed)
  }

  private static func start(_ arguments: [String], in folder: String, isInteractive: Bool = false, errors: Bool)
    throws(GitError) -> Subprocess
  {
    let settings = ["core.fsmonitor=false", "core.hooksPath=/dev/null", "log.showSignature=false", "log.follow=false"]
    do {
      return try Subprocess(
        ["git", "-C", folder, "--no-pager"] + settings.flatMap { ["-c", $0] } + arguments, environment: environment,
        isInteractive: isInteractive, mergesErrors: errors)
    } catch {
      throw .notInstalled
    }
  }
}

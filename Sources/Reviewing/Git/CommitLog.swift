import Changes
import Paths
import PlainText
import Subprocess

/// Commits, newest first, read only as far as they are asked for.
package final class CommitLog {
  package struct FileChange: Sendable {
    package enum Kind: UInt8, Sendable {
      case added = 0x41
      case copied = 0x43
      case deleted = 0x44
      case modified = 0x4D
      case renamed = 0x52
    }

    package let kind: Kind
    package let path: RepoPath
    /// What the file holds after the commit.
    package let content: ObjectID
  }

  private let process: Subprocess
  private var upcoming: String?

  /// The commits that changed any of these files or folders.
  package convenience init(_ git: Git, touching paths: [RepoPath]) throws(GitError) {
    try self.init(git, ["--no-renames", "HEAD"], paths: paths)
  }

  /// The commits that changed a file, through renames that kept its content. Snapshots resemble each other too much for
  /// git's looser guesses.
  package convenience init(_ git: Git, following path: RepoPath) throws(GitError) {
    try self.init(git, ["--follow", "--find-renames=100%", "HEAD"], paths: [path])
  }

  init(_ git: Git, _ arguments: [String], paths: [RepoPath]) throws(GitError) {
    let format = [
      "-z", "--raw", "-c", "--root", "--relative", "--no-abbrev", "--no-textconv", "--no-ext-diff", "--no-color",
      "--encoding=UTF-8", "--format=%H%x00%aN%x00%aI%x00%s",
    ]
    process = try git.start(["log"] + format + arguments + ["--"] + paths.map { $0.isRoot ? "." : $0.string })
    upcoming = field()
  }

  package func next() -> (commit: Commit, changes: [FileChange])? {
    guard let id = upcoming.flatMap({ ObjectID($0.trimmed) }) else { return nil }
    let commit = Commit(id: id, author: field() ?? "", date: field() ?? "", subject: field() ?? "")
    var changes: [FileChange] = []
    upcoming = field()
    while upcoming?.trimmed.isEmpty == true { upcoming = field() }
    // Each change is `:mode mode id id status`, and then a path, or two for a rename or a copy. A merge lists what
    // differs from all of its parents, with a colon, a mode, an id and a letter for each.
    while let words = upcoming?.trimmed.removingPrefix(":")?.pieces(separatedBy: " "), words.count >= 5 {
      let letter =
        words.count == 5 ? words[4].utf8.first : words.last?.allSatisfy { $0 == "D" } == true ? UInt8(ascii: "D") : nil
      let kind = letter.flatMap(FileChange.Kind.init) ?? .modified
      if kind == .renamed || kind == .copied { _ = field() }
      if let path = field(), let content = ObjectID(words[words.count - 2]) {
        changes.append(FileChange(kind: kind, path: RepoPath(path), content: content))
      }
      upcoming = field()
    }
    return (commit, changes)
  }

  private func field() -> String? { process.read(until: 0).map { String(utf8: $0) } }
}

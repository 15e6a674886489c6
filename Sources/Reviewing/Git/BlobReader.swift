import Changes
import Paths
import PlainText
import Subprocess

/// Reads files' contents out of a repository, through one `git cat-file` for as long as that lasts. Use it from one
/// thread only.
package final class BlobReader {
  private let git: Git
  private var process: Subprocess?

  package init(_ git: Git) { self.git = git }

  /// Returns a blob's content, or nil if it is larger than `limit` or the clone does not have it.
  package func bytes(of id: ObjectID, atMost limit: Int) -> [UInt8]? { bytes(named: id.description, atMost: limit) }

  /// Returns what a file held in a commit, or nil if the commit has no such file.
  package func bytes(of path: RepoPath, in commit: ObjectID, atMost limit: Int) -> [UInt8]? {
    path.string.contains(text: "\n") ? nil : bytes(named: "\(commit):./\(path)", atMost: limit)
  }

  private func bytes(named name: String, atMost limit: Int) -> [UInt8]? {
    // After any failure the next call starts afresh, since some of the answer may be left in the pipe.
    guard let running = process.take() ?? (try? git.start(["cat-file", "--batch"], isInteractive: true)),
      running.write(name + "\n"), let line = running.read(until: UInt8(ascii: "\n"))
    else { return nil }
    // The answer is the line `id type size`, the content, and a line end.
    var words = String(utf8: line).pieces(separatedBy: " ").dropFirst()
    guard words.count == 2, words.popFirst() == "blob", let size = words.first.flatMap({ Int($0) }), size <= limit
    else { return nil }
    let bytes = running.read(count: size)
    guard bytes.count == size, running.read(count: 1).count == 1 else { return nil }
    process = running
    return bytes
  }
}

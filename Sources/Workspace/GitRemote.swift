import Catalog
import Edition
import Foundation
import PlainText

/// Finds a checkout's home on the web by reading git's own files, so that git need not be installed or run.
enum GitRemote {
  /// `root` is absolute, and may lie anywhere in a checkout, a worktree or a submodule.
  static func sourceHost(of root: String) -> SourceHost? {
    let parts = URL(fileURLWithPath: root).resolvingSymlinksInPath().path.pieces(separatedBy: "/")
    for depth in (0...parts.count).reversed() {
      let top = "/" + parts[..<depth].joined(separator: "/")
      let pointer = text(at: top + "/.git")?.removingPrefix("gitdir:")
      let gitFolder = pointer.map { resolve($0.trimmed, from: top) } ?? top + "/.git"
      guard let head = text(at: gitFolder + "/HEAD") else { continue }
      let sharedFolder = text(at: gitFolder + "/commondir").map { resolve($0, from: gitFolder) } ?? gitFolder
      guard let remote = text(at: sharedFolder + "/config").flatMap(originURL) else { return nil }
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

  private static func resolve(_ path: String, from folder: String) -> String {
    path.hasPrefix("/") ? path : folder + "/" + path
  }

  private static func text(at path: String) -> String? {
    // Git writes `origin` near the top, so this is ample even for a configuration with thousands of branches.
    let mostBytes = 64 << 10
    // Without O_NONBLOCK, a pipe in the file's place would stop the scan.
    let descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC)
    guard descriptor >= 0 else { return nil }
    defer { close(descriptor) }
    let bytes = [UInt8](unsafeUninitializedCapacity: mostBytes) { buffer, count in
      count = max(0, read(descriptor, buffer.baseAddress, mostBytes))
    }
    return CleanText.string(from: bytes).trimmed.nonEmpty
  }
}

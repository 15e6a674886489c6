import Foundation
import Paths
import PlainText

/// Opens a repository's files, and nothing outside it.
package struct RepoFiles: Sendable {
  private let root: String

  package init(root: String) { self.root = root }

  /// The absolute path without links; nil if it leads nowhere or out of the repository.
  package func resolved(_ path: RepoPath) -> String? { destination(of: path)?.absolute }

  /// The path from the root that links lead to; nil if it leads nowhere or out of the repository.
  package func target(of path: RepoPath) -> RepoPath? { destination(of: path)?.relative }

  /// Whether something is there, but only by way of a link that leaves the repository.
  package func leadsOutside(_ path: RepoPath) -> Bool {
    Disk.resolved(root + "/" + path.string) != nil && resolved(path) == nil
  }

  /// Opens a regular file for reading. The caller closes the descriptor.
  package func open(_ path: RepoPath) -> (descriptor: Int32, size: Int)? {
    resolved(path).flatMap { try? Disk.openFile($0, followingLink: false) }
  }

  /// Nil for a file that cannot be read, or is larger.
  package func bytes(at path: RepoPath, upTo largest: Int) -> [UInt8]? {
    guard let file = open(path) else { return nil }
    defer { close(file.descriptor) }
    return file.size <= largest ? try? Disk.bytes(of: file.descriptor, size: file.size) : nil
  }

  /// In seconds since 1970.
  package func modificationTime(of path: RepoPath) -> Int? {
    let attributes = try? FileManager.default.attributesOfItem(atPath: root + "/" + path.string)
    return (attributes?[.modificationDate] as? Date).map { Int($0.timeIntervalSince1970) }
  }

  /// Git's own folder counts as outside the repository, since its configuration may hold passwords.
  private func destination(of path: RepoPath) -> (absolute: String, relative: RepoPath)? {
    // The root is resolved on every call, because it may be a link that a deployment swaps.
    guard let folder = Disk.resolved(root), let target = Disk.resolved(root + "/" + path.string),
      let relative = target == folder ? "" : target.removingPrefix(folder == "/" ? folder : folder + "/"),
      !("/" + relative + "/").contains(text: "/.git/")
    else { return nil }
    return (target, RepoPath(relative))
  }
}

import Catalog
import Foundation

/// Opens a repository's files, and nothing outside it.
package struct RepoFiles: Sendable {
  private let root: String

  package init(root: String) { self.root = root }

  /// Opens a regular file for reading, never through a link that leaves the root. The caller closes the descriptor.
  package func open(_ path: RepoPath) -> (descriptor: Int32, size: Int)? {
    // The root is resolved on every call, because it may be a link that a deployment swaps.
    guard let folder = Self.resolved(root), let file = Self.resolved(root + "/" + path.string),
      file.starts(with: folder.count == 1 ? folder : folder + [CChar(UInt8(ascii: "/"))])
    else { return nil }
    // Without O_NONBLOCK, opening a pipe would wait for a writer.
    let descriptor = Foundation.open(file + [0], O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK)
    guard descriptor >= 0 else { return nil }
    var status = stat()
    guard fstat(descriptor, &status) == 0, status.st_mode & S_IFMT == S_IFREG else {
      close(descriptor)
      return nil
    }
    return (descriptor, Int(status.st_size))
  }

  private static func resolved(_ path: String) -> [CChar]? {
    guard !path.utf8.contains(0), let resolved = realpath(path, nil) else { return nil }
    defer { free(resolved) }
    return Array(UnsafeBufferPointer(start: resolved, count: strlen(resolved)))
  }
}

import Disk
import Foundation
import PlainText

/// How git last saw a file on the disk. The time is that of the file's last change of any kind, which cannot be set.
struct FileSighting: Equatable, Sendable {
  let seconds: Int
  let nanoseconds: Int
  let inode: Int
  let size: Int
}

extension FileSighting {
  /// The index keeps only the low 32 bits of each number.
  fileprivate init?(ofFile path: String) {
    guard let status = try? Disk.status(of: path, followingLink: false), status.kind == .file else { return nil }
    #if canImport(Darwin)
      let changed = status.st_ctimespec
    #else
      let changed = status.st_ctim
    #endif
    self.init(
      seconds: Int(UInt32(truncatingIfNeeded: changed.tv_sec)), nanoseconds: changed.tv_nsec,
      inode: Int(UInt32(truncatingIfNeeded: status.st_ino)), size: Int(UInt32(truncatingIfNeeded: status.st_size)))
  }

  fileprivate func precedes(_ other: FileSighting) -> Bool {
    (seconds, nanoseconds) < (other.seconds, other.nanoseconds)
  }
}

extension GitIndex {
  /// The files that still hold what the index has for them, told without reading any, as `git status` does.
  ///
  /// - Parameter top: The top folder of the checkout, where the entries' paths start.
  package static func untouchedEntries(ofCheckoutAt top: String, startingWith prefix: String) -> [Entry] {
    let git = GitFolder(ofCheckoutAt: top)
    guard let written = FileSighting(ofFile: git.indexFile) else { return [] }
    return GitIndex(in: git).entries.filter { entry in
      // A file that is as new as the index may have changed again within the same tick. Git marks such an entry in
      // later indexes with a size of 0.
      entry.kind == .file && entry.sighting.size > 0 && entry.sighting.precedes(written)
        && entry.path.begins(with: prefix)
        && FileSighting(ofFile: top + "/" + entry.path) == entry.sighting
    }
  }
}

import Changes
import Checkouts
import Disk
import Foundation
import Paths
import PlainText

/// What a checkout's index says of the paths that the disk cannot tell about: submodules, and what is left out.
struct StagedState: Sendable {
  /// The entries that git does not expect on disk, and every submodule. Paths start at `Git.folder`.
  private(set) var entries: [RepoPath: Git.Entry] = [:]

  private var isDamaged = false

  private let git: GitFolder
  /// The way from the top of the checkout to `Git.folder`.
  private let prefix: RepoPath
  private var version: IndexVersion?

  /// Git replaces its index whole, so one of these differs after each change.
  private struct IndexVersion: Equatable {
    let inode: Int?
    let size: Int?
    let time: Date?

    init?(_ file: String) {
      guard let attributes = try? FileManager.default.attributesOfItem(atPath: file) else { return nil }
      inode = (attributes[.systemFileNumber] as? NSNumber)?.intValue
      size = (attributes[.size] as? NSNumber)?.intValue
      time = attributes[.modificationDate] as? Date
    }
  }

  init(of repository: Git) {
    let top = repository.top
    git = GitFolder(ofCheckoutAt: top)
    prefix = RepoPath(Disk.resolved(repository.folder)?.removingPrefix(top + "/") ?? "")
    _ = refresh()
  }

  /// Reads the index again if it was rewritten, and tells whether the entries are the same as before.
  mutating func refresh() -> Bool {
    let current = IndexVersion(git.indexFile)
    guard current != version else { return true }
    let old = entries
    version = current
    entries = [:]
    let index = GitIndex(in: git)
    isDamaged = index.isDamaged
    for entry in index.entries where entry.skipsWorktree || entry.kind == .submodule {
      guard let path = prefix.isRoot ? entry.path : entry.path.removingPrefix(prefix.string + "/"),
        let id = ObjectID(entry.objectID.hex)
      else { continue }
      entries[RepoPath(path)] = Git.Entry(kind: entry.kind, id: id)
    }
    return entries == old && !isDamaged
  }

  /// The entries, with each folder of a sparse index replaced by what it holds.
  func expanded(in repository: Git) throws(GitError) -> [RepoPath: Git.Entry] {
    guard !isDamaged else { throw .damagedIndex }
    var all = entries.filter { $0.value.kind != .folder }
    for (folder, entry) in entries where entry.kind == .folder {
      for (path, inner) in try repository.content(ofTree: entry.id) { all[folder.appending(path.string)] = inner }
    }
    return all
  }
}

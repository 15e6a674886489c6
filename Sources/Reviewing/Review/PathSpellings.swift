import Catalog
import Checkouts
import Edition
import Paths

/// Pairs a file on disk with a committed one whose path differs only in what git's settings fold: case or accents.
struct PathSpellings {
  private let folding: NameFolding
  /// The committed paths by their folded spelling. It is empty when nothing is folded.
  private let committed: [RepoPath: RepoPath]
  /// For a committed path, the other spelling that is on disk.
  private(set) var onDisk: [RepoPath: RepoPath] = [:]

  init(of paths: some Sequence<RepoPath>, folding: NameFolding) {
    self.folding = folding
    let pairs = folding == .exact ? [] : paths.map { (RepoPath(folding.folded($0.string)), $0) }
    committed = Dictionary(pairs, uniquingKeysWith: min)
  }

  /// Gives the committed path that a file on disk stands for, if that is spelled otherwise and is not on disk itself.
  func committedPath(for path: RepoPath, in worktree: Worktree) -> RepoPath? {
    twin(of: path).flatMap { worktree.has($0) ? nil : $0 }
  }

  /// Takes note of files that came or went, and gives the other spellings of their paths.
  mutating func update(_ paths: Set<RepoPath>, in worktree: Worktree) -> [RepoPath] {
    paths.compactMap { path in
      guard let twin = twin(of: path) else { return onDisk[path] }
      if worktree.has(path) {
        onDisk[twin] = path
      } else if onDisk[twin] == path {
        onDisk[twin] = nil
      }
      return twin
    }
  }

  private func twin(of path: RepoPath) -> RepoPath? {
    guard !committed.isEmpty, let twin = committed[RepoPath(folding.folded(path.string))] else { return nil }
    return twin == path ? nil : twin
  }
}

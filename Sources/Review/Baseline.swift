import Catalog
import Changes
import Configuration
import Digests
import Disk
import Edition
import Git
import Images
import PlainText
import Synchronization

/// One commit, and which files of the worktree differ from it. After the first look, a save costs one file.
struct Baseline {
  enum Version: Sendable {
    case text([UInt8])
    case image(ImageVersion)
  }

  /// Nil is a side on which the file does not exist.
  typealias FileChange = (old: Version?, new: Version?)

  private enum Finding: Sendable {
    case same
    /// Committed and on disk, but not read, since an ignore file covers it.
    case ignored
    /// When it is not settled, the disk is ahead of the worktree, or a fetch may yet bring one side.
    case differs(FileChange, isSettled: Bool)
  }

  let commit: Commit?
  let tree: [RepoPath: Git.Entry]
  private(set) var changes: [RepoPath: FileChange] = [:]

  /// Links and submodules. What they lead to is not in this commit, so it is taken as unchanged.
  private let references: Set<RepoPath>
  private var seen: (files: ShardedMap<RepoPath, UInt64>, configuration: Configuration)?
  private var unsettled: Set<RepoPath> = []
  private var ignored: Set<RepoPath> = []
  private var knownCatalog: Catalog?

  init(_ commit: Commit?, git: Git) throws(GitError) {
    self.commit = commit
    tree = try commit.map { commit throws(GitError) in try git.tree(of: commit.id) } ?? [:]
    references = Set(tree.lazy.filter { $0.value == .reference }.map(\.key))
  }

  /// Whether the same worktree will give the same changes.
  var isSettled: Bool { unsettled.isEmpty }

  var algorithm: Digest.Algorithm { commit?.id.algorithm ?? .sha1 }

  mutating func update(to worktree: Worktree, ids: FileIDs, makeStore: @Sendable () -> ImageStore) {
    var paths = unsettled
    if let seen, seen.configuration == worktree.edition.configuration {
      paths.formUnion(worktree.files.keys(differingFrom: seen.files))
    } else {
      (changes, ignored, knownCatalog) = ([:], [], nil)
      paths = Set(worktree.files.map(\.key) + tree.keys.filter { worktree.files[$0] == nil && worktree.wouldRead($0) })
    }
    let sorted = paths.sorted()
    let findings = sorted.mapInParallel(smallestBatch: 8, makeState: makeStore) { [self] path, store in
      examine(path, fingerprint: worktree.files[path], ids: ids, store)
    }
    unsettled = []
    for (path, finding) in zip(sorted, findings) {
      changes[path] = nil
      let wasIgnored = ignored.remove(path) != nil
      switch finding {
      case .same: break
      case .ignored: ignored.insert(path)
      case .differs(let change, let isSettled):
        changes[path] = change
        if !isSettled { unsettled.insert(path) }
      }
      if wasIgnored != ignored.contains(path) { knownCatalog = nil }
    }
    seen = (worktree.files, worktree.edition.configuration)
  }

  /// The commit's catalog, which no later edit changes. Nil if `worktree`, the last one given, is out of date.
  mutating func catalog(from worktree: Worktree) -> Catalog? {
    let contents: [RepoPath: Worktree.Content?] = changes.mapValues { change in
      switch change.old {
      case .text(let bytes): .text(bytes)
      case .image(let version): .image(version.info)
      case nil: nil
      }
    }
    knownCatalog = knownCatalog ?? (changes.isEmpty ? worktree.edition.catalog : worktree.catalog(contents))
    return knownCatalog
  }

  private func examine(_ path: RepoPath, fingerprint: UInt64?, ids: FileIDs, _ store: ImageStore) -> Finding {
    guard references.isEmpty || references.isDisjoint(with: [path] + path.ancestors) else { return .same }
    let committedID: ObjectID? = if case .file(let id) = tree[path] { id } else { nil }
    if let fingerprint, let committedID, ids.isKnown(path, fingerprint, toMatch: committedID) { return .same }
    if fingerprint == nil {
      guard committedID != nil else { return .same }
      if RepoFiles(root: store.root).resolved(path) != nil { return .ignored }
    }
    let isImage = RepoPath.imageExtensions.contains(path.fileExtension)
    let bytes = fingerprint == nil ? nil : store.onDisk(path)
    let id = bytes.map { ObjectID(ofBlob: $0, algorithm: algorithm) }
    let isSettled =
      fingerprint
      == bytes.map {
        isImage ? ImageInfo(bytes: $0, fileExtension: path.fileExtension).fingerprint : StableHash($0).value
      }
    let stored = isSettled && id == committedID ? nil : committedID.flatMap(store.committed)
    if isSettled, let fingerprint, let bytes, let committedID,
      id == committedID || stored.map({ Self.isCheckout(bytes, of: $0, isImage: isImage) }) == true
    {
      ids.remember(path, fingerprint, matches: committedID)
      return .same
    }
    func version(_ id: ObjectID?, _ bytes: [UInt8]?, in origin: ImageVersion.Origin) -> Version? {
      id.map { isImage ? .image(store.version($0, stored: bytes, at: path, in: origin)) : .text(bytes ?? []) }
    }
    let (old, new) = (version(committedID, stored, in: .commit), version(id, bytes, in: .worktree))
    let awaitsFetch = old != nil && stored == nil || [old, new].contains { $0?.image?.info.content == .lfsPointer }
    return .differs((old, new), isSettled: isSettled && !awaitsFetch)
  }

  /// Whether git's filters would make these bytes of what it stores: by Git LFS, or by changing line ends.
  private static func isCheckout(_ bytes: [UInt8], of stored: [UInt8], isImage: Bool) -> Bool {
    LFSPointer(stored)?.points(to: bytes) ?? (!isImage && CleanText.bytes(from: bytes) == CleanText.bytes(from: stored))
  }
}

/// Which committed content each file was last found to hold, so that a new commit does not have every file read again.
final class FileIDs: Sendable {
  private let known = Mutex<[RepoPath: (fingerprint: UInt64, id: ObjectID)]>([:])

  func isKnown(_ path: RepoPath, _ fingerprint: UInt64, toMatch id: ObjectID) -> Bool {
    known.withLock { $0[path].map { $0 == (fingerprint, id) } ?? false }
  }

  func remember(_ path: RepoPath, _ fingerprint: UInt64, matches id: ObjectID) {
    known.withLock { $0[path] = (fingerprint, id) }
  }

  /// Forgets the files that are gone, once they are many.
  func trim(to files: ShardedMap<RepoPath, UInt64>) {
    known.withLock { known in
      if known.count > files.count * 2 { known = known.filter { files[$0.key] != nil } }
    }
  }
}

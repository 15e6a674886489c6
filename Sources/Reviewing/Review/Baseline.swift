import Catalog
import Changes
import Checkouts
import Configuration
import Containers
import Disk
import Edition
import FileTree
import Git
import Hashing
import Images
import Machine
import Paths
import PlainText

/// One commit, and which files of the worktree differ from it. After the first look, a save costs one file.
struct Baseline {
  /// What a file holds on one side of the comparison.
  enum Version: Sendable {
    case text([UInt8])
    case image(ImageVersion)
  }

  /// A file as the commit has it and as the disk has it. A side on which the file does not exist is nil.
  typealias VersionPair = (old: Version?, new: Version?)

  /// The outcome of comparing one path.
  private enum Finding: Sendable {
    case same
    /// The file differs, and the scan could not read it.
    case uncompared(UncomparedChange)
    /// The file differs. If that is not settled, the disk is ahead of the worktree, or a fetch may yet bring one side.
    case differs(VersionPair, isSettled: Bool)
  }

  let commit: Commit?
  private(set) var changes: [RepoPath: VersionPair] = [:]

  private let repository: RepoFiles
  private let configuration: Configuration
  private let acceptsPayloads: Bool
  private var committed: CommitFiles
  private var spellings: PathSpellings
  /// Folders that hold a committed site or build, which no scan reads.
  private let outputFolders: Set<RepoPath>
  /// The worktree of the last `update`.
  private var seen: Worktree?
  /// The paths that the next `update` examines again, even if their fingerprints stay the same.
  private var unsettled: Set<RepoPath> = []
  private var unreadChanges: [RepoPath: UncomparedChange] = [:]
  private var knownState: (any RepositoryState)?

  /// - Parameter tree: The commit's files, if they have been listed already.
  init(_ commit: Commit?, tree: [RepoPath: Git.Entry]?, git: Git, for worktree: Worktree) throws(GitError) {
    self.commit = commit
    repository = RepoFiles(root: git.folder)
    configuration = worktree.edition.configuration
    acceptsPayloads = worktree.edition.catalog.acceptsPayloads
    committed = try CommitFiles(of: commit?.id, tree: tree, in: git) { worktree.wouldRead($0, true) }
    spellings = PathSpellings(of: committed.files.keys, folding: GitSettings(ofCheckoutAt: git.top).folding)
    outputFolders = Set(committed.files.keys.lazy.filter { SkippedNames.marksOutput($0.name) }.map(\.parent))
  }

  /// Whether the same worktree will give the same changes.
  var isSettled: Bool { unsettled.isEmpty && committed.unknownFolders.isEmpty }

  /// Returns false when the choice of files or git's own state has changed, so that a new baseline is needed.
  mutating func canFollow(_ worktree: Worktree) -> Bool {
    configuration == worktree.edition.configuration && acceptsPayloads == worktree.edition.catalog.acceptsPayloads
      && committed.isCurrent()
  }

  /// The files that differ between this commit and a later one, which has been matched against the same worktree.
  func changes(upTo head: Baseline) -> [RepoPath: VersionPair] {
    var pairs: [RepoPath: VersionPair] = [:]
    for path in Set(changes.keys).union(head.changes.keys)
    where committed.files[path]?.id != head.committed.files[path]?.id {
      // A side that is not among its own changes is as the disk has it.
      let onDisk = (changes[path] ?? head.changes[path])?.new
      pairs[path] = (changes[path].map(\.old) ?? onDisk, head.changes[path].map(\.old) ?? onDisk)
    }
    return pairs
  }

  /// What the commit holds for a path of the worktree.
  func committedFile(for path: RepoPath, in worktree: Worktree) -> CommitFiles.File? {
    committed.files[path] ?? spellings.committedPath(for: path, in: worktree).flatMap { committed.files[$0] }
  }

  /// The differences that `changes` cannot hold, by path.
  func uncomparedChanges(in worktree: Worktree) -> [UncomparedChange] {
    let gaps = committed.gaps.filter { gap in
      guard case .sparseCheckout = gap.cause else { return worktree.wouldRead(gap.path, true) }
      return !worktree.has(gap.path) && worktree.wouldRead(gap.path, false) && !gap.path.isBelow(anyOf: outputFolders)
    }
    let all = gaps.map(UncomparedChange.init) + unreadChanges.values + redirectedFolderLinks(in: worktree)
    return all.sorted { $0.path < $1.path }
  }

  /// A scan does not enter a linked folder, though a build may, so a change to such a link is only named.
  private func redirectedFolderLinks(in worktree: Worktree) -> [UncomparedChange] {
    committed.redirectedLinks.compactMap { link, oldDestination in
      let destination = repository.target(of: link)
      let folders = Set([oldDestination, destination].compactMap(\.self))
      guard worktree.wouldRead(link, true), worktree.files.contains(where: { $0.key.isBelow(anyOf: folders) }) else {
        return nil
      }
      let reason =
        "this link to a folder no longer leads to \(oldDestination?.string ?? "the same place"); compare the folders"
      return UncomparedChange(link, status: destination == nil ? .removed : .changed, reason: reason)
    }
  }

  /// The paths whose comparison may be out of date. Before the first update, that is all of them.
  private func pathsToExamine(in worktree: Worktree) -> Set<RepoPath> {
    var paths = unsettled
    if let seen {
      paths.formUnion(worktree.files.keys(differingFrom: seen.files))
      paths.formUnion(worktree.unreadFiles.keys(differingFrom: seen.unreadFiles))
    } else {
      paths.formUnion(worktree.files.map(\.key) + worktree.unreadFiles.map(\.key))
      paths.formUnion(committed.files.keys.filter { !worktree.has($0) && worktree.wouldRead($0, false) })
    }
    return paths
  }

  /// Brings `changes` in step with a worktree.
  mutating func update(to worktree: Worktree, ids: FileIDs, makeStore: @Sendable () -> ImageStore) {
    var paths = pathsToExamine(in: worktree)
    let oldSpellings = spellings.onDisk
    paths.formUnion(spellings.update(paths, in: worktree))
    if spellings.onDisk != oldSpellings { knownState = nil }
    let examined = Array(paths)
    let findings = examined.mapInParallel(smallestBatch: 8, makeState: makeStore) { [self] path, store in
      examine(path, in: worktree, ids: ids, store)
    }
    unsettled = []
    for (path, finding) in zip(examined, findings) {
      changes[path] = nil
      unreadChanges[path] = nil
      switch finding {
      case .same: break
      case .uncompared(let change): unreadChanges[path] = change
      case .differs(let change, let isSettled):
        changes[path] = change
        if !isSettled { unsettled.insert(path) }
      }
      // A file with no fingerprint can change unseen.
      if worktree.readingProblem(at: path) != nil { unsettled.insert(path) }
    }
    seen = worktree
  }

  /// Returns the commit's state, which no later edit changes, or nil if `worktree`, the last one given, is out of date.
  mutating func state(from worktree: Worktree, makeStore: () -> ImageStore) -> (any RepositoryState)? {
    if let knownState { return knownState }
    let contents: [RepoPath: Worktree.Content?] = changes.mapValues { change in
      switch change.old {
      case .text(let bytes): .text(bytes)
      case .image(let version): .image(version.info)
      case nil: nil
      }
    }
    var files = committed.files
    for (path, spelling) in spellings.onDisk { files[spelling] = files[path] }
    knownState = worktree.supposing(contents, CommitSource(files, store: makeStore()))
    return knownState
  }

  private func examine(_ path: RepoPath, in worktree: Worktree, ids: FileIDs, _ store: ImageStore) -> Finding {
    guard !path.isBelow(anyOf: committed.unknownFolders) else { return .same }
    guard worktree.has(path) else {
      guard let old = committed.files[path], !isExpectedAbsence(of: old, at: path) else { return .same }
      return compare(old, at: path, fingerprint: nil, ids: ids, store)
    }
    let old = committedFile(for: path, in: worktree)
    guard let fingerprint = worktree.files[path] else {
      guard let problem = worktree.readingProblem(at: path) else { return compareUnread(old, at: path, store) }
      guard !store.file(at: path, holds: old?.id) else { return .same }
      return .uncompared(UncomparedChange(path, status: old == nil ? .added : .changed, reason: problem.message))
    }
    if let old, ids.isKnown(path, fingerprint, toMatch: old.id) { return .same }
    return compare(old, at: path, fingerprint: fingerprint, ids: ids, store)
  }

  /// Compares a file of which a scan reads nothing or only the start, such as a fixture. A drawing may read all of it.
  private func compareUnread(_ file: CommitFiles.File?, at path: RepoPath, _ store: ImageStore) -> Finding {
    guard let bytes = store.onDisk(path) else { return .same }
    guard let file else { return .differs((nil, .text(bytes)), isSettled: true) }
    guard ObjectID(ofBlob: bytes, algorithm: file.id.algorithm) != file.id,
      let stored = store.committed(file.id, in: file.repository), !Self.isCheckout(bytes, of: stored, isImage: false)
    else { return .same }
    return .differs((.text(stored), .text(bytes)), isSettled: true)
  }

  /// Whether a committed file is missing from the worktree for another reason than that it was deleted.
  private func isExpectedAbsence(of file: CommitFiles.File, at path: RepoPath) -> Bool {
    let isLeftOut = committed.leftOut.contains(path) || committed.leftOut.contains(file.source)
    // The scan passes over a link to an excluded file, which is no change while the link stays as it was.
    let isSameLink = configuration.excludes(file: file.source) && repository.target(of: path) == file.source
    return isLeftOut || isSameLink || spellings.onDisk[path] != nil || path.isBelow(anyOf: outputFolders)
  }

  /// Compares a committed file with the disk. A nil `file` was never committed, and a nil `fingerprint` stands for a
  /// file that is gone.
  private func compare(
    _ file: CommitFiles.File?, at path: RepoPath, fingerprint: UInt64?, ids: FileIDs, _ store: ImageStore
  ) -> Finding {
    let isImage = RepoPath.imageExtensions.contains(path.fileExtension)
    let bytes = fingerprint == nil ? nil : store.onDisk(path)
    let id = bytes.map { ObjectID(ofBlob: $0, algorithm: (file?.id ?? commit?.id)?.algorithm ?? .sha1) }
    let fingerprintOnDisk = bytes.map {
      isImage ? ImageInfo(bytes: $0, fileExtension: path.fileExtension).fingerprint : StableHash($0).value
    }
    let isSettled = fingerprint == fingerprintOnDisk
    let hasCommittedBytes = isSettled && id == file?.id
    let stored = hasCommittedBytes ? nil : file.flatMap { store.committed($0.id, in: $0.repository) }
    if isSettled, let fingerprint, let bytes, let file {
      let differsOnlyByFilters = stored.map { Self.isCheckout(bytes, of: $0, isImage: isImage) } ?? false
      if hasCommittedBytes || differsOnlyByFilters {
        ids.remember(path, fingerprint, matches: file.id)
        return .same
      }
    }
    func version(_ id: ObjectID, _ bytes: [UInt8]?, in origin: ImageVersion.Origin) -> Version {
      isImage ? .image(store.version(id, stored: bytes, at: path, in: origin)) : .text(bytes ?? [])
    }
    let old = file.map { version($0.id, stored, in: .commit(repository: $0.repository)) }
    let new = id.map { version($0, bytes, in: .worktree) }
    let cloneLacksOld = old != nil && stored == nil
    let awaitsFetch = cloneLacksOld || [old, new].contains { $0?.image?.info.content == .lfsPointer }
    return .differs((old, new), isSettled: isSettled && !awaitsFetch)
  }

  /// Whether git's filters would make these bytes of what it stores: by Git LFS, or by changing line ends.
  private static func isCheckout(_ bytes: [UInt8], of stored: [UInt8], isImage: Bool) -> Bool {
    if let pointer = LFSPointer(stored) { return pointer.points(to: bytes) }
    return !isImage && CleanText.bytes(from: bytes) == CleanText.bytes(from: stored)
  }
}

extension Worktree {
  /// Why a file of the tree could not be read.
  fileprivate func readingProblem(at path: RepoPath) -> Diagnostic? {
    guard unreadFiles[path] != nil else { return nil }
    return edition.catalog.diagnostics[path]?.first { $0.rule == .limitExceeded || $0.rule == .unreadableFile }
  }
}

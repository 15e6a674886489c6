import Catalog
import Checkouts
import Configuration
import Containers
import Disk
import Edition
import Extraction
import FileTree
import Linking
import Machine
import Paths

/// Carries changes from the file tree to the linker. It lives on one thread.
final class Indexer {
  /// A save waits for this many of the interpreter's steps. Design tokens that take more follow in a later edition.
  private static let stepsPerSave = 200_000

  private let source: ConfigurationSource
  private var reader: FileReader
  private let tree: FileTree
  private let index: SharedIndex
  private let sketchService: SketchService
  private let packageFinder: PackageFinder
  /// The state files of package managers, in the order in which their packages count, and when each last changed.
  private var packageState: (files: [String], times: [Int?]) = ([], [])
  private let baseRef: String?
  private var auditor: Auditor
  /// The last valid configuration, which stays in force while the file is broken.
  private var configuration: Configuration
  private var configurationProblem: Diagnostic?
  private var look = Shared(SiteLook())
  private var lookProblems: [Diagnostic] = []
  private var sourceHost: SourceHost?
  /// The JSON files that were read while there was no contract, and so were not kept.
  private var dataFiles: Set<RepoPath> = []
  private var encodingProblems: [RepoPath: Diagnostic] = [:]
  private var hiddenFiles = HiddenFiles()
  private var links: [RepoPath: RepoPath] = [:]
  /// For each file that was edited since the start, the generation of the worktree before its last edit.
  private var edits = ShardedMap<RepoPath, Int>()

  init(
    source: ConfigurationSource, configuration: Configuration, meter: ActivityMeter, watcher: (any Watcher)?,
    baseRef: String? = nil, packageFinder: PackageFinder, warn: @escaping (String) -> Void
  ) {
    self.source = source
    self.configuration = configuration
    reader = FileReader(root: source.root, meter: meter)
    tree = FileTree(
      root: source.root, filter: configuration.filter, watcher: watcher, warn: warn)
    // Only a server has readers who could use controls.
    let studio = Studio(files: RepoFiles(root: source.root), finder: packageFinder, hasControls: watcher != nil)
    index = SharedIndex(configuration: configuration, meter: meter, studio: studio)
    self.packageFinder = packageFinder
    sketchService = SketchService(index, studio: studio)
    auditor = Auditor(configuration)
    self.baseRef = baseRef
  }

  func firstWorktree() -> Worktree {
    _ = takePackageChange()
    for location in source.locations { tree.follow(file: location) }
    // It may have been saved between the check at start-up and the watch.
    reloadConfiguration()
    reloadLook()
    reloadGitState()
    let early = EarlyReader(reader)
    let isWatchedThroughout = tree.scan(filter: configuration.filter, noticing: early.add)
    let known = early.finish()
    readChanges(interpretingAtMost: .max, known: isWatchedThroughout ? known : [:])
    return index.worktree(of: edition(revision: 1), generation: 1)
  }

  /// Blocks until a file has been read or git may have moved, and returns the next worktree, or nil once `stop` is
  /// raised. The worktree keeps the previous edition unless the new one differs.
  func worktree(after previous: Worktree, unless stop: StopSignal) -> Worktree? {
    while tree.waitForChanges(unless: stop) {
      if let next = releasingTemporaries({ catchUp(after: previous, nudging: stop) }) { return next }
    }
    return nil
  }

  /// Reads what the tree has found. Returns nil if that makes no difference.
  private func catchUp(after previous: Worktree, nudging stop: StopSignal) -> Worktree? {
    let old = previous.edition
    let hasFollowedChange = tree.takeFollowedFileChange()
    if hasFollowedChange { reloadFollowedFiles() }
    let versionBefore = index.version
    let changes = readChanges(interpretingAtMost: Self.stepsPerSave)
    index.takeFinishedBacklog()
    startBacklog(thenNudge: stop)
    var new = edition(revision: old.revision + 1)
    let edited = noteEdits(among: changes, since: previous)
    new.edits = edits
    // A view's body is not in the catalog, yet a sketch follows it, and a snapshot is then older than its source.
    let hasOtherPackages = takePackageChange()
    let mayChangeSketch =
      ((hasOtherPackages || !edited.isEmpty) && sketchService.hasDrawn) || edited.contains(where: index.hasStories)
    if mayChangeSketch || new.hasOtherContent(than: old) {
      new.changedComponents = new.catalog.components.keys(differingFrom: old.catalog.components).sorted()
      new.changedFiles = changes.sorted()
    } else if hasFollowedChange || index.version != versionBefore {
      new = old
    } else {
      return nil
    }
    return index.worktree(of: new, generation: previous.generation + 1)
  }

  /// Whether a package manager has run since the last call. Its next run is then waited for, also in a folder that
  /// Xcode has made meanwhile.
  private func takePackageChange() -> Bool {
    let files = packageFinder.stateFiles
    for file in files where !packageState.files.contains(file) { tree.follow(file: file) }
    let state = (files, files.map(Disk.changeTime))
    defer { packageState = state }
    return state != packageState
  }

  private func startBacklog(thenNudge signal: StopSignal) {
    guard let backlog = index.borrow({ $0.makeBacklog() }) else { return }
    startThread {
      backlog.run()
      signal.nudge()
    }
  }

  /// Reads again what the tree follows for the indexer: the configuration, the theme and git's state.
  private func reloadFollowedFiles() {
    if reloadConfiguration() {
      tree.scan(filter: configuration.filter)
      // What may be opened has changed too.
      if hiddenFiles.areNeeded { tree.reportHiddenFiles() }
    }
    reloadLook()
    reloadGitState()
  }

  /// Records which of the files have new content, and gives them.
  private func noteEdits(among changes: Set<RepoPath>, since previous: Worktree) -> [RepoPath] {
    changes.filter { path in
      let fingerprint = index.fingerprint(of: path)
      // A file that is gone or never read has no fingerprint to go by, so it always counts.
      guard fingerprint == nil || fingerprint != previous.files[path] else { return false }
      edits[path] = fingerprint == nil ? nil : previous.generation
      return true
    }
  }

  /// Gives the tree's changes to the linker, and returns their paths. If the new catalog calls for more files, it reads
  /// those too.
  ///
  /// JSON files are kept, and those of tests are read, only while there is a contract for them.
  @discardableResult private func readChanges(
    interpretingAtMost steps: Int, known: [RepoPath: FileReader.Reading] = [:]
  )
    -> Set<RepoPath>
  {
    var all = tree.takeChanges()
    if reader.keepsPayloads {
      for path in dataFiles where all[path] == nil { all[path] = .written }
      dataFiles = []
    }
    let changes = all.filter { $0.value == .written || index.has($0.key) }
    let newLinks = tree.linksWithinTree.filter { tree.isFolder($1) || FileKind($0) == .swift && FileKind($1) == .swift }
    if !all.isEmpty || newLinks != links {
      links = newLinks
      let readings = reader.read(changes, known: known)
      let hidden = hiddenFiles.areNeeded ? HiddenFiles.read(all, with: reader, under: configuration) : [:]
      index.apply(readings, hidden: hidden, links: links, interpretingAtMost: steps)
      for (path, reading) in readings {
        encodingProblems[path] = reading?.encodingProblem
        if case .data = reading?.facts { dataFiles.insert(path) } else { dataFiles.remove(path) }
      }
    }
    if index.catalog.acceptsPayloads != reader.keepsPayloads {
      reader.keepsPayloads.toggle()
    } else if hiddenFiles.becomeNeeded(by: index.catalog) {
      tree.reportHiddenFiles()
    } else {
      return Set(changes.keys)
    }
    return readChanges(interpretingAtMost: steps).union(changes.keys)
  }

  /// Whether a different, valid configuration is now in force.
  @discardableResult private func reloadConfiguration() -> Bool {
    do {
      let loaded = try source.load()
      configurationProblem = loaded.components.isEmpty ? source.unusedFile(beside: loaded.file) : nil
      guard loaded != configuration else { return false }
      configuration = loaded
      index.reconfigure(loaded)
      auditor = Auditor(loaded)
      return true
    } catch {
      configurationProblem = error.diagnostic
      return false
    }
  }

  private func reloadLook() {
    let loaded = SiteLookSource(configuration, root: source.root, tree: tree)
    look = Shared(loaded.look)
    lookProblems = loaded.problems
  }

  private func reloadGitState() {
    let checkout = Checkout(around: source.root, willConsult: tree.follow(file:))
    sourceHost = checkout?.sourceHost
    for file in checkout?.filesThatMove(baseRef) ?? [] { tree.follow(file: file) }
  }

  /// The linker's catalog, with the problems that no file's facts carry.
  private var catalog: Catalog {
    var catalog = index.catalog
    var problems = tree.unreadableFolders.map { Diagnostic(unreadable: "folder", at: $0, $1) }
    problems += lookProblems + encodingProblems.values
    if let configurationProblem { problems.append(configurationProblem) }
    if tree.hasDamagedIndex {
      problems.append(Diagnostic(.unreadableFile, file: RepoPath(".git/index"), message: GitIndex.damageAdvice))
    }
    for problem in problems { catalog.add(problem) }
    return catalog
  }

  private func edition(revision: Int) -> Edition {
    var edition = Edition(
      revision: revision, catalog: auditor.audit(catalog), configuration: configuration,
      repositoryName: RepoPath(source.root).name)
    edition.sourceHost = sourceHost
    edition.hasRoot = tree.unreadableFolders[.root] == nil
    edition.look = look
    edition.sketch = sketchService.drawingFunction()
    return edition
  }
}

extension Edition {
  fileprivate func hasOtherContent(than old: Edition) -> Bool {
    catalog != old.catalog || configuration != old.configuration || look != old.look
      || sourceHost != old.sourceHost || hasRoot != old.hasRoot
  }
}

extension Configuration {
  var filter: FileTree.Filter {
    var filter = FileTree.Filter(
      file: { path in
        guard let kind = FileKind(path) else { return false }
        // The configuration file is JSON too, but is no payload.
        if kind == .payload, path == file { return false }
        return includes(file: path)
      },
      folder: mayInclude(folder:))
    filter.forbidsFile = excludes(file:)
    filter.wantsHiddenFile = HiddenFile.mayMatter
    return filter
  }
}

import Configuration
import Disk
import Edition
import FileTree
import Foundation
import Linking
import Machine
import Synchronization

/// A repository on disk, and the single writer of its editions.
package final class Workspace: Sendable {
  /// The repository's absolute path. Links in it are kept, so that swapping one swaps the repository.
  package let root: String

  private let source: ConfigurationSource
  private let configuration: Configuration
  private let packageFolder: String?
  private let meter = ActivityMeter()
  private let stopSignal = StopSignal()
  /// The lock is recursive, so that `publish` may call `stop`.
  private let publishing = NSRecursiveLock()

  /// After an update of more files than this, as after the first scan, spare memory goes back to the system.
  private static let largeUpdate = 1000

  /// Throws a `RootError` or a `ConfigurationError`. Relative paths start at the current folder.
  ///
  /// - Parameter packageFolder: A folder of checkouts of outside packages, which may lie anywhere.
  package init(root: String, configurationFile: String?, packageFolder: String? = nil) throws {
    if let problem = RootError(checking: root) ?? packageFolder.flatMap(RootError.init(checkingPackages:)) {
      throw problem
    }
    self.packageFolder = packageFolder.map(Disk.absoluteKeepingLinks)
    self.root = Disk.absoluteKeepingLinks(root)
    source = ConfigurationSource(root: self.root, namedFile: configurationFile.map(Disk.absoluteKeepingLinks))
    do {
      configuration = try source.load()
    } catch {
      // Whoever typed a path should see that path.
      throw ConfigurationError(
        file: configurationFile.map { .init($0) } ?? error.file, line: error.line, message: error.message)
    }
  }

  package var activity: Activity { meter.activity }

  /// Loads what the search for the stories that an edit reaches will need, which can be done during a scan.
  @Sendable package static func prepareToTrace() { _ = FrozenState.libraryWords }

  /// Reads the whole repository once, with no watching.
  ///
  /// - Parameter isPrivate: Whether only this user sees the result, so that sketches may run Xcode's package checkouts.
  package func scan(isPrivate: Bool = false) -> Worktree {
    // The walk keeps only one core busy. A server does without this, since it would keep the memory for good.
    startThread(Linker.prepare)
    let worktree = Indexer(
      source: source, configuration: configuration, meter: meter, watcher: nil,
      packageFinder: PackageFinder(root: root, givenFolder: packageFolder, isPrivate: isPrivate)
    ) { _ in }
    .firstWorktree()
    // Freeing an index takes a twentieth of the time that making it did, and the caller is about to exit.
    lastScan.withLock { $0 = worktree }
    return worktree
  }

  /// Returns at once. The first scan and all updates run on a thread of their own, which also makes the calls.
  ///
  /// - Parameters:
  ///   - polling: Whether to poll even where the system offers events.
  ///   - baseRef: A branch or a tag whose moves are to give a new worktree, as HEAD's do.
  ///   - isPrivate: As for `scan`.
  ///   - warn: Hears why events gave way to polling.
  ///   - publish: Gets each worktree, and whether its edition is a new one.
  package func watch(
    polling: Bool = false, baseRef: String? = nil, isPrivate: Bool = false,
    warn: @escaping @Sendable (String) -> Void = { _ in },
    publish: @escaping @Sendable (Worktree, _ isNewEdition: Bool) -> Void
  ) {
    startThread { [self] in
      let watcher = polling ? PollingWatcher() : systemWatcher(warn: warn)
      let packageFinder = PackageFinder(root: root, givenFolder: packageFolder, isPrivate: isPrivate)
      packageFinder.watchXcode(nudging: stopSignal)
      let indexer = Indexer(
        source: source, configuration: configuration, meter: meter, watcher: watcher, baseRef: baseRef,
        packageFinder: packageFinder, warn: warn)
      var latest: Worktree? = releasingTemporaries(indexer.firstWorktree)
      var revision: Int = 0
      while let worktree = latest {
        let isNewEdition = worktree.edition.revision != revision
        releasingTemporaries {
          publishing.withLock { if !stopSignal.isRaised { publish(worktree, isNewEdition) } }
        }
        let isFirst = revision == 0
        let isLargeUpdate = isNewEdition && worktree.edition.changedFiles.count > Self.largeUpdate
        if isFirst || isLargeUpdate { releaseSpareMemory() }
        revision = worktree.edition.revision
        latest = indexer.worktree(after: worktree, unless: stopSignal)
      }
    }
  }

  /// Nothing is published once this returns. It does not wait for a scan to end.
  package func stop() { publishing.withLock { stopSignal.raise() } }
}

/// This keeps the last scan's index alive, so that no time goes into freeing it.
private let lastScan = Mutex<Worktree?>(nil)

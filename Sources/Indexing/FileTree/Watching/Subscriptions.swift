import Paths

/// What a tree has asked its watcher for and why. Turns to polling when the watcher fails.
final class Subscriptions {
  /// Who depends on a followed path.
  enum Follower: Hashable {
    /// The folder's ignore rules or, for the root, its whereabouts.
    case folder(RepoPath)
    /// The paths that git tracks in the checkout that starts at or above the folder.
    case trackedPaths(RepoPath)
    case link(RepoPath)
    /// The tree's owner.
    case owner
  }

  private var watcher: (any Watcher)?
  private let warn: (String) -> Void
  private var followers: [String: Set<Follower>] = [:]
  private var hasNewWatcher = false

  init(watcher: (any Watcher)?, warn: @escaping (String) -> Void) {
    self.watcher = watcher
    self.warn = warn
  }

  var locations: [String] { Array(followers.keys) }

  func followers(of location: String) -> Set<Follower> { followers[location] ?? [] }

  func setRelevance(_ isRelevant: @escaping (RepoPath, Bool) -> Bool) { watcher?.isRelevant = isRelevant }

  func watch(_ folder: RepoPath, at location: String) {
    do { try watcher?.watch(folder, at: location) } catch { startPolling(after: error) }
  }

  func unwatch(_ folder: RepoPath) { watcher?.unwatch(folder) }

  func follow(_ location: String, for follower: Follower) {
    followers[location, default: []].insert(follower)
    do { try watcher?.follow(location) } catch { startPolling(after: error) }
  }

  func unfollow(_ location: String, for follower: Follower) {
    followers[location]?.remove(follower)
    guard followers[location]?.isEmpty == true else { return }
    followers[location] = nil
    watcher?.unfollow(location)
  }

  /// Returns true once after a change of watcher: the new one knows nothing yet, and the old one's events are lost.
  func takeNeedForRescan() -> Bool {
    defer { hasNewWatcher = false }
    return hasNewWatcher
  }

  func wait(unless stop: StopSignal) -> Set<DirtyPath>? { watcher?.wait(unless: stop) }

  private func startPolling(after failure: WatchFailure) {
    warn(failure.fallbackMessage)
    let polling = PollingWatcher()
    if let watcher { polling.isRelevant = watcher.isRelevant }
    watcher = polling
    hasNewWatcher = true
  }
}

extension WatchFailure {
  var fallbackMessage: String { "\(message). Polling for changes instead, which is slower." }
}

/// The quickest watcher that this system offers.
package func systemWatcher(warn: (String) -> Void) -> any Watcher {
  #if os(Linux)
    do { return try InotifyWatcher() } catch { warn(error.fallbackMessage) }
  #endif
  return PollingWatcher()
}

import Catalog
import Edition
import Foundation
import Synchronization
import TestSupport
import Testing
import Workspace

/// A temporary repository and the editions that a workspace publishes of it. `../x` lies beside the root.
final class WatchedRepository {
  private final class Inbox: Sendable {
    let editions = Mutex<[Edition]>([])
    let arrivals = DispatchSemaphore(value: 0)
  }

  private let folder: TemporaryRepository
  private let inbox = Inbox()
  private var workspace: Workspace?

  var root: String { folder.root }
  var filesRead: Int { workspace?.activity.filesRead ?? 0 }

  init(_ files: [String: String]) throws { folder = try TemporaryRepository(files) }

  deinit { workspace?.stop() }

  func write(_ path: String, _ text: String) throws { try folder.save(path, text) }

  /// Returns the first edition.
  @discardableResult func watch(configuration: String? = nil, polling: Bool = false) throws -> Edition {
    workspace = try Workspace(root: root, configurationFile: configuration.map { root + "/" + $0 })
    workspace?.watch(polling: polling) { [inbox] worktree, isNewEdition in
      guard isNewEdition else { return }
      inbox.editions.withLock { $0.append(worktree.edition) }
      inbox.arrivals.signal()
    }
    return try next()
  }

  func next(sourceLocation: SourceLocation = #_sourceLocation) throws -> Edition {
    // Only a failing test waits this long.
    try #require(inbox.arrivals.wait(timeout: .now() + 15) == .success, sourceLocation: sourceLocation)
    return inbox.editions.withLock { $0.removeFirst() }
  }
}

/// The source of a view with one preview.
func view(_ name: String, story: String = "Plain") -> String {
  """
  struct \(name): View { var body: some View { Text("") } }
  #Preview("\(story)") { \(name)() }
  """
}

extension Edition {
  var stories: [String] { catalog.orderedComponents.flatMap(\.stories).map(\.id.string) }

  var problems: [String] {
    catalog.orderedDiagnostics.map { "\($0.file)\($0.line.map { ":\($0)" } ?? "") \($0.rule.rawValue)" }
  }
}

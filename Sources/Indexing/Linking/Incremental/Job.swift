import Catalog
import Hashing
import Paths

/// One piece of linking. A job reads what earlier stages wrote, and runs again when any of that changes.
enum Job: QuickHashable, TableKey, Comparable {
  /// Finds the story that an image shows.
  case link(image: RepoPath)
  /// Gives a source file's views and stories to components.
  case place(source: RepoPath)
  /// Decides whether a component is listed, and in which module and folder.
  indirect case locate(ComponentKey)
  /// Builds a component.
  indirect case assemble(ComponentKey)
  /// Gathers the guides, and checks the paths that the configuration names.
  case configuration
  /// Checks a storyboard, a xib or the identifiers in a source file against the other files.
  case check(RepoPath)
  /// Works out the design tokens of a source file or an asset.
  case evaluate(RepoPath)
  /// Finds the server-driven contracts.
  case contracts
  /// Reads a JSON file as one of their payloads.
  case validate(RepoPath)

  static let stageCount = 9

  var quickHash: UInt64 { digest.value }

  func add(to hash: inout StableHash) {
    stage.add(to: &hash)
    switch self {
    case .link(let path), .place(let path), .check(let path), .evaluate(let path), .validate(let path):
      path.add(to: &hash)
    case .locate(let key), .assemble(let key): key.add(to: &hash)
    case .configuration, .contracts: break
    }
  }

  var stage: Int {
    switch self {
    case .link: 0
    case .place: 1
    case .locate: 2
    case .assemble: 3
    case .configuration: 4
    case .check: 5
    case .evaluate: 6
    case .contracts: 7
    case .validate: 8
    }
  }
}

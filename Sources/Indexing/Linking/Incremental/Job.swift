import Catalog
import Hashing
import Paths

/// One piece of linking. A job reads what earlier stages wrote, and runs again when any of that changes.
enum Job: QuickHashable, TableKey, Comparable, Sendable {
  /// Finds the story that an image shows.
  case link(image: RepoPath)
  /// Gives a source file's views and stories to components.
  case place(source: RepoPath)
  /// Decides whether a component is listed, and in which module and folder.
  indirect case locate(ComponentKey)
  /// Groups the uses of a name that many components share.
  case groupUses(ofType: String)
  /// Builds a component.
  indirect case assemble(ComponentKey)
  /// Gathers the guides, and checks the paths that the configuration names.
  case configuration
  /// Checks a storyboard, a xib or the identifiers in a source file against the other files.
  case checkInterfaceBuilder(RepoPath)
  /// Makes the design token of a colour set or an image set.
  case readDesignToken(asset: RepoPath)
  /// Works out the design tokens of a source file.
  case interpretDesignTokens(RepoPath)
  /// Runs the tests of a file, to learn the names of their images.
  case runTests(RepoPath)
  /// Finds the server-driven contracts.
  case findContracts
  /// Checks a JSON file against the contracts, if it is a payload of one.
  case validatePayload(RepoPath)

  /// A stage is all the jobs of one sort. Stages run in this order.
  enum Stage: Int, CaseIterable {
    case link, place, locate, groupUses, assemble, configuration
    case checkInterfaceBuilder, readDesignToken, findContracts, validatePayload
    case interpretDesignTokens, runTests

    /// These run the repository's code, and so may take long. They read only the index, and run beside the others.
    var isInterpreted: Bool { self == .interpretDesignTokens || self == .runTests }
  }

  /// What the ledger does with a job that has run.
  enum Fate {
    /// The job runs again when anything that it looked up changes.
    case keep
    /// The job's file or component is gone.
    case forget
    /// The job was cancelled and wrote nothing, so it is still to be done.
    case postpone
  }

  var stage: Stage {
    switch self {
    case .link: .link
    case .place: .place
    case .locate: .locate
    case .groupUses: .groupUses
    case .assemble: .assemble
    case .configuration: .configuration
    case .checkInterfaceBuilder: .checkInterfaceBuilder
    case .readDesignToken: .readDesignToken
    case .interpretDesignTokens: .interpretDesignTokens
    case .runTests: .runTests
    case .findContracts: .findContracts
    case .validatePayload: .validatePayload
    }
  }

  /// The source file whose design tokens this works out.
  var designTokenFile: RepoPath? { if case .interpretDesignTokens(let path) = self { path } else { nil } }

  var quickHash: UInt64 { digest.value }

  func add(to hash: inout StableHash) {
    stage.rawValue.add(to: &hash)
    switch self {
    case .link(let path), .place(let path), .checkInterfaceBuilder(let path), .readDesignToken(let path),
      .interpretDesignTokens(let path), .runTests(let path), .validatePayload(let path):
      path.add(to: &hash)
    case .locate(let key), .assemble(let key): key.add(to: &hash)
    case .groupUses(let name): name.add(to: &hash)
    case .configuration, .findContracts: break
    }
  }
}

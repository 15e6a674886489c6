import Catalog
import Paths

/// A manifest's word that a file, or a folder and all below it, belongs to a module.
package struct ModuleClaim: Hashable, Sendable {
  /// A file that several targets compile is listed under the first of these.
  package enum Rank: Comparable, Sendable {
    case package, library, application, other
  }

  package let path: RepoPath
  package let module: String
  package let rank: Rank
  /// The name that Xcode builds the target under, where the project gives one.
  package var product: String?
  /// Where a package's tests of the module are, or by convention would be.
  package var testFolder: RepoPath?
  /// False when its package is seen to have no tests of it.
  package var mayHaveTests = true
  /// False when Xcode builds it for the watch or the Mac.
  package var mayRunOnIOS = true
  /// Whether other targets of the same project have it too.
  package var isShared = false
  /// The language that its project or package is developed in, where the manifest says.
  package var developmentLanguage: String?
}

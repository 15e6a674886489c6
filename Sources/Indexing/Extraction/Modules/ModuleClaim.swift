import Catalog
import Containers
import Paths

/// A statement by a `Package.swift` or an Xcode project that a file, or a folder and all below it, belongs to a module.
package struct ModuleClaim: Hashable, Sendable {
  /// The kind of target. A file that several targets compile is listed under the kind that comes first here.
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
  /// This is false when the module's package has no test target for it.
  package var mayHaveTests = true
  /// This is false when Xcode builds the module for the watch or the Mac.
  package var mayRunOnIOS = true
  /// Whether its resources go into a bundle apart from the app's.
  package var hasOwnBundle = true
  /// Whether other targets of the same project have the path too.
  package var isShared = false
  /// The language that its project or package is developed in, where the manifest says.
  package var developmentLanguage: String?
  /// All the claims of one manifest share this.
  package var toolchain: Shared<Toolchain>?
}

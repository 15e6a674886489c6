import Paths

/// What a package or an Xcode project tells of the tools that build it, and so of the look that its views get.
package struct Toolchain: Hashable, Sendable {
  /// The major version of the newest Xcode that the manifest shows a sign of.
  package var xcodeVersion: Int?
  /// Whether an app's build settings ask iOS 26 for the look of earlier versions.
  package var requiresCompatibility = false
  /// The `Info.plist` of each app, which may ask for the same.
  package var propertyLists: [RepoPath] = []
  /// The `Info.plist` of each bundle of tests, which may ask for it while snapshots are recorded.
  package var testPropertyLists: [RepoPath] = []
}

import Paths

/// What a package or an Xcode project tells of the tools that build it, and so of the look that its views get.
package struct Toolchain: Hashable, Sendable {
  /// The major version of the newest Xcode that the manifest shows a sign of.
  package var xcodeVersion: Int?
  /// What the build settings of its apps ask for.
  package var wishes: Set<AppWish> = []
  /// The `Info.plist` of each app, which may ask for the same.
  package var propertyLists: [RepoPath] = []
  /// The `Info.plist` of each bundle of tests, which may ask for it while snapshots are recorded.
  package var testPropertyLists: [RepoPath] = []
}

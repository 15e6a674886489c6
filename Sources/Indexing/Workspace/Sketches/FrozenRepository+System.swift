import Catalog
import Configuration
import Linking
import Manifests
import Paths

extension FrozenRepository {
  /// The look of iOS that the repository's views get. The first of these that says anything decides:
  ///
  /// 1. `systemVersion` in the configuration;
  /// 2. an app's `UIDesignRequiresCompatibility`, which keeps the old look on any system, or for a snapshot that of
  ///    a bundle of tests;
  /// 3. Prefire's `required_os`;
  /// 4. the newest Xcode that any project or package shows a sign of.
  func system(near file: RepoPath, isSnapshot: Bool) -> Sketch.System {
    if let configured = configuration.system { return configured }
    if keepsOldLook(isSnapshot: isSnapshot) { return .iOS18 }
    let version = prefireSettings(above: file)?.requiredSystem ?? toolchains.compactMap(\.xcodeVersion).max()
    return version.map(Sketch.System.init(majorVersion:)) ?? .iOS26
  }

  /// Whether the look is the old one only because an app asks for that.
  func keepsOldLook(isSnapshot: Bool) -> Bool {
    configuration.system == nil && hasApp(wishing: .oldLook, isSnapshot: isSnapshot)
  }

  func hasApp(wishing wish: AppWish, isSnapshot: Bool = false) -> Bool {
    toolchains.contains { toolchain in
      let lists = toolchain.propertyLists + (isSnapshot ? toolchain.testPropertyLists : [])
      return toolchain.wishes.contains(wish)
        || lists.contains {
          if case .propertyList(let wishes) = settings(at: $0) { wishes.contains(wish) } else { false }
        }
    }
  }
}

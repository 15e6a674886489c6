import Catalog
import Manifests
import Paths
import PlainText

/// The sorts of file that are worth reading. A file's path alone tells its kind.
package enum FileKind: Equatable, Sendable {
  case swift, objectiveC, packageManifest, xcodeProject, podspec, markdown
  /// Any YAML, since XcodeGen's spec and its parts may have any name.
  case yaml
  /// An image that a page can show: a snapshot, an illustration or one of the app's own.
  case image
  /// A storyboard or a xib.
  case interfaceBuilder
  case resource(ResourceKind)
  /// A property list, any of which may be an app's `Info.plist`, a `.prefire.yml` or a `Package.resolved`.
  case settings
  /// Any JSON outside an asset catalog. It may name assets, and may be checked against contracts.
  case payload

  package init?(_ path: RepoPath) {
    let suffix = path.fileExtension
    guard !path.isInAssetCatalog else {
      guard let kind = FileKind(inAssetCatalog: path) else { return nil }
      self = kind
      return
    }
    switch suffix {
    case "swift": self = path.name == "Package.swift" ? .packageManifest : .swift
    case _ where RepoPath.imageExtensions.contains(suffix): self = .image
    case "m", "mm", "h": self = .objectiveC
    case "pbxproj", "xcproj": self = .xcodeProject
    case "podspec": self = .podspec
    case "json" where path.name.ends(with: ".podspec.json"): self = .podspec
    case "md", "markdown": self = .markdown
    case "storyboard", "xib": self = .interfaceBuilder
    case "plist": self = .settings
    case "yml" where path.name == PrefireSettings.fileName: self = .settings
    case "yml", "yaml": self = .yaml
    case "resolved" where path.name == ToolSettings.pinsFileName: self = .settings
    case "json": self = .payload
    default:
      guard let kind = ResourceKind(outsideAssetCatalog: path, fileExtension: suffix) else { return nil }
      self = .resource(kind)
    }
  }
}

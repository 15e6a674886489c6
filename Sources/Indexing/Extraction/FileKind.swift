import Catalog
import Paths
import PlainText

/// The files that are worth reading, told by their names.
package enum FileKind: Sendable {
  case swift, objectiveC, packageManifest, xcodeProject, markdown, image
  /// A storyboard or a xib.
  case interface
  /// The translations of one.
  case strings
  /// A `Contents.json` in an asset catalog.
  case asset
  case font
  /// Any other `.strings` or `.xcstrings` file. A scan checks it, and only a sketch reads its texts.
  case stringTable
  /// Any other JSON. It is read only in a repository that has a server-driven contract.
  case payload
  /// An image that a browser cannot show. Only its name counts, so it is never opened.
  case foreignImage
  /// One of those in an image set. It is read only to tell when it changes.
  case foreignAssetImage

  /// Tables that no storyboard is named after.
  private static let otherTables: Set = ["Localizable", "InfoPlist", "AppShortcuts", "Root"]
  private static let foreignExtensions: Set = ["pdf", "tif", "tiff", "icns", "heic", "heif", "avci", "webp", "bmp"]

  package init?(_ path: RepoPath) {
    let suffix = path.fileExtension
    guard !path.isInAssetCatalog else {
      let isInImageSet = path.parent.fileExtension == "imageset"
      switch suffix {
      case _ where path.name == "Contents.json": self = .asset
      case _ where isInImageSet && RepoPath.imageExtensions.contains(suffix): self = .image
      case _ where isInImageSet && Self.foreignExtensions.contains(suffix): self = .foreignAssetImage
      default: return nil
      }
      return
    }
    switch suffix {
    case "swift": self = path.name == "Package.swift" ? .packageManifest : .swift
    case _ where RepoPath.imageExtensions.contains(suffix): self = .image
    case "m", "mm", "h": self = .objectiveC
    case "pbxproj": self = .xcodeProject
    case "md", "markdown": self = .markdown
    case "storyboard", "xib": self = .interface
    case "strings", "xcstrings":
      self = path.parent.fileExtension == "lproj" && !Self.otherTables.contains(path.stem) ? .strings : .stringTable
    case "json": self = .payload
    case "ttf", "otf": self = .font
    case _ where Self.foreignExtensions.contains(suffix): self = .foreignImage
    default: return nil
    }
  }
}

extension RepoPath {
  package var isInAssetCatalog: Bool { string.contains(text: ".xcassets/") }
}

import Catalog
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
  /// `Localizable.strings` or its catalog. It is opened only when a sketch asks for a text.
  case stringTable
  /// Any other JSON. It is read only in a repository that has a server-driven contract.
  case payload
  /// An image that a browser cannot show. Only its name counts, so it is never opened.
  case foreignImage

  /// Tables that no storyboard is named after.
  private static let otherTables: Set = ["InfoPlist", "AppShortcuts", "Root"]

  package init?(_ path: RepoPath) {
    let suffix = path.fileExtension
    guard !path.isInAssetCatalog else {
      let isImage = RepoPath.imageExtensions.contains(suffix) && path.parent.fileExtension == "imageset"
      guard isImage || path.name == "Contents.json" else { return nil }
      self = isImage ? .image : .asset
      return
    }
    switch suffix {
    case "swift": self = path.name == "Package.swift" ? .packageManifest : .swift
    case _ where RepoPath.imageExtensions.contains(suffix): self = .image
    case "m", "mm", "h": self = .objectiveC
    case "pbxproj": self = .xcodeProject
    case "md", "markdown": self = .markdown
    case "storyboard", "xib": self = .interface
    case "strings" where path.stem == "Localizable", "xcstrings" where path.stem == "Localizable": self = .stringTable
    case "strings", "xcstrings":
      guard path.parent.fileExtension == "lproj", !Self.otherTables.contains(path.stem) else { return nil }
      self = .strings
    case "json": self = .payload
    case "ttf", "otf": self = .font
    case "pdf", "tif", "tiff", "icns", "heic", "webp", "bmp": self = .foreignImage
    default: return nil
    }
  }
}

extension RepoPath {
  package var isInAssetCatalog: Bool { string.contains(text: ".xcassets/") }
}

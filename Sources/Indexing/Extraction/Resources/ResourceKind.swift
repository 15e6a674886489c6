import Catalog
import Paths
import PlainText

/// The sorts of resource: the files that an app bundles, and that its code and storyboards ask for by name.
///
/// A PNG, JPEG, HEIC or WebP may as well be a snapshot, so those are `FileKind.image`.
package enum ResourceKind: Sendable {
  /// A `Contents.json` in an asset catalog.
  case asset
  case font
  /// A string table that may translate a storyboard or xib, such as `de.lproj/Main.strings`.
  case translations
  /// Any other string table. A scan checks it, and only a sketch reads its texts.
  case stringTable
  /// An image that a page cannot show, such as a PDF. Only its name counts, so it is never opened.
  case foreignImage
  /// A file of data that code may read, such as a CSV fixture or a Core Data model. Only a sketch opens it.
  case fixture
  /// A foreign image in an image set. It is read only to tell when it changes.
  case foreignAssetImage

  /// No storyboard is named after one of these tables.
  private static let standardTables: Set = ["Localizable", "InfoPlist", "AppShortcuts", "Root"]
  fileprivate static let foreignExtensions: Set = ["pdf", "tif", "tiff", "icns", "heif", "avci", "bmp"]

  init?(outsideAssetCatalog path: RepoPath, fileExtension: String) {
    switch fileExtension {
    case "strings", "xcstrings":
      let mayTranslateStoryboard = path.parent.fileExtension == "lproj" && !Self.standardTables.contains(path.stem)
      self = mayTranslateStoryboard ? .translations : .stringTable
    case "stringsdict": self = .stringTable
    case "txt", "csv", "tsv", "geojson", "html": self = .fixture
    case "" where path.name == "contents" && path.parent.fileExtension == "xcdatamodel": self = .fixture
    case _ where path.name == ".xccurrentversion": self = .fixture
    case "ttf", "otf": self = .font
    case _ where Self.foreignExtensions.contains(fileExtension): self = .foreignImage
    default: return nil
    }
  }
}

extension FileKind {
  /// Inside an asset catalog, only each folder's `Contents.json` and the images of image sets are read.
  init?(inAssetCatalog path: RepoPath) {
    let suffix = path.fileExtension
    let isInImageSet = path.parent.fileExtension == "imageset"
    if path.name == "Contents.json" {
      self = .resource(.asset)
    } else if isInImageSet, RepoPath.imageExtensions.contains(suffix) {
      self = .image
    } else if isInImageSet, ResourceKind.foreignExtensions.contains(suffix) {
      self = .resource(.foreignAssetImage)
    } else {
      return nil
    }
  }
}

extension RepoPath {
  package var isInAssetCatalog: Bool { string.contains(text: ".xcassets/") }
}

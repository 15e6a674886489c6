import Catalog

/// A small picture of a snapshot, for galleries and search results.
package struct Thumbnail: Hashable, Sendable {
  /// Twice the size of a gallery's tile, for dense screens.
  private static let largest = (width: 480, height: 640)

  /// Relative to the site's root. It changes with the content.
  let url: String
  /// In pixels.
  package let width: Int
  package let height: Int

  /// Nil for an LFS pointer or a damaged file.
  init?(_ snapshot: Snapshot) {
    guard let size = snapshot.image.size else { return nil }
    let (across, down) = (Double(max(1, size.width)), Double(max(1, size.height)))
    let factor = min(1, Double(Self.largest.width) / across, Double(Self.largest.height) / down)
    (width, height) = (max(1, Int((across * factor).rounded())), max(1, Int((down * factor).rounded())))
    url = ImageFile(path: snapshot.path, info: snapshot.image).versionedURL
  }
}

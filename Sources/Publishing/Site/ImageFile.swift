import Catalog
import Edition
import Images
import Paths
import PlainText

/// A picture in the repository that the site shows. The catalog is the only way to one.
package struct ImageFile: Sendable {
  package static let folder = "files/"
  /// This follows the path of a file that is shown as a PNG made from it.
  private static let convertedSuffix = ".png"

  package let path: RepoPath
  package let info: ImageInfo

  init(path: RepoPath, info: ImageInfo) {
    self.path = path
    self.info = info
  }

  init(_ snapshot: Snapshot) { self.init(path: snapshot.path, info: snapshot.image) }

  package init?(_ path: RepoPath, in catalog: Catalog) {
    guard let info = catalog.images[path] else { return nil }
    self.init(path: path, info: info)
  }

  /// Finds the picture that has this `name`.
  package init?(named name: String, in catalog: Catalog) {
    let paths = [name, name.removingSuffix(Self.convertedSuffix)].compactMap { $0.map { RepoPath($0) } }
    guard let found = paths.compactMap({ ImageFile($0, in: catalog) }).first(where: { $0.name == name }) else {
      return nil
    }
    self = found
  }

  /// The name within `folder`.
  package var name: String { path.string + (info.isShownAsPNG ? Self.convertedSuffix : "") }

  package var contentType: String? { info.contentType }

  /// A hash of the content, which goes in the address so that browsers can keep the file.
  package var version: String { String(info.fingerprint, radix: 16) }

  var url: String { Self.folder + name.percentEncodedPath }
  var versionedURL: String { url + "?v=" + version }
}

extension ImageInfo {
  /// The media type of what a browser is given, or nil for a Git LFS pointer or a damaged file.
  package var contentType: String? {
    guard case .picture(let format, _, _, _) = content else { return nil }
    return format.contentType
  }
}

extension ImageInfo.Format {
  var contentType: String {
    switch self {
    case .png, .heic: "image/png"
    case .webp: "image/webp"
    case .jpeg: "image/jpeg"
    case .gif: "image/gif"
    case .svg: "image/svg+xml"
    }
  }
}

import Catalog
import Edition
import Paths

/// A picture in the repository that the site shows. The catalog is the only way to one.
package struct ImageFile: Sendable {
  package static let folder = "files/"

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

  package var contentType: String? { info.contentType }

  /// A hash of the content, which goes in the address so that browsers can keep the file.
  package var version: String { String(info.fingerprint, radix: 16) }

  var url: String { Self.folder + path.string.percentEncodedPath }
  var versionedURL: String { url + "?v=" + version }
}

extension ImageInfo {
  /// The media type, or nil for a Git LFS pointer or a damaged file.
  package var contentType: String? {
    guard case .picture(let format, _, _, _) = content else { return nil }
    return switch format {
    case .png: "image/png"
    case .jpeg: "image/jpeg"
    case .gif: "image/gif"
    case .svg: "image/svg+xml"
    }
  }
}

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

  package init?(_ path: RepoPath, in catalog: Catalog) {
    guard let info = catalog.images[path] else { return nil }
    self.init(path: path, info: info)
  }

  package var contentType: String? { info.contentType }

  /// Changes with the content.
  package var version: String { String(info.fingerprint, radix: 16) }

  var url: String { Self.folder + path.string.percentEncodedPath }
  var versionedURL: String { url + "?v=" + version }
}

extension ImageInfo {
  /// Nil for an LFS pointer or a damaged file.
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

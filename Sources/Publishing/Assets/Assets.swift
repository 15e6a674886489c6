import Foundation

/// The files of `Public/` and `Templates/`, and the JSON files of `Config/`, compiled in by the `EmbedAssets` plugin.
///
/// The links in `Embedded/` are there for SwiftPM, which asks a plugin for its inputs again only when the layout of a
/// target's own folder changes. Without them a new asset would be missed and a deleted one would stop the build.
package enum Assets {
  /// Contents by path from the top of the package, such as `Public/css/site.css`.
  package static let files: [String: [UInt8]] = embeddedFiles.reduce(into: [:]) { files, file in
    files[file.path] = file.base64.withUTF8Buffer { Data(base64Encoded: Data($0)) }.map { [UInt8]($0) }
  }
}

import Assets
import Catalog
import Edition
import Hashing
import JSON
import Mustache
import Paths
import PlainText

/// The templates and assets that pages are made with.
package struct Theme: Sendable {
  package struct BrokenTemplate: Error, CustomStringConvertible {
    package let description: String
  }

  /// A hash of all the theme's files. It is part of each asset's address, so that browsers can keep assets for ever.
  package let version: String
  private var templates: [String: Template] = [:]
  /// The assets, by their paths below `Public/`.
  package private(set) var assets: [String: Resource] = [:]

  private(set) var logoURL: String?
  private(set) var accentSheetURL: String?

  /// `files` are keyed like `Templates/layout.mustache` and `Public/css/base.css`.
  package init(files: [String: [UInt8]] = Assets.files) throws(BrokenTemplate) {
    var hash = StableHash()
    for (path, bytes) in files.sorted(by: { $0.key < $1.key }) {
      hash.add(path)
      hash.add(bytes)
      if let name = path.removingPrefix("Public/") {
        let type = Self.contentTypes[RepoPath(name).fileExtension] ?? "application/octet-stream"
        assets[name] = Resource(bytes: bytes, contentType: type)
      } else if let name = path.removingPrefix("Templates/")?.removingSuffix(".mustache") {
        do {
          // Without its last line end, a template can stand inside a line of text or code.
          templates[name] = try Template(CleanText.string(from: bytes).trimmed)
        } catch {
          throw BrokenTemplate(description: "\(path):\(error.line): \(error.message)")
        }
      }
    }
    version = String(hash.hex.prefix(10))
  }

  /// Lays the repository's own files over the built-in ones. The logo and the accent become assets, so that `version`
  /// covers them.
  init(_ look: SiteLook) throws(BrokenTemplate) {
    var files = Assets.files.merging(look.files) { _, own in own }
    let logo = look.logo.map { "brand/logo." + $0.fileExtension }
    if let logo { files["Public/" + logo] = look.logo?.bytes }
    let sheet = look.accent.map { _ in "brand/accent.css" }
    if let sheet, let accent = look.accent {
      let templates = try Theme(files: files.filter { $0.key.hasPrefix("Templates/") })
      files["Public/" + sheet] = templates.render("accent", Accent(accent).model)
    }
    try self.init(files: files)
    logoURL = logo.map(url)
    accentSheetURL = sheet.map(url)
  }

  /// The address of an asset, relative to the site's root.
  func url(of asset: String) -> String { AssetRoute(version: version, name: asset).url }

  func render(_ template: String, _ data: JSON) -> [UInt8] {
    templates[template]?.render(data, partials: templates) ?? []
  }

  private static let contentTypes = [
    "css": "text/css; charset=utf-8", "js": "text/javascript; charset=utf-8", "svg": "image/svg+xml",
    "png": "image/png", "jpg": "image/jpeg", "jpeg": "image/jpeg", "gif": "image/gif", "webp": "image/webp",
    "ico": "image/x-icon", "woff2": "font/woff2", "woff": "font/woff", "ttf": "font/ttf", "otf": "font/otf",
    "mjs": "text/javascript; charset=utf-8", "json": "application/json", "txt": "text/plain; charset=utf-8",
  ]
}

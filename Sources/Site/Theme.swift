import Assets
import Catalog
import JSON
import Mustache
import PlainText

/// The templates and assets that pages are made with.
package struct Theme: Sendable {
  package struct BrokenTemplate: Error, CustomStringConvertible {
    package let description: String
  }

  /// Changes with any file. It is part of each asset's address, so that browsers can keep assets for ever.
  package let version: String
  private var templates: [String: Template] = [:]
  /// By path below `Public/`.
  package private(set) var assets: [String: Resource] = [:]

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

  func render(_ template: String, _ data: JSON) -> [UInt8] {
    templates[template]?.render(data, partials: templates) ?? []
  }

  private static let contentTypes = [
    "css": "text/css; charset=utf-8", "js": "text/javascript; charset=utf-8", "svg": "image/svg+xml",
    "png": "image/png",
  ]
}

/// The address of one of the theme's styles, scripts or images, such as `assets/3f9c0a1b2c/css/base.css`.
package struct AssetRoute: Hashable, Sendable, SiteAddress {
  static let folder = "assets"

  /// The theme's version, which lets browsers keep the file for ever.
  package let version: String
  /// The file's path below `Public/`.
  package let name: String

  package init(version: String, name: String) {
    self.version = version
    self.name = name
  }

  init?(_ path: SitePath) {
    guard path.parts.first == Self.folder, path.parts.count >= 3, !path.isFolder else { return nil }
    self.init(version: path.parts[1], name: path.parts[2...].joined(separator: "/"))
  }

  package var path: String { "\(Self.folder)/\(version)/\(name)" }
}

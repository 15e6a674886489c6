/// What a repository changes about the site's look: its theme, logo and accent colour.
package struct SiteLook: Hashable, Sendable {
  package struct Logo: Hashable, Sendable {
    package let bytes: [UInt8]
    /// The extension of the format that the bytes are in, whatever the file is called.
    package let fileExtension: String

    package init(bytes: [UInt8], fileExtension: String) {
      self.bytes = bytes
      self.fileExtension = fileExtension
    }
  }

  /// The theme folder's files, keyed like `Templates/layout.mustache`. Templates that do not parse are left out.
  package var files: [String: [UInt8]] = [:]
  package var logo: Logo?
  /// The colour of links and selections, as `0xRRGGBB`.
  package var accent: Int?

  package init() {}
}

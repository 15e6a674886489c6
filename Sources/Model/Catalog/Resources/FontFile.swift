import Paths

/// A font file in the repository, in which the site can show a sample of a font design token.
package struct FontFile: Hashable, Sendable {
  /// The largest file that is read, in bytes. Fonts that cover Chinese are often half this size.
  package static let sizeLimit = 64 << 20

  package let path: RepoPath
  /// The PostScript name, and then the full and family names. The list is empty for a file that cannot be read.
  package let names: [String]
  package let fingerprint: UInt64

  package init(path: RepoPath, names: [String], fingerprint: UInt64) {
    self.path = path
    self.names = names
    self.fingerprint = fingerprint
  }
}

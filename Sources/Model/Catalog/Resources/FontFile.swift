import Paths

/// A font file that specimens can be set in.
package struct FontFile: Hashable, Sendable {
  /// Fonts with Chinese are often half as large.
  package static let sizeLimit = 64 << 20

  package let path: RepoPath
  /// Its PostScript name, and then its full and family names. Empty for a file that cannot be read.
  package let names: [String]
  package let fingerprint: UInt64

  package init(path: RepoPath, names: [String], fingerprint: UInt64) {
    self.path = path
    self.names = names
    self.fingerprint = fingerprint
  }
}

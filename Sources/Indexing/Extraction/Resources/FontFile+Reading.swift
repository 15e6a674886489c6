import Catalog
import Hashing
import Paths
import Typesetting

extension FontFile {
  /// Reads the names of a TrueType or OpenType file. A damaged file has none.
  init(_ bytes: [UInt8], at path: RepoPath) {
    self.init(path: path, names: FontNames.read(bytes), fingerprint: StableHash(bytes).value)
  }
}

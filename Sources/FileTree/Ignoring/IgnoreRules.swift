import Catalog

/// The ignore files that apply in one folder.
struct IgnoreRules {
  /// Nearest first. `offset` is where the part below the file's folder starts in `prefix` and a path joined.
  private var layers: [(file: IgnoreFile, offset: Int)] = []
  /// The way from the top of the checkout to the root, ending with a slash; empty when they are the same.
  private var prefix = ""

  mutating func add(_ file: IgnoreFile, in folder: RepoPath) {
    layers.insert((file, prefix.utf8.count + (folder.isRoot ? 0 : folder.string.utf8.count + 1)), at: 0)
  }

  /// Makes a subfolder the root that paths start from.
  mutating func descend(into name: String) { prefix += name + "/" }

  /// Looks at the path alone: a walk never enters an ignored folder.
  func ignores(_ path: RepoPath, isFolder: Bool) -> Bool {
    guard !layers.isEmpty else { return false }
    var whole = prefix + path.string
    return whole.withUTF8 { bytes in
      for (file, offset) in layers {
        if let verdict = file.ignores(UnsafeBufferPointer(rebasing: bytes[offset...]), isFolder: isFolder) {
          return verdict
        }
      }
      return false
    }
  }
}

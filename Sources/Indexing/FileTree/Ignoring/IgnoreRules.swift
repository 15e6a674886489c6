import Checkouts
import Paths
import PlainText

/// What git hides in one folder: all that its ignore files match, unless git tracks it.
struct IgnoreRules {
  /// The checkout that a folder belongs to.
  struct Checkout {
    let git: GitFolder
    let settings: GitSettings
    let tracked: TrackedPaths
    /// The checkout's top folder, as a path from the root. It is the root itself when the checkout starts above that.
    let top: RepoPath
  }

  let checkout: Checkout?
  private let folding: NameFolding
  /// The ignore files that apply, the nearest first. A file's patterns are matched against `prefix + path` without its
  /// first `offset` bytes, which spell the file's own folder.
  private var layers: [(file: IgnoreFile, offset: Int)] = []
  /// The way from the top of the checkout to the root, ending with a slash; empty when they are the same.
  private var prefix = ""
  /// No pattern can bring back what lies in an ignored folder. Such a folder is entered only for its tracked files.
  private var isInIgnoredFolder = false

  init(in checkout: Checkout? = nil) {
    self.checkout = checkout
    folding = checkout?.settings.folding ?? .exact
  }

  /// Adds the patterns of an ignore file, which win over those added before.
  mutating func add(_ patterns: [UInt8], in folder: RepoPath) {
    let file = IgnoreFile(patterns, ignoringCase: folding.ignoresCase)
    layers.insert((file, prefix.utf8.count + length(ofFolder: folder)), at: 0)
  }

  /// Makes a subfolder the root that paths start from.
  mutating func descend(into name: String) { prefix += folding.folded(name) + "/" }

  /// The rules that a subfolder starts with.
  func entering(_ folder: RepoPath) -> IgnoreRules {
    var rules = self
    rules.isInIgnoredFolder = matches(folder, isFolder: true)
    return rules
  }

  /// Whether git hides `path`, which is an entry of the folder that these rules are for.
  func hides(_ path: RepoPath, isFolder: Bool) -> Bool {
    guard matches(path, isFolder: isFolder) else { return false }
    guard let checkout else { return true }
    let belowTop = folding.folded(path.string).utf8.dropFirst(length(ofFolder: checkout.top))
    return !checkout.tracked.contains(prefix + String(utf8: belowTop))
  }

  private func matches(_ path: RepoPath, isFolder: Bool) -> Bool {
    guard !isInIgnoredFolder, !layers.isEmpty else { return isInIgnoredFolder }
    return (prefix + folding.folded(path.string)).withBytes { bytes in
      for (file, offset) in layers {
        if let verdict = file.ignores(UnsafeBufferPointer(rebasing: bytes[offset...]), isFolder: isFolder) {
          return verdict
        }
      }
      return false
    }
  }

  /// How many bytes a folder and its slash take at the start of a folded path.
  private func length(ofFolder folder: RepoPath) -> Int {
    folder.isRoot ? 0 : folding.folded(folder.string).utf8.count + 1
  }
}

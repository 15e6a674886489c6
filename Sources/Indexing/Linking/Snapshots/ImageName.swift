import Catalog
import Paths
import PlainText

/// An image's path, taken apart.
struct ImageName {
  /// How many of an image's innermost folders may be named after its test.
  static let tellingFolders = 3

  let path: RepoPath
  let folder: ImageFolder
  /// The words of the file's name, without its extension and `@2x`.
  let words: NameWords
  /// The scale that the name ends with, as in `@2x` or `-2x`.
  let scale: Int?

  init(_ path: RepoPath) {
    self.path = path
    var stem = path.stem.composed
    scale = stem.ends(with: "x") ? (1...3).first { stem.ends(with: "@\($0)x") || stem.ends(with: "-\($0)x") } : nil
    // Only `@2x` is cut off. A `-2x` stays among the words.
    if scale != nil, stem.dropLast(2).last == "@" { stem.removeLast(3) }
    folder = ImageFolder.of(path, isTestName: stem.begins(with: "test"))
    // Objective-C adds these to the names of throwing and asynchronous test methods, and `#function` does not.
    if !folder.isFromSwiftSnapshotTesting {
      if stem.contains(text: "AndReturnError") { stem.replace("AndReturnError", with: "") }
      if stem.contains(text: "WithCompletionHandler") { stem.replace("WithCompletionHandler", with: "") }
    }
    words = NameWords(stem)
  }

  var folders: [String] { folder.names }
}

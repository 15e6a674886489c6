import Catalog
import Paths
import PlainText

/// An image's path, taken apart.
struct ImageName {
  let path: RepoPath
  let folder: ImageFolder
  /// Of the file's name, without its extension and `@2x`.
  let words: NameWords
  /// From `@2x`.
  let scale: Int?

  init(_ path: RepoPath) {
    self.path = path
    var stem = path.stem.composed
    scale = stem.ends(with: "x") ? (1...3).first { stem.ends(with: "@\($0)x") || stem.ends(with: "-\($0)x") } : nil
    if scale != nil, stem.dropLast(2).last == "@" { stem.removeLast(3) }
    // Objective-C's names for throwing and asynchronous test methods.
    if stem.contains(text: "AndReturnError") { stem.replace("AndReturnError", with: "") }
    if stem.contains(text: "WithCompletionHandler") { stem.replace("WithCompletionHandler", with: "") }
    words = NameWords(stem)
    folder = ImageFolder.of(path, isTestName: stem.begins(with: "test"))
  }

  var folders: [String] { folder.names }
}

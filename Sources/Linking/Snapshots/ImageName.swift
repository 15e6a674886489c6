import Catalog
import Extraction
import PlainText

/// An image's path, taken apart.
struct ImageName {
  let path: RepoPath
  let folders: [String]
  /// Of the file's name, without its extension and `@2x`.
  let words: Words
  /// From `@2x`.
  let scale: Int?
  /// The place in `folders` of the folder that a snapshot library keeps its images in.
  private let libraryFolder: Int?

  private static let documentationFolders: Set = ["docs", "doc", "documentation", "fastlane"]

  init(_ path: RepoPath) {
    self.path = path
    folders = path.parent.parts.map(\.composed)
    var stem = path.stem.composed
    scale = stem.ends(with: "x") ? (1...3).first { stem.ends(with: "@\($0)x") || stem.ends(with: "-\($0)x") } : nil
    if scale != nil, stem.dropLast(2).last == "@" { stem.removeLast(3) }
    // Objective-C's names for throwing and asynchronous test methods.
    if stem.contains(text: "AndReturnError") { stem.replace("AndReturnError", with: "") }
    if stem.contains(text: "WithCompletionHandler") { stem.replace("WithCompletionHandler", with: "") }
    words = Words(stem)
    libraryFolder = Self.libraryFolder(among: folders, path: path, isTestName: stem.utf8.starts(with: "test".utf8))
  }

  /// Whether the image lies where only snapshots do, so that it is an orphan if nothing claims it.
  var isInLibraryFolder: Bool { libraryFolder != nil }

  var isFromSwiftSnapshotTesting: Bool { libraryFolder.map { folders[$0].lowercased() == "__snapshots__" } ?? false }

  /// Copies of snapshots in documentation are not snapshots.
  var isDocumentation: Bool {
    !isInLibraryFolder
      && folders.contains { Self.documentationFolders.contains($0.lowercased()) || $0.ends(with: ".docc") }
  }

  /// Whether a test may keep its references here. A failed run leaves images of the same names elsewhere.
  var mayBeReference: Bool {
    let above = folders.dropLast().joined(separator: "/").lowercased()
    return isInLibraryFolder
      || !isDocumentation && ["test", "shot", "ref", "golden", "baseline"].contains { above.contains(text: $0) }
        && !["fail", "artifact", "diff"].contains { above.contains(text: $0) }
  }

  /// The parts of its folders' names that only say how it was recorded: `IOS12`, `iPhone 15`, `dark`.
  var settings: [String] {
    guard let libraryFolder else { return [] }
    let suffix = Words(folders[libraryFolder])
    let afterName = suffix.text(min(1, suffix.count)..<max(1, suffix.count - (suffix.all.last == "64" ? 1 : 0)))
    return ([afterName] + folders[(libraryFolder + 1)...]).filter { name in
      let variant = Variant(parts: [name])
      return !variant.axes.isEmpty && variant.label == nil
    }
  }

  private static func libraryFolder(among folders: [String], path: RepoPath, isTestName: Bool) -> Int? {
    folders.indices.last { index in
      let name = folders[index].lowercased()
      let holdsClasses = index < folders.count - 1
      return name == "__snapshots__"
        || name.utf8.starts(with: "referenceimages".utf8)
          && (path.isInTestFolder || isTestName || folders.last?.ends(with: "Spec") == true)
        || name.ends(with: "_64") && holdsClasses && (isTestName || name == "_64" || path.isInTestFolder)
    } ?? (path.isInTestFolder ? folders.lastIndex { $0.lowercased() == "snapshots" } : nil)
  }
}

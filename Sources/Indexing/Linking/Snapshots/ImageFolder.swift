import Catalog
import Containers
import Extraction
import Paths
import PlainText

/// What an image's folder says of it.
final class ImageFolder: Sendable {
  private struct Key: Hashable {
    let folder: RepoPath
    let isTestName: Bool
  }

  private static let known = Memo<Key, ImageFolder>()
  private static let documentationFolders: Set = ["docs", "doc", "documentation", "fastlane"]

  let names: [String]
  /// Whether only snapshots lie here, so that an image is an orphan if nothing claims it.
  let isInLibraryFolder: Bool
  let isFromSwiftSnapshotTesting: Bool
  /// Copies of snapshots in documentation are not snapshots.
  let isDocumentation: Bool
  /// Whether a test may keep its references here. A failed run leaves images of the same names elsewhere.
  let mayBeReference: Bool
  /// The parts of the names that only say how an image was recorded: `IOS12`, `iPhone 15`, `dark`.
  let settings: [String]

  static func of(_ image: RepoPath, isTestName: Bool) -> ImageFolder {
    known.value(for: Key(folder: image.parent, isTestName: isTestName)) { ImageFolder(image, isTestName: isTestName) }
  }

  private init(_ image: RepoPath, isTestName: Bool) {
    let names = image.parent.parts.map(\.composed)
    let library = Self.libraryFolder(among: names, path: image, isTestName: isTestName)
    let above = names.dropLast().joined(separator: "/").lowered
    self.names = names
    isInLibraryFolder = library != nil
    isFromSwiftSnapshotTesting = library.map { names[$0].lowered == "__snapshots__" } ?? false
    let isDocumentation =
      library == nil && names.contains { Self.documentationFolders.contains($0.lowered) || $0.ends(with: ".docc") }
    self.isDocumentation = isDocumentation
    mayBeReference =
      library != nil
      || !isDocumentation && ["test", "shot", "ref", "golden", "baseline"].contains { above.contains(text: $0) }
        && !["fail", "artifact", "diff"].contains { above.contains(text: $0) }
    settings = library.map { Self.settings(in: names, from: $0) } ?? []
  }

  private static func settings(in folders: [String], from libraryFolder: Int) -> [String] {
    let suffix = NameWords(folders[libraryFolder])
    let afterName = suffix.text(min(1, suffix.count)..<max(1, suffix.count - (suffix.all.last == "64" ? 1 : 0)))
    return ([afterName] + folders[(libraryFolder + 1)...]).filter { name in
      let variant = Variant.of(parts: [name])
      return !variant.axes.isEmpty && variant.label == nil
    }
  }

  /// The place of the folder that a snapshot library keeps its images in.
  private static func libraryFolder(among folders: [String], path: RepoPath, isTestName: Bool) -> Int? {
    folders.indices.last { index in
      let name = folders[index].lowered
      let holdsClasses = index < folders.count - 1
      return name == "__snapshots__"
        || name.begins(with: "referenceimages")
          && (path.isInTestFolder || isTestName || folders.last?.ends(with: "Spec") == true)
        || name.ends(with: "_64") && holdsClasses && (isTestName || name == "_64" || path.isInTestFolder)
    } ?? (path.isInTestFolder ? folders.lastIndex { $0.lowered == "snapshots" } : nil)
  }
}

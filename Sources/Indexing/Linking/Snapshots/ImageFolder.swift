import Catalog
import Containers
import Extraction
import Paths
import PlainText

/// What an image's folder says of it. All the images of a folder share one of these.
///
/// A library folder is where a snapshot library keeps its images, such as `__Snapshots__` or `ReferenceImages_64`.
final class ImageFolder: Sendable {
  private struct Key: Hashable {
    let folder: RepoPath
    let isTestName: Bool
  }

  private static let known = Memo<Key, ImageFolder>()
  private static let documentationFolders: Set = ["docs", "doc", "documentation", "fastlane"]
  private static let referenceWords: [StaticString] = ["shot", "ref", "golden", "baseline", "expected", "record"]
  private static let testEndings = ["Tests", "Test", "Spec", "Snapshots", ".generated"]
  private static let outputWords: [StaticString] = ["fail", "artifact", "diff"]

  /// The names of the folders on the image's path, outermost first.
  let names: [String]
  /// Whether only snapshots lie here, so that an image is an orphan if nothing claims it.
  let isInLibraryFolder: Bool
  /// Whether it lies in a library folder and has the name of a test file, though that may be deleted or generated.
  let isNamedLikeTest: Bool
  let isFromSwiftSnapshotTesting: Bool
  /// Whether the folder holds documentation, where the copy of a snapshot is not a snapshot.
  let isDocumentation: Bool
  /// Whether a test may keep its references here. A failed run leaves images of the same names elsewhere.
  let mayBeReference: Bool
  /// Whether its name, in a folder of tests, says that a home-made recorder may keep its images here.
  let mayBeRecorded: Bool
  /// The parts of the names that only say how an image was recorded: `IOS12`, `iPhone 15`, `dark`.
  let settings: [String]

  /// - Parameter isTestName: Whether the image's own name starts with `test`.
  static func of(_ image: RepoPath, isTestName: Bool) -> ImageFolder {
    known.value(for: Key(folder: image.parent, isTestName: isTestName)) { ImageFolder(image, isTestName: isTestName) }
  }

  private init(_ image: RepoPath, isTestName: Bool) {
    let names = image.parent.parts.map(\.composed)
    let library = Self.libraryFolder(among: names, path: image, isTestName: isTestName)
    self.names = names
    isInLibraryFolder = library != nil
    let ownName = library.flatMap { names[($0 + 1)...].last } ?? ""
    isNamedLikeTest = Self.testEndings.contains(where: ownName.ends)
    isFromSwiftSnapshotTesting = library.map { names[$0].lowered == "__snapshots__" } ?? false
    let isDocumentation =
      library == nil && names.contains { Self.documentationFolders.contains($0.lowered) || $0.ends(with: ".docc") }
    self.isDocumentation = isDocumentation
    let belowTests = names.firstIndex(where: \.isTestFolderName).map { names[($0 + 1)...] }
    // Only the last word counts, so that a module may be called `DiffKit`.
    let isOutput = Self.mention(Self.outputWords, names.dropLast().compactMap(\.identifierWords.last)[...])
    mayBeReference =
      library != nil || !isDocumentation && !isOutput && Self.mention(Self.referenceWords + ["test"], names[...])
    mayBeRecorded = mayBeReference && Self.mention(Self.referenceWords, belowTests ?? [])
    settings = library.map { Self.settings(in: names, from: $0) } ?? []
  }

  private static func mention(_ words: [StaticString], _ folders: ArraySlice<String>) -> Bool {
    let path = folders.joined(separator: "/").lowered
    return words.contains { path.contains(text: $0) }
  }

  /// Settings may stand in the folders below the library folder, and in its own name: `ReferenceImages_IOS12_64`.
  private static func settings(in folders: [String], from libraryFolder: Int) -> [String] {
    let words = NameWords(folders[libraryFolder])
    let end = words.all.last == "64" ? words.count - 1 : words.count
    let afterName = words.text(1..<max(1, end))
    // A folder that is only a version, such as `17.4`, is the system's.
    let below = folders[(libraryFolder + 1)...].map { VariantReader.isBareVersion($0) ? "iOS-" + $0 : $0 }
    return ([afterName] + below).filter { name in
      let variant = Variant.of(parts: [name])
      return !variant.axes.isEmpty && variant.label == nil
    }
  }

  /// Returns the position of the innermost library folder. Names that other folders could have too count only with a
  /// second sign of tests.
  private static func libraryFolder(among folders: [String], path: RepoPath, isTestName: Bool) -> Int? {
    let found = folders.indices.last { index in
      let name = folders[index].lowered
      if name == "__snapshots__" { return true }
      if name.begins(with: "referenceimages") {
        if path.isInTestFolder || isTestName || folders.last?.ends(with: "Spec") == true { return true }
      }
      // iOSSnapshotTestCase adds `_64` to the folder that it is given, and makes a folder in it for each test class.
      let hasSubfolder = index < folders.count - 1
      return name.ends(with: "_64") && hasSubfolder && (isTestName || name == "_64" || path.isInTestFolder)
    }
    if let found { return found }
    return path.isInTestFolder ? folders.lastIndex { $0.lowered == "snapshots" } : nil
  }
}

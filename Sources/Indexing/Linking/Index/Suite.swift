import Catalog
import Containers
import Extraction
import PlainText

/// Something that a folder of images can be named after: a test file's stem, or a class in it.
struct Suite: Equatable {
  /// This is nil for the row that stands for the file as a whole.
  let className: String?
  let superclass: String?
  let usesQuick: Bool
  let mentionsPreviews: Bool

  /// Returns a file's suites, each under the name that its folder of images would have.
  static func rows(of source: SourceFacts) -> [(String, Suite)] {
    let tests = source.stories.lazy.filter { $0.kind == .test }
    guard source.isTest || !tests.isEmpty else { return [] }
    let usesQuick = !source.behaviours.isEmpty || tests.contains(where: \.isQuickExample)
    func suite(_ className: String?, superclass: String? = nil) -> Suite {
      Suite(
        className: className, superclass: superclass, usesQuick: usesQuick,
        mentionsPreviews: source.testFile.mentionsPreviews)
    }

    let classes = source.types.filter { $0.form == .class && !$0.supertypes.isEmpty }
    // Tests may also stand in a struct, or in an extension of another file's class.
    let others = Set(tests.compactMap(\.suite)).subtracting(classes.map(\.name)).sorted()
    let stem = source.path.stem.composed
    // Generated tests only replay previews, and their images belong to those.
    let isGenerated = source.testFile.mentionsPreviews && stem.lowered.contains(text: "generated")
    guard !isGenerated else { return [] }
    return [(stem, suite(nil))] + classes.map { ($0.name, suite($0.name, superclass: $0.supertypes.first)) }
      + others.map { ($0, suite($0)) }
  }
}

extension FactIndex {
  typealias SuiteEntry = FileTable<String, Suite>.Entry

  /// The test files or classes that one of an image's folders is named after, and the folders below that one.
  func suites(owning image: ImageName) -> (suites: [SuiteEntry], subfolders: [String]) {
    for depth in image.folders.indices.suffix(ImageName.tellingFolders).reversed() {
      let suites = suites(named: image.folders[depth], near: image)
      if !suites.isEmpty { return (suites, Array(image.folders[(depth + 1)...])) }
    }
    return ([], [])
  }

  /// swift-snapshot-testing names the folder for the file, and iOSSnapshotTestCase for `Module.Class`.
  func suites(named folder: String, near image: ImageName) -> [SuiteEntry] {
    var found = suites[folder]
    let parts = folder.pieces(separatedBy: ".")
    if found.isEmpty, parts.count == 2, let module = parts.first, let className = parts.last {
      found = suites[className].preferring { $0.owner.parts.contains(module) }
    }
    found = found.preferring { suite in
      let isWholeFile = suite.row.className == nil
      return isWholeFile == image.folder.isFromSwiftSnapshotTesting
    }
    // A class may be extended in files elsewhere, but a file's images belong to the nearest file of that name.
    return found.first?.row.className == nil ? found.best { $0.owner.nearness(to: image.path) } : found
  }
}

import Catalog
import Extraction
import Paths
import PlainText

/// Reads the images of the tests that `storyshelf generate` writes, under either snapshot library.
///
///     #Preview("Empty") { Card() }     // in Card.swift, in the module Kit
///     __Snapshots__/KitStoryTests/test_Card_Empty.dark.png
///
/// The path is `<Module>StoryTests/test_<file>_<story>`, then the variant. `TestNames` makes each part one word.
enum GeneratedTestNames: NamingScheme {
  static let hasLastWord = true

  /// The positions of the words in `test_<file>_<story>.<variant>`.
  private static let fileWord = 1
  private static let variantStart = 3

  /// The image's name leads to the file, so a repository without such images keeps no names for them.
  static func names(of story: StoryFacts, in file: RepoPath, index: FactIndex) -> [ScopedName] { [] }

  static func claims(on image: ImageName, index: FactIndex) -> [Claim]? {
    let words = image.words
    guard words.count > variantStart, words.all.first == "test", image.folder.mayBeReference,
      let folder = image.folders.last,
      let testClass = (folder.removingSuffix(GeneratedFile.stemEnding) ?? folder).pieces(separatedBy: ".").last,
      let module = testClass.removingSuffix(GeneratedFile.testClassEnding)
    else { return nil }
    // Generated files are not indexed, so a suite by this name was written by hand.
    guard index.suites[testClass].isEmpty else { return nil }
    let name = words.text(0..<variantStart)
    return index.previewFiles[words.text(at: fileWord)].compactMap { file in
      guard index.generatedModule(of: file).name == module,
        let position = index.sources[file]?.testNames.firstIndex(of: name)
      else { return nil }
      return Claim(
        story: StoryRef(file: file, index: position), variant: [words.text(from: variantStart)],
        reason: "Its path names the story's generated test, \(testClass)/\(name).")
    }
  }
}

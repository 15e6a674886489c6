import Catalog
import Extraction
import Paths
import PlainText

/// The tests of `storyshelf generate`, under either library: `<Module>StoryTests/test_<file>_<story>`, then the variant.
enum GeneratedTestNames: NamingScheme {
  static let hasLastWord = true

  /// The image's name leads to the file, so a repository without such images keeps no names for them.
  static func names(of story: StoryFacts, in file: RepoPath, index: FactIndex) -> [(scope: String, name: String)] { [] }

  static func claims(on image: ImageName, index: FactIndex) -> [Claim]? {
    let words = image.words
    guard words.count > 3, words[0] == "test", image.folder.mayBeReference, let folder = image.folders.last,
      let testClass = (folder.removingSuffix(GeneratedFile.stemEnding) ?? folder).pieces(separatedBy: ".").last,
      let module = testClass.removingSuffix(GeneratedFile.testClassEnding), index.suites[testClass].isEmpty
    else { return nil }
    let name = words.text(0..<3)
    return index.previewFiles[words.text(1..<2)].map(\.owner).compactMap { file in
      guard index.generatedModule(of: file).name == module,
        let position = index.sources[file]?.testNames.firstIndex(of: name)
      else { return nil }
      return Claim(
        story: StoryRef(file: file, index: position), variant: [words.text(from: 3)],
        reason: "Its path names the story's generated test, \(testClass)/\(name).")
    }
  }
}

import Catalog
import Containers
import Extraction
import Paths
import PlainText

/// Reads the images that NativeBook records with iOSSnapshotTestCase, where one test runs a whole story set.
///
///     static func story_Empty() -> UIView     // in CardStories
///     ReferenceImages_64/KitTests.CardTests/test_Empty__dark@3x.png
///
/// The path is `<Module.Class>/<selector>_<Story>__<variant>`.
enum NativeBookNames: NamingScheme {
  /// A story is filed under its story set, and under its component's name.
  static func names(of story: StoryFacts, in file: RepoPath, index: FactIndex) -> [ScopedName] {
    guard case .nativeBook(let set) = story.origin, let name = story.name else { return [] }
    return Set([set, story.home?.name ?? set]).sorted().map { ScopedName(name, in: $0) }
  }

  static func claims(on image: ImageName, index: FactIndex) -> [Claim]? {
    let words = image.words
    func startsVariant(_ word: Int) -> Bool { words.separator(before: word).ends(with: "__") }

    guard words.all.first?.hasPrefix("test") == true, image.folder.mayBeReference,
      let folder = image.folders.last, let className = folder.pieces(separatedBy: ".").last,
      let variantStart = words.all.indices.last(where: startsVariant)
    else { return nil }

    func claims(in scopes: [String], because reason: String) -> [Claim]? {
      // The selector may have underscores of its own. The longest story name that reaches the variant wins.
      let starts = 1..<max(1, variantStart)
      let found = scopes.flatMap { scope in starts.flatMap { matches(in: scope, of: words, from: $0, index: index) } }
      return found.filter { startsVariant($0.span.upperBound) }.map { match in
        Claim(
          match, variant: [words.text(from: match.span.upperBound)],
          reason: "\(reason), and its name holds “\(match.name.text)”.")
      }.nonEmpty
    }
    return claims(in: testSubjects(of: className), because: "Its folder is named after the component's test")
      ?? claims(in: typesRun(by: className, for: image, index: index), because: "\(className) runs this story set")
  }

  /// Returns the types that the tests of a class mention. The story set that it runs is one of them.
  private static func typesRun(by className: String, for image: ImageName, index: FactIndex) -> [String] {
    let sources = index.suites(owning: image).suites.compactMap { index.sources[$0.owner] }
    let mentions = sources.flatMap { source in
      zip(source.stories, source.storyReferences.stories).flatMap { test, trace in
        test.suite == className ? trace.mentions : []
      }
    }
    return mentions.compactMap(\.symbol.typeName).distinct { $0 }
  }
}

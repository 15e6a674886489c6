import Catalog
import Containers
import Extraction
import Paths
import PlainText

/// NativeBook on iOSSnapshotTestCase: `<Module.Class>/<selector>_<Story>__<variant>`, where one test runs a story set.
enum NativeBookNames: NamingScheme {
  static func names(of story: StoryFacts, in file: RepoPath, index: FactIndex) -> [(scope: String, name: String)] {
    guard case .nativeBook(let set) = story.origin, let name = story.name else { return [] }
    return Set([set, story.home?.name ?? set]).sorted().map { ($0, name) }
  }

  static func claims(on image: ImageName, index: FactIndex) -> [Claim]? {
    let words = image.words
    guard words[0]?.hasPrefix("test") == true, image.folder.mayBeReference,
      let folder = image.folders.last, let className = folder.pieces(separatedBy: ".").last,
      let variant = words.all.indices.last(where: { words.separator(before: $0).ends(with: "__") })
    else { return nil }

    func claims(in scopes: [String], because reason: String) -> [Claim]? {
      // The selector may have underscores of its own. The longest story name that reaches the variant wins.
      scopes.flatMap { scope in (1..<max(1, variant)).flatMap { matches(in: scope, of: words, from: $0, index: index) }
      }
      .filter { words.separator(before: $0.span.upperBound).ends(with: "__") }
      .map {
        Claim(
          $0, variant: [words.text(from: $0.span.upperBound)],
          reason: "\(reason), and its name holds “\($0.name.text)”.")
      }
      .nonEmpty
    }
    return claims(in: testSubjects(of: className), because: "Its folder is named after the component's test")
      ?? claims(in: typesRun(by: className, for: image, index: index), because: "\(className) runs this story set")
  }

  private static func typesRun(by className: String, for image: ImageName, index: FactIndex) -> [String] {
    index.suites(owning: image).suites.compactMap { index.sources[$0.owner] }.flatMap { source in
      zip(source.stories, source.traces.stories).filter { $0.0.suite == className }.flatMap(\.1.mentions)
    }
    .compactMap(\.symbol.typeName).distinct { $0 }
  }
}

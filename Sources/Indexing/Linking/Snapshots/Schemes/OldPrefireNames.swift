import Containers
import Extraction
import Paths
import PlainText

/// Reads the images that Prefire 2 records of macros.
///
///     #Preview("Dark mode") { Card() }
///     __Snapshots__/PreviewTests/test_Darkmode_Preview.Dark-mode.png
///
/// The name is `test_<display name>_Preview.<display name>`. Up to 2.7, a macro without a display name goes by the first
/// name in its code, and from then on by `<file stem>_<index>`.
enum OldPrefireNames: NamingScheme {
  /// `PrefireNames` has filed the names already, but for those that come from code.
  static func names(of story: StoryFacts, in file: RepoPath, index: FactIndex) -> [ScopedName] { [] }

  static func claims(on image: ImageName, index: FactIndex) -> [Claim]? {
    let words = image.words
    guard words.all.first == "test", let start = words.firstAfterDot, words[start - 1] == "preview",
      image.mayShowPreview(index: index)
    else { return nil }
    let repeated = NameWords(words.text(1..<max(1, start - 1))).letters()
    let named = PrefireNames.matches(of: words, from: start, index: index).filter { match in
      NameWords(match.name.text).letters() == repeated && index.story(match.story)?.kind == .preview
    }
    let reason = "Its name holds the name that Prefire 2 gives to the preview."
    guard named.isEmpty else {
      return named.map { Claim($0, variant: [words.text(from: $0.span.upperBound)], reason: reason) }
    }
    return unnamedMacros(startingWith: words.text(at: start), index: index).map {
      Claim(story: $0, variant: [words.text(from: start + 1)], reason: reason)
    }.nonEmpty
  }

  /// Such a macro nearly always lies in the file that declares the view.
  private static func unnamedMacros(startingWith view: String, index: FactIndex) -> [StoryRef] {
    index.types[view].compactMap { index.sources[$0.owner] }.flatMap { source in
      source.stories.indices.filter { position in
        let story = source.stories[position]
        return story.kind == .preview && story.name == nil && NameWords(source.code(of: story)).text(at: 0) == view
      }.map { StoryRef(file: source.path, index: $0) }
    }
  }
}

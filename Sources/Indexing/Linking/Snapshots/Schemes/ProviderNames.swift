import Catalog
import Containers
import Extraction
import Paths
import PlainText

/// `[test_]<provider>[.<display name>]`: Prefire's name for an unnamed provider, and the usual change to its template.
enum ProviderNames: NamingScheme {
  static func names(of story: StoryFacts, in file: RepoPath, index: FactIndex) -> [(scope: String, name: String)] {
    switch story.origin {
    case .provider(let type):
      guard let name = story.name else { return [("", providerSubject(type))] }
      return [("", "\(providerSubject(type)).\(name)"), (type, name)]
    case .macro: return story.name.map { [("", "\(file.stem.composed).\($0)")] } ?? []
    default: return []
    }
  }

  static func claims(on image: ImageName, index: FactIndex) -> [Claim]? {
    guard image.mayShowPreview(index: index) else { return nil }
    let words = image.words
    return (words[0] == "test" ? [0, 1] : [0]).flatMap { matches(of: words, from: $0, index: index) }
      .filter { words.canEndName(before: $0.span.upperBound) }
      .map { match in
        Claim(
          match, variant: [words.textWithoutFirstCounter(from: match.span.upperBound)],
          reason: "Its name starts with that of \(match.name.owner ?? match.story.file.name)"
            + (match.name.isUnnamed ? "." : ", then the display name."))
      }.nonEmpty
  }

  /// When a test renders a provider and the rest of the name holds one of its stories', the image is that story's.
  /// This is DoorDash's `<function>.[prefix-]<configuration>[-strategy]`.
  static func replayed(by test: Claim, in words: NameWords, from start: Int, index: FactIndex) -> Claim? {
    let providers = index.providers(mentionedBy: test.story)
    let found = providers.flatMap { provider in
      (start..<max(start, words.count)).flatMap { matches(in: provider.type, of: words, from: $0, index: index) }
        .filter { $0.story.file == provider.first.file }
    }.best(by: \.span.count).best { -$0.span.lowerBound }
    guard let match = found.first, found.count == 1 else { return nil }
    var claim = test
    claim.story = match.story
    claim.variant =
      test.variant.dropLast() + [words.text(start..<match.span.lowerBound), words.text(from: match.span.upperBound)]
    claim.reason += " That test renders \(match.name.owner ?? "a provider"), whose “\(match.name.text)” is in the name."
    return claim
  }
}

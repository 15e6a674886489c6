import Catalog
import Containers
import Extraction
import Paths
import PlainText

/// Reads the images that are named after a preview provider.
///
///     struct Card_Previews: PreviewProvider { … Card().previewDisplayName("Empty") … }
///     __Snapshots__/PreviewTests/test_Card.Empty.png
///
/// The name is `[test_]<provider>[.<display name>]`. That is Prefire's name for an unnamed provider, and the usual
/// change to its template. For a macro, the file's stem stands in for the provider.
enum ProviderNames: NamingScheme {
  /// The scope of the providers that have named stories. No type's name can equal it.
  private static let ownerScope = "."

  static func names(of story: StoryFacts, in file: RepoPath, index: FactIndex) -> [ScopedName] {
    switch story.origin {
    case .provider(let type):
      // Prefire takes only `_Previews` off a provider's name.
      let subjects = [providerSubject(type), type.replacing("_Previews", with: "")].distinct(by: \.self)
      guard let name = story.name else { return subjects.map { ScopedName($0) } }
      // The bare name, in the provider's scope, is for the images in which it does not follow the provider's at once.
      return subjects.flatMap { [ScopedName("\($0).\(name)"), ScopedName($0, in: ownerScope)] } + [
        ScopedName(name, in: type)
      ]
    case .macro:
      guard let name = story.name else { return [] }
      return [ScopedName("\(file.stem.composed).\(name)")]
    default: return []
    }
  }

  static func claims(on image: ImageName, index: FactIndex) -> [Claim]? {
    guard image.mayShowPreview(index: index) else { return nil }
    let words = image.words
    let starts = words.all.first == "test" ? [0, 1] : [0]
    if let claims = claimsWithDevice(on: words, from: starts, index: index).nonEmpty { return claims }
    let found = starts.flatMap { matches(of: words, from: $0, index: index) }
    return found.filter { words.canEndName(before: $0.span.upperBound) }.map { match in
      let owner = match.name.owner ?? match.story.file.name
      let ending = match.name.isUnnamed ? "." : ", then the display name."
      return Claim(
        match, variant: [words.textWithoutFirstCounter(from: match.span.upperBound)],
        reason: "Its name starts with that of \(owner)\(ending)")
    }.nonEmpty
  }

  /// Reads Prefire 2's `<provider>-<device>.<display name>`.
  private static func claimsWithDevice(on words: NameWords, from starts: [Int], index: FactIndex) -> [Claim] {
    guard let nameStart = words.firstAfterDot else { return [] }
    let owners = starts.flatMap { matches(in: ownerScope, of: words, from: $0, index: index) }
      .filter { $0.span.upperBound < nameStart && words.canEndName(before: $0.span.upperBound) }
    return owners.flatMap { owner in
      matches(in: owner.name.owner ?? "", of: words, from: nameStart, index: index).filter { $0.story == owner.story }
        .map { match in
          Claim(
            match, variant: [words.text(owner.span.upperBound..<nameStart), words.text(from: match.span.upperBound)],
            reason: "Its name starts with that of \(owner.name.owner ?? ""), and holds the display name.")
        }
    }
  }

  /// Passes a test's claim on to a story of a provider that the test renders, if the rest of the image's name holds
  /// that story's. This is DoorDash's `<function>.[prefix-]<configuration>[-strategy]`.
  static func replayed(by test: Claim, in words: NameWords, from start: Int, index: FactIndex) -> Claim? {
    let found = index.providers(mentionedBy: test.story).flatMap { provider in
      (start..<max(start, words.count)).flatMap { matches(in: provider.type, of: words, from: $0, index: index) }
        .filter { $0.story.file == provider.first.file }
    }
    // The longest name wins, then the earliest.
    let best = found.best(by: \.span.count).best { -$0.span.lowerBound }
    guard let match = best.first, best.count == 1 else { return nil }
    let prefix = words.text(start..<match.span.lowerBound)
    let suffix = words.text(from: match.span.upperBound)
    var claim = test
    claim.story = match.story
    // A prefix or a strategy's key may be called like another configuration.
    claim.isDoubtful = found.contains { !$0.span.overlaps(match.span) && $0.story != match.story }
    claim.variant = test.variant.dropLast() + [prefix, suffix]
    claim.reason += " That test renders \(match.name.owner ?? "a provider"), whose “\(match.name.text)” is in the name."
    return claim
  }
}

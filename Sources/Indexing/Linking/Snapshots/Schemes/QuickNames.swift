import Catalog
import Containers
import Extraction
import Paths
import PlainText

/// Nimble-Snapshots: `<spec file>/<describe>__<context>__<example>[_size]`.
enum QuickNames: NamingScheme {
  private static let shared = ""

  /// A path with computed parts goes by its first written part.
  static func names(of story: StoryFacts, in file: RepoPath, index: FactIndex) -> [(scope: String, name: String)] {
    guard case .example(_, let path, let isShared) = story.origin, let name = writtenParts(of: path).first else {
      return []
    }
    let asciiOnly = String(utf8: name.utf8.map { $0 < 0x80 ? $0 : UInt8(ascii: "_") })
    return (name == asciiOnly ? [name] : [name, asciiOnly]).map { (isShared ? shared : file.string, $0) }
  }

  static func claims(on image: ImageName, index: FactIndex) -> [Claim]? {
    guard image.folder.mayBeReference else { return nil }
    return index.suites(owning: image).suites.filter(\.row.usesQuick).flatMap { spec in
      (0..<image.words.count).flatMap { start in
        let own = matches(in: spec.owner.string, of: image.words, from: start, index: index)
        let borrowed = matches(in: shared, of: image.words, from: start, index: index).preferring {
          $0.story.file == spec.owner
        }
        return (own + borrowed).compactMap { claim($0, of: spec, on: image.words, index: index) }
      }
    }.nonEmpty
  }

  private static func claim(_ match: NameMatch, of spec: FactIndex.SuiteEntry, on words: NameWords, index: FactIndex)
    -> Claim?
  {
    guard case .example(_, let path, let isShared)? = index.story(match.story)?.origin else { return nil }
    // The groups around `itBehavesLike` come before a shared example's path. Some versions put the spec's class first.
    let start = match.span.lowerBound
    let text = path.joined(separator: ", ")
    let isOpenAtStart = isShared || text.hasPrefix(StoryFacts.gap)
    guard isOpenAtStart || start == 0 || ["spec", "tests", "test"].contains(where: words.all[start - 1].ends) else {
      return nil
    }

    var variant = isOpenAtStart ? [words.text(0..<start)] : []
    var end = match.span.upperBound
    var strength = match.span.count
    for part in writtenParts(of: path).dropFirst().map({ NameWords($0).all }) {
      guard let found = words.all[end...].firstRange(of: part) else { return nil }
      variant.append(words.text(end..<found.lowerBound))
      end = found.upperBound
      strength = strength + part.count
    }
    // One more word is a size's name. More is the rest of another example's text, unless this one supplies it.
    guard
      words.count - end <= 1 || text.ends(with: StoryFacts.gap) || words.canEndName(before: end)
        || index.trace(match.story).literals.map({ NameWords($0.text).all }).contains(where: {
          !$0.isEmpty && words.all[end...].starts(with: $0)
        })
    else { return nil }

    var claim = Claim(
      match, variant: variant + [words.text(from: end)], reason: "Its name holds the path of the example “\(text)”.")
    claim.strength = strength
    if match.story.file != spec.owner { claim.story.host = StoryRef.Host(file: spec.owner, suite: spec.row.className) }
    return claim
  }

  private static func writtenParts(of path: [String]) -> [String] {
    path.joined(separator: ", ").split(separator: Character(StoryFacts.gap)).map(String.init).filter {
      NameWords($0).count > 0
    }
  }
}

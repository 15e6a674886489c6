import Catalog
import Extraction
import PlainText

/// Nimble-Snapshots: `<spec file>/<describe>__<context>__<example>[_size]`.
enum QuickNames: NamingScheme {
  private static let shared = ""

  static func names(of story: StoryFacts, in file: RepoPath, index: FactIndex) -> [(scope: String, name: String)] {
    guard case .example(_, let path, let isShared) = story.origin else { return [] }
    let name = path.joined(separator: ", ")
    let asciiOnly = String(utf8: name.utf8.map { $0 < 0x80 ? $0 : UInt8(ascii: "_") })
    return (name == asciiOnly ? [name] : [name, asciiOnly]).map { (isShared ? shared : file.string, $0) }
  }

  static func claims(on image: ImageName, index: FactIndex) -> [Claim]? {
    guard !image.isDocumentation else { return nil }
    return index.suites(owning: image).suites.filter(\.row.usesQuick).flatMap { spec in
      (0..<image.words.count).flatMap { start in
        ownExamples(of: spec, on: image, from: start, index: index)
          + sharedExamples(of: spec, on: image, from: start, index: index)
      }
    }.nonEmpty
  }

  private static func ownExamples(of spec: FactIndex.SuiteEntry, on image: ImageName, from start: Int, index: FactIndex)
    -> [Claim]
  {
    let words = image.words
    // Some versions put the spec's class first.
    guard start == 0 || ["spec", "tests", "test"].contains(where: words.all[start - 1].ends) else { return [] }
    return matches(in: spec.owner.string, of: words, from: start, index: index).filter { endsWell($0, in: words) }.map {
      Claim(
        $0, variant: [words.text(from: $0.span.upperBound)],
        reason: "Its name is the path of the example “\($0.name.text)”.")
    }
  }

  /// The groups around `itBehavesLike` come before the shared example's path, and are the variant.
  private static func sharedExamples(
    of spec: FactIndex.SuiteEntry, on image: ImageName, from start: Int, index: FactIndex
  ) -> [Claim] {
    let words = image.words
    return matches(in: shared, of: words, from: start, index: index).filter { endsWell($0, in: words) }
      .preferring { $0.story.file == spec.owner }
      .map { match in
        var match = match
        if match.story.file != spec.owner {
          match.story.host = StoryRef.Host(file: spec.owner, suite: spec.row.className)
        }
        return Claim(
          match, variant: [words.text(0..<start), words.text(from: match.span.upperBound)],
          reason: "Its name ends with the path of the shared example “\(match.name.text)”.")
      }
  }

  /// A size's name is one word. More is the rest of another example's text.
  private static func endsWell(_ match: Match, in words: Words) -> Bool {
    words.count - match.span.upperBound <= 1 || words.canEndName(before: match.span.upperBound)
  }
}

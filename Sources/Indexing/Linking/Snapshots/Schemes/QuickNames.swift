import Catalog
import Containers
import Extraction
import Paths
import PlainText

/// Reads the images that Nimble-Snapshots records of Quick examples.
///
///     describe("Card") { it("looks right") { expect(card).to(haveValidSnapshot()) } }     // in CardSpec.swift
///     ReferenceImages/CardSpec/Card__looks_right@2x.png
///
/// The path is `<spec file>/<describe>__<context>__<example>[_size]`.
enum QuickNames: NamingScheme {
  /// Any spec may run a shared example. Every other example is in the scope of its file.
  private static let sharedScope = ScopedName.globalScope

  /// A path with computed parts goes by its first written part. A name that is not ASCII is also filed with
  /// underscores in place of its other bytes, and one with hyphens also without them, as Quick 7 has it.
  static func names(of story: StoryFacts, in file: RepoPath, index: FactIndex) -> [ScopedName] {
    guard case .example(_, let path, let isShared) = story.origin, let name = writtenParts(of: path).first else {
      return []
    }
    let asciiOnly = String(utf8: name.utf8.map { Unicode.ASCII.isASCII($0) ? $0 : UInt8(ascii: "_") })
    let spellings = [name, asciiOnly, name.filter { $0 != "-" }].distinct(by: \.self)
    return spellings.map { ScopedName($0, in: isShared ? sharedScope : file.string) }
  }

  static func claims(on image: ImageName, index: FactIndex) -> [Claim]? {
    guard image.folder.mayBeReference else { return nil }
    return index.suites(owning: image).suites.filter(\.row.usesQuick).flatMap { spec in
      (0..<image.words.count).flatMap { start in
        let own = matches(in: spec.owner.string, of: image.words, from: start, index: index)
        let shared = matches(in: sharedScope, of: image.words, from: start, index: index)
          .preferring { $0.story.file == spec.owner }
        return (withoutOtherRepeats(own, in: image.words, index: index) + shared).compactMap {
          claim($0, of: spec, on: image.words, index: index)
        }
      }
    }.nonEmpty
  }

  /// Quick numbers the examples that have one path, from the second on: `Card__fits`, `Card__fits_2`.
  private static func withoutOtherRepeats(_ found: [NameMatch], in words: NameWords, index: FactIndex) -> [NameMatch] {
    guard found.count > 1, let number = words.all.last.flatMap({ Int($0) }), number > 1 else { return found }
    return found.filter { match in
      let origin = index.story(match.story)?.origin
      let repeats = found.map(\.story).distinct(by: \.self).filter { index.story($0)?.origin == origin }.sorted()
      return repeats.count < number || match.span.upperBound != words.count - 1 || repeats[number - 1] == match.story
    }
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
    // The other written parts must follow in order. What the image has in the gaps between them is its variant.
    for part in writtenParts(of: path).dropFirst().map({ NameWords($0).all }) {
      guard let found = words.all[end...].firstRange(of: part) else { return nil }
      variant.append(words.text(end..<found.lowerBound))
      end = found.upperBound
      strength += part.count
    }
    // One more word is a size's name. More is the rest of another example's text, unless this one supplies it.
    let mayEndHere = words.count - end <= 1 || text.ends(with: StoryFacts.gap) || words.canEndName(before: end)
    guard mayEndHere || hasLiteral(match.story, starting: words.all[end...], index: index) else { return nil }

    var claim = Claim(
      match, variant: variant + [words.text(from: end)], reason: "Its name holds the path of the example “\(text)”.")
    claim.strength = strength
    if match.story.file != spec.owner { claim.story.host = StoryRef.Host(file: spec.owner, suite: spec.row.className) }
    return claim
  }

  /// Whether the words start with a string literal that the example uses.
  private static func hasLiteral(_ example: StoryRef, starting words: ArraySlice<String>, index: FactIndex) -> Bool {
    index.trace(example).literals.contains { literal in
      let written = NameWords(literal.text).all
      return !written.isEmpty && words.starts(with: written)
    }
  }

  /// Returns the stretches of an example's path that lie between its computed parts.
  private static func writtenParts(of path: [String]) -> [String] {
    let parts = path.joined(separator: ", ").split(separator: Character(StoryFacts.gap))
    return parts.map(String.init).filter { NameWords($0).count > 0 }
  }
}

import Catalog
import Containers
import Extraction
import Paths
import PlainText

/// An image that is not named for its test, because a helper lent it its own name or the test chose one.
/// Only a string literal can find the test then.
enum TestLiteralNames: NamingScheme {
  static func names(of story: StoryFacts, in file: RepoPath, index: FactIndex) -> [(scope: String, name: String)] { [] }

  static func claims(on image: ImageName, index: FactIndex) -> [Claim]? {
    guard image.folder.isInLibraryFolder, image.words.count > 0 else { return nil }
    let words = image.words
    let function = words.firstAfterDot.map { words.text(0..<$0) }
    let helper = function.map { String($0.prefix { $0 != "-" }) }
    let owners = index.suites(owning: image).suites.map(\.owner).distinct { $0 }
    let own = owners.flatMap { claims(by: $0, on: words, helper: helper, index: index) }
    if let own = own.nonEmpty { return own }

    // A helper in a file of its own lends the folder its name too.
    guard let helper, owners.allSatisfy({ index.sources[$0]?.stories.isEmpty ?? true }) else { return nil }
    return index.namingCalls[helper].flatMap { claims(by: $0.owner, on: words, helper: helper, index: index) }.nonEmpty
  }

  private static func claims(by file: RepoPath, on words: NameWords, helper: String?, index: FactIndex) -> [Claim] {
    guard let source = index.sources[file] else { return [] }
    let tests = source.stories.indices.filter { source.stories[$0].kind == .test }
    let traces = source.traces.stories
    // Inside a Quick example, `#function` is the spec's.
    func lendsName(to test: Int) -> Bool {
      helper.map { traces[test].calls.contains($0) || $0 == "spec" && source.stories[test].isExample } ?? false
    }
    let found = tests.flatMap { test -> [Claim] in
      let start = lendsName(to: test) ? words.firstAfterDot ?? 0 : 0
      let own = traces[test].literals.filter { $0.depth == 0 }.map { NameWords($0.text).all }
      return traces[test].literals.compactMap { literal in
        claim(StoryRef(file: file, index: test), by: literal, among: own, on: words, from: start)
      }
    }
    guard found.isEmpty, tests.count == 1, let test = tests.first else { return found }

    // A name with no function in it can only be the work of the file's one test.
    let isComputed =
      helper != nil ? lendsName(to: test) : !(words.all[0].hasPrefix("test") || source.stories[test].isExample)
    guard isComputed else { return [] }
    let variant = words.text(from: words.firstAfterDot ?? 0)
    return [
      Claim(
        story: StoryRef(file: file, index: test), variant: [variant],
        reason: "It lies in the folder of \(file.name), which has one test.")
    ]
  }

  private static func claim(
    _ test: StoryRef, by literal: StoryReferences.Literal, among others: [[String]], on words: NameWords,
    from start: Int
  ) -> Claim? {
    let name = NameWords(literal.text)
    let end = start + name.count
    // Where a function's name comes first, the literal has to be all of it.
    guard name.count > 0, words.all[start...].starts(with: name.all),
      start > 0
        || words.firstAfterDot.map({ (end >= $0 || words.canEndName(before: end)) && words.spell(name, from: 0) })
          ?? true
    else { return nil }
    // A literal in the test itself names the test; one in a shared table of cases names a variant.
    let variant = words.text(from: literal.depth == 0 ? end : start)
    // Tests may share a name and differ in an identifier.
    let further = others.filter { words.all[end...].contains($0) }.map(\.count).max() ?? 0
    let deepest = 16
    return Claim(
      story: test, variant: [variant], reason: "Its name holds “\(literal.text)”, a string that the test uses.",
      strength: (name.count + further) * deepest - min(literal.depth, deepest - 1),
      isExact: words.spell(name, from: start))
  }
}

extension StoryFacts {
  fileprivate var isExample: Bool { if case .example = origin { true } else { false } }
}

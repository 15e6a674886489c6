import Catalog
import Containers
import Extraction
import Paths
import PlainText

/// Reads the images that are not named after their test, because a helper lent them its own name or the test chose one.
///
///     func testEmpty() { check(Card(), named: "No items") }     // in CardTests.swift
///     __Snapshots__/CardTests/check.No-items.png
///
/// Only a string literal that the test uses can find the test then.
enum TestLiteralNames: NamingScheme {
  /// A literal loses one point of strength for each helper between it and the test. A word is worth this many points,
  /// and the loss stops just short of that, so a longer literal always wins.
  private static let strengthPerWord = 16

  /// Few tests own images, so their literals are read only when an image asks, and are not kept in the index.
  static func names(of story: StoryFacts, in file: RepoPath, index: FactIndex) -> [ScopedName] { [] }

  static func claims(on image: ImageName, index: FactIndex) -> [Claim]? {
    guard image.folder.isInLibraryFolder, image.words.count > 0 else { return nil }
    let words = image.words
    let function = words.firstAfterDot.map { words.text(0..<$0) }
    // swift-snapshot-testing writes the function `check(_:named:)` as `check-_-named`.
    let helper = function.map { String($0.prefix { $0 != "-" }) }
    let owners = index.suites(owning: image).suites.map(\.owner).distinct { $0 }
    let own = owners.flatMap { claims(by: $0, on: words, helper: helper, index: index) }
    if let own = own.nonEmpty { return own }

    // A helper in a file of its own lends the folder its name too.
    guard let helper, owners.allSatisfy({ index.sources[$0]?.stories.isEmpty ?? true }) else { return nil }
    return index.tests.namingCalls[helper].flatMap { claims(by: $0, on: words, helper: helper, index: index) }.nonEmpty
  }

  private static func claims(by file: RepoPath, on words: NameWords, helper: String?, index: FactIndex) -> [Claim] {
    guard let source = index.sources[file] else { return [] }
    let tests = source.stories.indices.filter { source.stories[$0].kind == .test }
    let storyReferences = source.storyReferences.stories
    func lendsName(to test: Int) -> Bool {
      guard let helper else { return false }
      // Inside a Quick example, `#function` is the spec's.
      return storyReferences[test].calls(helper) || helper == "spec" && source.stories[test].isQuickExample
    }
    let found = tests.flatMap { test -> [Claim] in
      let start = lendsName(to: test) ? words.firstAfterDot ?? 0 : 0
      let own = storyReferences[test].literals.filter { $0.depth == 0 }.map { NameWords($0.text).all }
      return storyReferences[test].literals.compactMap { literal in
        claim(StoryRef(file: file, index: test), by: literal, among: own, on: words, from: start)
      }
    }
    guard found.isEmpty, tests.count == 1, let test = tests.first else { return found }

    // No literal fits. If the file has only one test, that test may still have computed the name.
    if helper != nil {
      guard lendsName(to: test) else { return [] }
    } else {
      guard !words.all[0].hasPrefix("test"), !source.stories[test].isQuickExample else { return [] }
    }
    let variant = words.text(from: words.firstAfterDot ?? 0)
    return [
      Claim(
        story: StoryRef(file: file, index: test), variant: [variant],
        reason: "It lies in the folder of \(file.name), which has one test.", isDoubtful: true)
    ]
  }

  private static func claim(
    _ test: StoryRef, by literal: StoryReferences.Literal, among others: [[String]], on words: NameWords,
    from start: Int
  ) -> Claim? {
    let name = NameWords(literal.text)
    let end = start + name.count
    guard name.count > 0, words.all[start...].starts(with: name.all) else { return nil }
    let isExact = words.spell(name, from: start)
    // Where the literal stands in the place of a function's name, it has to be all of that name.
    if start == 0, let afterFunction = words.firstAfterDot {
      guard isExact, end >= afterFunction || words.canEndName(before: end) else { return nil }
    }
    // A literal in the test itself names the test; one in a shared table of cases names a variant.
    let variant = words.text(from: literal.depth == 0 ? end : start)
    // Tests may share a name and differ in an identifier.
    let further = others.filter { words.all[end...].contains($0) }.map(\.count).max() ?? 0
    let strength = (name.count + further) * strengthPerWord - min(literal.depth, strengthPerWord - 1)
    return Claim(
      story: test, variant: [variant], reason: "Its name holds “\(literal.text)”, a string that the test uses.",
      strength: strength, isExact: isExact)
  }
}

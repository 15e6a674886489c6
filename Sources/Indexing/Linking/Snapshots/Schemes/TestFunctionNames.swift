import Catalog
import Containers
import Extraction
import Paths
import PlainText

/// Reads the images that are named after their test function.
///
///     func testEmpty()     // in the class CardTests, in CardTests.swift
///     __Snapshots__/CardTests/testEmpty.dark.png
///     ReferenceImages_64/KitTests.CardTests/testEmpty_dark@2x.png
///
/// The first path is swift-snapshot-testing's `<test file>/<function>.<name>`, and the second is iOSSnapshotTestCase's
/// `<class>/<selector>_<id>`.
enum TestFunctionNames: NamingScheme {
  /// The names are in the file's `TestFunctionList`.
  static func names(of story: StoryFacts, in file: RepoPath, index: FactIndex) -> [ScopedName] { [] }

  static func claims(on image: ImageName, index: FactIndex) -> [Claim]? {
    guard image.folder.mayBeReference else { return nil }
    let (suites, subfolders) = index.suites(owning: image)
    let settings = subfolders.isEmpty ? [] : image.folder.settings
    let inFolder = claims(
      by: suites, on: image, from: 0,
      under: subfolders.filter { !settings.contains($0) && !VariantReader.isBareVersion($0) }, index: index)
    return inFolder.nonEmpty ?? claimsBySuiteInName(on: image, index: index).nonEmpty
  }

  /// Reads `<suite>.<function>`, which teams write when one shared helper records for every suite.
  private static func claimsBySuiteInName(on image: ImageName, index: FactIndex) -> [Claim] {
    guard image.folder.isInLibraryFolder, let start = image.words.firstAfterDot,
      image.words[start]?.hasPrefix("test") == true
    else { return [] }
    let name = image.words.text(0..<start).uppercasingFirst
    let suites = [name, name + "Tests", name + "UITests"].flatMap { index.suites(named: $0, near: image) }
    return claims(by: suites, on: image, from: start, under: [], index: index)
  }

  private static func claims(
    by suites: [FactIndex.SuiteEntry], on image: ImageName, from start: Int, under subfolders: [String],
    index: FactIndex
  ) -> [Claim] {
    let words = image.words
    return suites.flatMap { suite -> [Claim] in
      let fitting = tests(of: suite, in: words, from: start, index: index).filter { match in
        !spansDot(match, in: image) && !isPartOfLongerName(match, in: image)
          && !runsStorySet(match, in: image, index: index)
      }
      return fitting.map { match in
        let folder = suite.row.className ?? suite.owner.name
        var claim = Claim(
          match, variant: subfolders + [words.text(from: match.span.upperBound)],
          reason: "Its path names \(folder) and the test \(match.name.text).")
        // The words may be a deleted test's, or the identifier of a test with a shorter name.
        let hasRival = !image.folder.isFromSwiftSnapshotTesting && fitting.contains { $0.span.count < match.span.count }
        claim.isDoubtful = hasWords(after: match, in: image) && (hasRival || image.folder.isFromSwiftSnapshotTesting)
        // A subclass may have named the image after itself.
        if claim.variant.last.flatMap({ Variant.of(parts: [$0]).label }).map({ Int($0) == nil }) == true,
          let owner = match.name.owner, match.story.host == nil, !index.tests.subclasses[owner].isEmpty
        {
          claim.isDoubtful = true
        }
        guard suite.row.mentionsPreviews else { return claim }
        return ProviderNames.replayed(by: claim, in: words, from: match.span.upperBound, index: index) ?? claim
      }
    }
    .preferring { $0.story.host == nil }
  }

  /// The dot ends the function's name, so `testCard.dark` is no image of `testCard_dark`.
  private static func spansDot(_ match: NameMatch, in image: ImageName) -> Bool {
    image.folder.isFromSwiftSnapshotTesting
      && match.span.dropFirst().contains { image.words.separator(before: $0).contains(text: ".") }
  }

  /// swift-snapshot-testing adds no underscore of its own, so `testCard_large` is not a variant of `testCard`.
  private static func isPartOfLongerName(_ match: NameMatch, in image: ImageName) -> Bool {
    image.folder.isFromSwiftSnapshotTesting && image.words.separator(before: match.span.upperBound) == "_"
      && hasWords(after: match, in: image)
  }

  /// Whether words that are no settings lie between the function's name and the first dot.
  private static func hasWords(after match: NameMatch, in image: ImageName) -> Bool {
    let words = image.words
    let end = match.span.upperBound
    let rest = words.text(end..<max(end, words.firstAfterDot ?? words.count))
    return Variant.of(parts: [rest]).label != nil
  }

  /// NativeBook's one test records every story's images, and owns none of them, not even a deleted story's.
  private static func runsStorySet(_ match: NameMatch, in image: ImageName, index: FactIndex) -> Bool {
    image.path.name.contains(text: "__")
      && index.trace(match.story).mentions.contains { $0.symbol.typeName?.ends(with: "Stories") == true }
  }

  /// Finds the suite's own tests in the words, else those of its nearest superclass that has one by the name.
  private static func tests(of suite: FactIndex.SuiteEntry, in words: NameWords, from start: Int, index: FactIndex)
    -> [NameMatch]
  {
    var classes = [suite]
    var seen: Set<String> = []
    while !classes.isEmpty {
      let found = classes.flatMap { entry in
        NameMatch.all(in: words, from: start) { first in
          index.testFunctions[entry.owner]?.names(startingWith: first).map { (entry.owner, $0) } ?? []
        }
        .filter { entry.row.className == nil || $0.name.owner == entry.row.className }
      }
      if !found.isEmpty {
        let isInherited = !seen.isEmpty
        guard isInherited else { return found }
        return found.map { match in
          var match = match
          match.story.host = StoryRef.Host(file: suite.owner, suite: suite.row.className)
          return match
        }
      }
      guard let superclass = classes.compactMap(\.row.superclass).first, seen.insert(superclass).inserted else { break }
      classes = index.suites[superclass].filter { $0.row.className != nil }
    }
    return []
  }
}

import Containers
import Extraction
import Paths
import PlainText

/// Reads the images of swift-snapshot-testing-macros.
///
///     @SnapshotTest("With items", configurationValues: [1, 2]) func full(count: Int) -> some View     // in Cards.swift
///     __Snapshots__/Cards/2 configuration/With-items_iPhoneX_dark.1.png
///
/// The path is `<test file>/[<name> configuration/]<display name or function>_<size>_<theme>.<counter>`.
enum SnapshotMacroNames: NamingScheme {
  private static let usualSize = "min-size"
  private static let sizes = [usualSize, "fixed-size", "min-height", "min-width"]
  /// An empty display name has no words to be filed under.
  private static let emptyName = "unnamed"

  static func names(of story: StoryFacts, in file: RepoPath, index: FactIndex) -> [ScopedName] {
    guard case .snapshotTest(_, _, let name) = story.origin else { return [] }
    return [
      NameWords(name).count > 0 ? ScopedName(name, in: file.string) : ScopedName(emptyName, in: file.string + "/")
    ]
  }

  static func claims(on image: ImageName, index: FactIndex) -> [Claim]? {
    let words = image.words
    guard image.folder.isFromSwiftSnapshotTesting, let sizeStart = sizeStart(in: words) else { return nil }
    let (suites, subfolders) = index.suites(owning: image)
    let found = suites.map(\.owner).distinct(by: \.self).flatMap { file in
      guard sizeStart > 0 else { return matches(in: file.string + "/", of: NameWords(emptyName), index: index) }
      return matches(in: file.string, of: words, index: index).filter { $0.span.upperBound == sizeStart }
    }
    let configuration = subfolders.map { $0.removingSuffix(" configuration") ?? $0 }
    let settings = words.textWithoutFirstCounter(from: sizeStart)
    // Only a function with parameters has configurations.
    let fitting = found.preferring { index.story($0.story)?.takesParameters == !subfolders.isEmpty }
    return fitting.map { match in
      Claim(
        match, variant: configuration + [settings.removingPrefix(usualSize + "_") ?? settings],
        reason: "Its folder names \(match.story.file.name), and its name a `@SnapshotTest` there.")
    }.nonEmpty
  }

  /// Finds the size, which is the last part between underscores to start like one, and has a theme after it.
  private static func sizeStart(in words: NameWords) -> Int? {
    guard let counter = words.firstAfterDot, ["light", "dark"].contains(words[counter - 1]),
      words.followsUnderscore(counter - 1)
    else { return nil }
    return (0..<counter - 1).last { start in
      let text = words.text(from: start)
      let startsPart = start == 0 || words.separator(before: start).ends(with: "_")
      return startsPart && (sizes.contains(where: text.hasPrefix) || text.hasPrefix("iPhone") || text.hasPrefix("iPad"))
    }
  }
}

extension StoryFacts {
  fileprivate var takesParameters: Bool {
    if case .snapshotTest(_, let selector, _) = origin { selector.ends(with: ":)") } else { false }
  }
}

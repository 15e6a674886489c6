import Catalog
import Containers
import Extraction
import Paths
import PlainText

/// Reads the images that Prefire records of previews.
///
///     #Preview("Empty") { Card() }     // in Card.swift
///     __Snapshots__/PreviewTests.generated/Empty-iPhone-16.1.png
///
/// The name is `<display name>[-device].1`. A macro without a display name goes by `<file stem>_<index>`.
enum PrefireNames: NamingScheme {
  /// The scope of the written starts of interpolated display names, which anything may follow.
  private static let prefixScope = "computed"

  static func names(of story: StoryFacts, in file: RepoPath, index: FactIndex) -> [ScopedName] {
    switch (story.origin, story.name) {
    case (.macro, let name?), (.provider, let name?): [ScopedName(name)]
    case (.macro(let position?), nil): [ScopedName(name(ofMacroAt: position, in: file))]
    case (.provider, nil): story.displayNamePrefixes.map { ScopedName($0, in: prefixScope) }
    default: []
    }
  }

  /// Returns Prefire's name for a macro that has no display name, such as `Card_0`.
  static func name(ofMacroAt position: Int, in file: RepoPath) -> String { "\(file.stem.composed)_\(position)" }

  static func claims(on image: ImageName, index: FactIndex) -> [Claim]? {
    guard image.mayShowPreview(index: index) else { return nil }
    let words = image.words
    // Prefire can keep one generated test file, and so one folder, for each source file.
    let sourceStem = image.folders.last?.removingSuffix("Tests.generated")
    let whole = matches(of: words, index: index).filter { words.canEndName(before: $0.span.upperBound) }
    let found = whole.nonEmpty ?? matches(in: prefixScope, of: words, index: index)
    let best = found.filter { $0.isExact || image.isInPreviewFolder }
      .best(by: \.span.count)
      .preferring { $0.story.file.stem.composed == sourceStem }
    return best.map { match in
      let reason =
        match.name.isUnnamed && !whole.isEmpty
        ? "Its name holds the preview's file and its position there."
        : "Its name starts with the display name “\(match.name.text)”."
      return Claim(match, variant: [words.textWithoutFirstCounter(from: match.span.upperBound)], reason: reason)
    }.nonEmpty
  }
}

extension ImageName {
  fileprivate var isInPreviewFolder: Bool {
    folders.suffix(Self.tellingFolders).contains { $0.contains(text: "Preview") || $0.ends(with: ".generated") }
  }

  /// Whether the image lies where previews are recorded. In the folder of a hand-written test that mentions no
  /// previews, an image with a name like a preview's is a deleted test's.
  func mayShowPreview(index: FactIndex) -> Bool {
    folder.isInLibraryFolder
      && (isInPreviewFolder || index.suites(owning: self).suites.allSatisfy(\.row.mentionsPreviews))
  }
}

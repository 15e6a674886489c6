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
/// The name is `<display name>[-device].1`. A macro without a display name goes by `<file stem>_<index>`, and one with
/// `arguments:` has `-<position>-<argument>` after its name.
enum PrefireNames: NamingScheme {
  /// The scope of the written starts of interpolated display names, which anything may follow.
  private static let prefixScope = "computed"

  /// The scope of the names that unnamed macros have up to Prefire 5.6, which counts fewer of them.
  private static let oldCountScope = "old count"
  private static let firstVersionThatParses = "5.7"

  static func names(of story: StoryFacts, in file: RepoPath, index: FactIndex) -> [ScopedName] {
    switch (story.origin, story.name) {
    case (.macro, let name?), (.provider, let name?): [ScopedName(name)]
    case (.macro(let position?, let oldPosition), nil):
      spellings(ofMacroAt: position, in: file).map { ScopedName($0) }
        + (oldPosition.map { spellings(ofMacroAt: $0, in: file) } ?? []).map { ScopedName($0, in: oldCountScope) }
    case (.provider, nil): story.displayNamePrefixes.map { ScopedName($0, in: prefixScope) }
    default: []
    }
  }

  /// Returns Prefire's name for a macro that has no display name, such as `Card_0`.
  static func name(ofMacroAt position: Int, in file: RepoPath) -> String { "\(file.stem.composed)_\(position)" }

  /// Up to version 4, Prefire cuts a file's name at its first dot.
  private static func spellings(ofMacroAt position: Int, in file: RepoPath) -> [String] {
    let shortened = RepoPath(file.name.pieces(separatedBy: ".").first ?? "")
    return [file, shortened].map { name(ofMacroAt: position, in: $0) }.distinct(by: \.self)
  }

  static func claims(on image: ImageName, index: FactIndex) -> [Claim]? {
    guard image.mayShowPreview(index: index) else { return nil }
    let words = image.words
    // Prefire can keep one generated test file, and so one folder, for each source file.
    let sourceStem = image.folders.last?.removingSuffix("Tests.generated")
    let whole = wholeNames(in: image, index: index)
    let found = whole.nonEmpty ?? matches(in: prefixScope, of: words, index: index)
    let best = found.filter { $0.isExact || image.isInPreviewFolder }
      .best(by: \.span.count)
      .preferring { $0.story.file.stem.composed == sourceStem }
      .preferring { !isRecordedUnderProvider($0, like: image, index: index) }
    return best.map { match in
      let reason =
        match.name.isUnnamed && !whole.isEmpty
        ? "Its name holds the preview's file and its position there."
        : "Its name starts with the display name “\(match.name.text)”."
      let variantStart = match.span.upperBound + (hasArgument(after: match, in: words, index: index) ? 1 : 0)
      return Claim(match, variant: [words.textWithoutFirstCounter(from: variantStart)], reason: reason)
    }.nonEmpty
  }

  private static func wholeNames(in image: ImageName, index: FactIndex) -> [NameMatch] {
    let words = image.words
    func isWhole(_ match: NameMatch) -> Bool {
      words.canEndName(before: match.span.upperBound) || hasArgument(after: match, in: words, index: index)
    }
    let found = matches(of: words, index: index).filter(isWhole)
    let byOldCount = matches(in: oldCountScope, of: words, index: index).filter(isWhole)
      .filter { old in
        !found.contains { $0.story == old.story } && !countsEveryMacro(around: old, of: image, index: index)
      }
    return byOldCount + found.filter { new in !byOldCount.contains { $0.story.file == new.story.file } }
  }

  /// Whether a provider's story has this picture under the provider's name, so that the bare name is another story's.
  private static func isRecordedUnderProvider(_ match: NameMatch, like image: ImageName, index: FactIndex) -> Bool {
    guard case .provider(let type)? = index.story(match.story)?.origin else { return false }
    let name = image.path.stem.removingSuffix(".1") ?? image.path.stem
    return index.hasImage(
      at: image.path.parent.appending("\(providerSubject(type)).\(name).\(image.path.fileExtension)"))
  }

  private static func hasArgument(after match: NameMatch, in words: NameWords, index: FactIndex) -> Bool {
    words[match.span.upperBound].flatMap { Int($0) } != nil && !words.canEndName(before: match.span.upperBound)
      && index.story(match.story)?.takesArguments == true
  }

  /// Goes by the version in the nearest `Package.resolved`, or else by whether there is an image for the file's last
  /// macro, which only the newer count reaches.
  private static func countsEveryMacro(around match: NameMatch, of image: ImageName, index: FactIndex) -> Bool {
    if let version = index.manifests.prefireVersions[0].best(by: { $0.owner.nearness(to: image.path) }).first?.row {
      return !version.naturallyPrecedes(firstVersionThatParses)
    }
    let stories = index.sources[match.story.file]?.stories ?? []
    let counts = stories.compactMap { story -> (new: Int?, old: Int?)? in
      if case .macro(let new, let old) = story.origin { (new, old) } else { nil }
    }
    let unreached = counts.compactMap(\.new).dropFirst(counts.count { $0.old != nil })
    let rest = image.path.name.composed.dropFirst(image.words.text(match.span).count)
    return unreached.contains {
      index.hasImage(at: image.path.parent.appending(name(ofMacroAt: $0, in: match.story.file) + rest))
    }
  }
}

extension ImageName {
  fileprivate var isInPreviewFolder: Bool {
    folders.suffix(Self.tellingFolders).contains { $0.contains(text: "Preview") || $0.ends(with: ".generated") }
  }

  /// Whether the image lies where previews are recorded. In the folder of a hand-written test that mentions no
  /// previews, or that is gone, an image with a name like a preview's is a deleted test's.
  func mayShowPreview(index: FactIndex) -> Bool {
    guard folder.isInLibraryFolder else { return false }
    if isInPreviewFolder { return true }
    let suites = index.suites(owning: self).suites
    guard suites.isEmpty else { return suites.allSatisfy(\.row.mentionsPreviews) }
    // A generated test is seldom committed, and is named for previews, for a file of them, or for nothing.
    let subjects = testSubjects(of: folders.last ?? "")
    return !folder.isNamedLikeTest
      || subjects.contains { ["Snapshot", "UI"].contains($0) || index.previewFiles.contains($0) }
      || index.prefireSettings(above: path) != nil
  }
}

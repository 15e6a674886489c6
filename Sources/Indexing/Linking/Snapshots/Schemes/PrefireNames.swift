import Catalog
import Containers
import Extraction
import Paths
import PlainText

/// Prefire: `<display name>[-device].1`, or `<file stem>_<index>` for a macro without a name.
enum PrefireNames: NamingScheme {
  /// The scope of the written starts of interpolated display names, which anything may follow.
  private static let computed = "computed"

  static func names(of story: StoryFacts, in file: RepoPath, index: FactIndex) -> [(scope: String, name: String)] {
    switch story.origin {
    case .macro(let position): (story.name ?? position.map { "\(file.stem.composed)_\($0)" }).map { [("", $0)] } ?? []
    case .provider: story.name.map { [("", $0)] } ?? story.nameStarts.map { (computed, $0) }
    default: []
    }
  }

  static func claims(on image: ImageName, index: FactIndex) -> [Claim]? {
    guard image.mayShowPreview(index: index) else { return nil }
    let words = image.words
    // Prefire can keep one generated test file, and so one folder, for each source file.
    let sourceStem = image.folders.last?.removingSuffix("Tests.generated")
    let whole = matches(of: words, index: index).filter { words.canEndName(before: $0.span.upperBound) }
    return (whole.nonEmpty ?? matches(in: computed, of: words, index: index))
      .filter { $0.isExact || image.isInPreviewFolder }
      .best(by: \.span.count).preferring { $0.story.file.stem.composed == sourceStem }
      .map { match in
        Claim(
          match, variant: [words.textWithoutFirstCounter(from: match.span.upperBound)],
          reason: match.name.isUnnamed && !whole.isEmpty
            ? "Its name holds the preview's file and its position there."
            : "Its name starts with the display name “\(match.name.text)”.")
      }.nonEmpty
  }
}

extension ImageName {
  var isInPreviewFolder: Bool {
    folders.suffix(3).contains { $0.contains(text: "Preview") || $0.ends(with: ".generated") }
  }

  /// In a hand-written test's folder, a name like a preview's is a deleted test's.
  func mayShowPreview(index: FactIndex) -> Bool {
    folder.isInLibraryFolder
      && (isInPreviewFolder || index.suites(owning: self).suites.allSatisfy(\.row.mentionsPreviews))
  }
}

extension NameWords {
  /// The rest of the name without the `.1` that swift-snapshot-testing adds to a function's first image.
  func textWithoutFirstCounter(from word: Int) -> String {
    let end = all.last == "1" && separator(before: count - 1).ends(with: ".") ? count - 1 : count
    return text(min(word, end)..<end)
  }
}

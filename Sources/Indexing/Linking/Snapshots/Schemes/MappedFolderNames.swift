import Catalog
import Extraction
import Paths
import PlainText

/// Reads the images in a folder that an entry of the configuration's `components` gives to one stories file.
///
///     static func story_Empty() -> UIView     // in the entry's stories file
///     <the entry's folder>/any_prefix_Empty_dark.png
///
/// The story's name may stand anywhere in the image's.
enum MappedFolderNames: NamingScheme {
  static func names(of story: StoryFacts, in file: RepoPath, index: FactIndex) -> [ScopedName] {
    guard index.mapping(for: file)?.snapshotsFolder != nil else { return [] }
    return story.spellings(in: file).map { ScopedName($0, in: file.composed.string) }
  }

  static func claims(on image: ImageName, index: FactIndex) -> [Claim]? {
    let mappings = index.configuration.components.filter {
      $0.snapshotsFolder.map(image.path.composed.isWithin) ?? false
    }
    guard !mappings.isEmpty else { return nil }
    // The earliest match is the story; a later one is in the variant, as `default` may be.
    for start in 0..<image.words.count {
      let found = mappings.flatMap { matches(in: $0.storiesFile.string, of: image.words, from: start, index: index) }
      guard !found.isEmpty else { continue }
      return found.map { match in
        Claim(
          match, variant: [image.words.textWithoutFirstCounter(from: match.span.upperBound)],
          reason:
            "The configuration gives its folder to \(match.story.file.name), and its name holds “\(match.name.text)”.")
      }
    }
    return []
  }
}

extension StoryFacts {
  /// What a home-made recorder could call the story.
  func spellings(in file: RepoPath) -> [String] {
    switch origin {
    case .test, .snapshotTest: [declaration, declaration.removingPrefix("test"), name].compactMap { $0 }
    case .macro(let index?, _) where name == nil: [PrefireNames.name(ofMacroAt: index, in: file)]
    case .provider(let type) where name == nil: [providerSubject(type)]
    default: name.map { [$0] } ?? []
    }
  }
}

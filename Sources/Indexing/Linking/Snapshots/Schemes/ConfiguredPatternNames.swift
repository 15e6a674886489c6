import Catalog
import Configuration
import Containers
import Extraction
import Paths
import PlainText

/// Reads the paths that the configuration's `snapshotPatterns` describe, for home-made recorders.
///
///     "snapshotPatterns": ["Shots/{component}/{story}_{variant}.png"]
///     #Preview("Empty") { Card() }
///     Shots/Card/Empty_dark.png
enum ConfiguredPatternNames: NamingScheme {
  /// The scope of components' names, for the patterns that have no `{story}`.
  private static let componentScope = "owner"

  static func names(of story: StoryFacts, in file: RepoPath, index: FactIndex) -> [ScopedName] {
    guard !index.configuration.snapshotPatterns.isEmpty else { return [] }
    let names = story.spellings(in: file).map { ScopedName($0) }
    guard story.kind != .test else { return names }
    return names + [ScopedName(story.home?.name ?? previewSubject(ofFile: file), in: componentScope)]
  }

  static func claims(on image: ImageName, index: FactIndex) -> [Claim]? {
    let readings = index.configuration.snapshotPatterns.flatMap { pattern in
      pattern.readings(of: image.path).map { (pattern: pattern.pattern, reading: $0) }
    }
    guard !readings.isEmpty else { return nil }
    return readings.flatMap { pattern, reading in
      stories(in: reading, index: index).map {
        Claim($0, variant: reading.variant, reason: "Its path fits the configured pattern \(pattern).")
      }
    }
  }

  private static func stories(in reading: SnapshotPattern.Reading, index: FactIndex) -> [NameMatch] {
    let words = NameWords(reading.story ?? reading.component ?? "")
    let scope = reading.story == nil ? componentScope : ScopedName.globalScope
    var found = matches(in: scope, of: words, index: index).filter { $0.span.count == words.count }
    if let file = reading.file {
      found = found.filter { NameWords(file).all == NameWords($0.story.file.stem.composed).all }
    }
    // An image with no story in its name shows the component's first story.
    guard reading.story != nil else { return found.distinct(by: \.story.file) }
    guard let component = reading.component.map({ NameWords($0).all }) else { return found }
    return found.filter { match in
      guard let key = Attribution(index: index).component(of: match.story) else { return false }
      return NameWords(key.name).all == component || NameWords(key.title).all == component
    }
  }
}

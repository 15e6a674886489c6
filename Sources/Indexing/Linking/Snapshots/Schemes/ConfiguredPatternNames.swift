import Catalog
import Configuration
import Containers
import Extraction
import Paths
import PlainText

/// The configuration's `snapshotPatterns`, for home-made recorders.
enum ConfiguredPatternNames: NamingScheme {
  private static let byOwner = "owner"

  static func names(of story: StoryFacts, in file: RepoPath, index: FactIndex) -> [(scope: String, name: String)] {
    guard !index.configuration.snapshotPatterns.isEmpty else { return [] }
    let owner = story.kind == .test ? [] : [(byOwner, story.home?.name ?? previewSubject(ofFile: file))]
    return story.spellings(in: file).map { ("", $0) } + owner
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
    let found = matches(in: reading.story == nil ? byOwner : "", of: words, index: index)
      .filter { $0.span.count == words.count }
      .filter { match in reading.file.map { NameWords($0).all == NameWords(match.story.file.stem.composed).all } ?? true
      }
    // A name with no story in it shows the component's first.
    guard reading.story != nil else { return found.distinct(by: \.story.file) }
    guard let component = reading.component.map({ NameWords($0).all }) else { return found }
    return found.filter { match in
      Attribution(index: index).component(of: match.story).map {
        NameWords($0.name).all == component || NameWords($0.title).all == component
      } ?? false
    }
  }
}

import Containers
import Extraction
import Paths
import SwiftProgram
import TestRunning

/// The images that the tests of one file ask for, as the interpreter found them.
struct TestRun: Equatable {
  /// Points to a story by what it is called. A run may be older than its file, whose stories have moved since.
  struct Owner: Hashable {
    let file: RepoPath
    let origin: StoryFacts.Origin
    let name: String?
    /// The class that runs a test which it inherits.
    var subclass: String?
  }

  struct Image: Equatable {
    let owner: Owner
    let name: NamePattern
    let ending: RecordedImage.Ending
    let folder: NamePattern
    let lastFolder: NamePattern
    /// The name of a provider's configuration, if that is the story's own name.
    let storyName: String?
    /// How many words at the start all the names of this test have in common.
    let commonWords: Int
  }

  /// The images of one story that are named alike. Nimble's names come twice, since some versions put the spec's class
  /// or the module before them.
  private struct Family: Hashable {
    let owner: Owner
    let hasPrefix: Bool

    init(_ owner: Owner, _ image: RecordedImage, among names: Set<String>) {
      self.owner = owner
      hasPrefix = names.contains(String(image.name.drop { $0 != "_" }.dropFirst()))
    }
  }

  private(set) var images: [Image] = []

  /// Fails if it is cancelled.
  init?(of path: RepoPath, facts: some ProgramFacts, unless cancellation: Cancellation) {
    guard let source = facts.sources[path] else { return }
    guard !cancellation.isCancelled else { return nil }
    let tests = RunnableTest.all(in: source, facts: facts)
    let product = IndexedSources(facts)
    let sources = TestSources(product, for: path)
    guard let found = TestRunner.images(of: tests.map(\.entry), in: source.file, among: sources, unless: cancellation)
    else { return nil }
    product.reportReadings()
    for (test, recorded) in zip(tests, found) {
      let owned = recorded.distinct(by: \.self).compactMap { image in
        Self.owner(of: image, askedBy: test.owner, facts: facts).map { (owner: $0, image: image) }
      }
      let names = Set(recorded.map(\.name))
      let families = Dictionary(grouping: owned) { Family($0.owner, $0.image, among: names) }
      let commonWords = families.mapValues { Self.commonWordCount(of: $0.map(\.image.name)) }
      images += owned.map { owner, image in
        Image(
          owner: owner, name: NamePattern(image.name), ending: image.ending, folder: NamePattern(image.folder),
          lastFolder: NamePattern(RepoPath(image.folder).name),
          storyName: image.configuration == nil ? nil : owner.name,
          commonWords: commonWords[Family(owner, image, among: names)] ?? 0)
      }
    }
  }

  /// An image belongs to the provider whose configuration it shows, else to the example or the test that asked for it.
  private static func owner(of image: RecordedImage, askedBy test: Owner?, facts: some ProgramFacts) -> Owner? {
    if let configuration = image.configuration, let source = facts.sources[RepoPath(configuration.place.file)] {
      let type = source.types.last { $0.line <= configuration.place.line && source.hasProvider(named: $0.name) }
      let stories = source.stories.filter { $0.kind == .provider && $0.declaration == type?.name }
      if let story = stories.first(where: { $0.name == configuration.name }) ?? stories.first(where: { $0.name == nil })
      {
        return Owner(story, in: source.path)
      }
    }
    guard let place = image.example, let source = facts.sources[RepoPath(place.file)] else { return test }
    return source.stories.last { $0.isQuickExample && $0.line <= place.line }.map { Owner($0, in: source.path) }
  }

  private static func commonWordCount(of names: [String]) -> Int {
    let words = names.map { NameWords($0).all }
    guard let first = words.first else { return 0 }
    return words.map { Array(zip(first, $0)).prefix(while: ==).count }.min() ?? 0
  }
}

extension TestRun.Owner {
  init(_ story: StoryFacts, in file: RepoPath) {
    self.init(file: file, origin: story.origin, name: story.name)
  }
}

extension SourceFacts {
  fileprivate func hasProvider(named name: String) -> Bool { stories.contains { $0.origin == .provider(type: name) } }
}

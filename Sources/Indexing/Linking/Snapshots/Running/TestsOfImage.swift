import Catalog
import Containers
import Extraction
import Paths
import PlainText
import SwiftProgram
import TestRunning

/// The tests of one file that may have recorded an image, the likeliest first, for a sketch to run.
package struct TestsOfImage {
  package let file: SourceFile
  package let entries: [TestEntry]
  /// The repository as that file sees it.
  package let sources: any SourceSet
  /// The tests of a project are taken to run inside its app. Those of a package have none.
  package let isHostedByApp: Bool
  private let image: ImageName

  /// A test's image comes from that test. A provider's comes from any test of the file that its folder is named after.
  /// Fails if there is no such file.
  init?(_ path: RepoPath, of story: Story, facts: FrozenFacts) {
    image = ImageName(path)
    guard let source = Self.runningFile(of: story, image: image, facts: facts).flatMap({ facts.sources[$0] }),
      source.mayRunTests
    else { return nil }
    let all = RunnableTest.all(in: source, facts: facts)
    let own = facts.sources[story.file].flatMap { $0.stories.dropFirst(story.position).first }
    let letters = image.words.letters()
    if story.kind == .test, let call = source.snapshotTestCall(ofStoryAt: story.position) {
      entries = [TestEntry(.macro(call), in: "", at: call.suite)]
    } else if story.kind == .test {
      let suite = story.testName?.pieces(separatedBy: "/").first
      let same = all.filter { $0.owner == nil || $0.owner?.origin == own?.origin }
      entries = same.preferring { $0.owner?.subclass == suite }.map(\.entry)
    } else {
      let named = all.preferring { letters.starts(with: NameWords($0.entry.name).letters()) }
      entries = named.map(\.entry)
    }
    guard !entries.isEmpty else { return nil }
    file = source.file
    isHostedByApp = facts.module(of: source.path)?.claim.map { $0.rank != .package } ?? false
    sources = TestSources(IndexedSources(facts), for: source.path)
  }

  /// Whether an image that a test asks for is the one.
  package func isWanted(_ recorded: RecordedImage) -> Bool {
    // The configurations of a `@SnapshotTest` differ only in their folders.
    let isOfOtherConfiguration =
      recorded.folder.ends(with: " configuration") && !image.path.parent.string.ends(with: recorded.folder)
    return !isOfOtherConfiguration && NamePattern(recorded.name).fits(image.words, with: recorded.ending)
  }

  private static func runningFile(of story: Story, image: ImageName, facts: FrozenFacts) -> RepoPath? {
    let folder = image.folders.last?.pieces(separatedBy: ".").last
    let named = [image.folders.last, folder].compactMap(\.self).flatMap { facts.suites[$0] }.map(\.owner)
    let nearest = named.best { $0.nearness(to: image.path) }.first
    guard story.kind == .test else { return nearest }
    // A test that is inherited, or a shared example, is run by another file than its own.
    let own = facts.sources[story.file]?.stories.dropFirst(story.position).first
    if case .snapshotTest = own?.origin { return story.file }
    if own?.isQuickExample == true { return nearest ?? story.file }
    guard let suite = story.testName?.pieces(separatedBy: "/").first, suite != own?.suite else { return story.file }
    return facts.types[suite].map(\.owner).best { $0.nearness(to: image.path) }.first ?? story.file
  }
}

import Catalog
import Containers
import Edition
import Extraction
import Hashing
import Linking
import Paths
import Sketching
import SwiftOutline
import SwiftProgram
import Tracing
import XML

/// A state of the repository, from the linker's facts as they were at one moment.
final class FrozenState: RepositoryState {
  static let libraryWords = LibraryWords(
    tables: Sketcher.libraryCode, calledByNatives: Sketcher.calledByNatives)

  let catalog: Catalog
  private let repository: FrozenRepository
  let studio: Studio
  private let listFingerprints: @Sendable () -> ShardedMap<RepoPath, UInt64>
  private let knownFingerprints = LazyValue<ShardedMap<RepoPath, UInt64>>()

  init(
    _ catalog: Catalog, repository: FrozenRepository, studio: Studio,
    fingerprints: @escaping @Sendable () -> ShardedMap<RepoPath, UInt64>
  ) {
    self.catalog = catalog
    self.repository = repository
    self.studio = studio
    listFingerprints = fingerprints
  }

  var files: any FileSource { studio.files }

  var inputs: SketchInputs { studio.inputs(of: repository) }

  var fingerprints: ShardedMap<RepoPath, UInt64> { knownFingerprints.value(listFingerprints) }

  var packagesVersion: Int { studio.finder.checkouts(of: repository).hashValue }

  var isAlwaysLight: Bool { repository.hasApp(wishing: .alwaysLight) }

  func text(at path: RepoPath) -> [UInt8]? {
    if let source = repository.source(at: path) { return source.text.bytes }
    let bytes = files.bytes(at: path, upTo: FileReader.sizeLimit)
    return bytes.map(StableHash.init)?.value == fingerprints[path] ? bytes : nil
  }

  func placeInBuild(of path: RepoPath) -> UInt64 {
    var hash = StableHash(repository.developmentLanguage(near: path))
    for word in repository.membership(of: path) { hash.add(word) }
    guard repository.source(at: path)?.stories.isEmpty == false else { return hash.value }
    hash.add(UInt64(repository.system(near: path, isSnapshot: false).rawValue))
    hash.add(repository.keepsOldLook(isSnapshot: false) ? 1 : 0)
    return hash.value
  }

  func module(of path: RepoPath) -> String? { repository.module(of: path) }

  func platform(of path: RepoPath) -> GeneratedStory.Platform { repository.platform(of: path) }

  func ownCode(of story: Story) -> UInt64 {
    if let scene = story.scene?.value { return scene.object.digest.value }
    guard story.kind != .test, let source = repository.source(at: story.file),
      let code = source.code(ofStoryAt: story.position)
    else { return StableHash(story.snapshots.first?.path.string ?? "").value }
    var hash = StableHash("\(String(describing: code.layout)) \(code.isLandscape) \(code.widget?.family ?? "")")
    // A file with a syntax error is not drawn.
    hash.add(source.diagnostics.contains { $0.rule == .syntaxError } ? 1 : 0)
    for range in code.ranges { source.file.tokens.hash(range, into: &hash) }
    return hash.value
  }

  func sketch(_ source: Sketch.Source, _ options: Sketch.Options) -> Sketch {
    studio.sketch(source, options, from: inputs)
  }

  func makeDesk(watching parts: Set<SourcePart>) -> any Desk { StudioDesk(watching: parts) }

  func stories(thatMayRead parts: Set<SourcePart>) -> Set<StoryID> {
    StoryFinder.stories(thatMayRead: parts, in: repository, catalog: catalog, library: Self.libraryWords)
  }
}

extension StoryCode {
  /// All tokens that are run.
  fileprivate var ranges: [Range<Int>] {
    var kept: [Range<Int>] = []
    var start = statements.lowerBound
    for gap in skipped.sorted(by: { $0.lowerBound < $1.lowerBound }) where gap.lowerBound >= start {
      kept.append(start..<gap.lowerBound)
      start = gap.upperBound
    }
    kept.append(start..<max(start, statements.upperBound))
    return kept + otherTraits + [widget?.timeline, parameterised?.arguments, parameterised?.closure].compactMap(\.self)
  }
}

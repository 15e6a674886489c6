import Catalog
import Containers
import Extraction
import Paths
import PlainText

/// The search for the story of one image: first by the naming schemes, and then by running the tests near it.
struct ImageSearch {
  let image: ImageName
  /// The best claims. They are nil for an image that is no snapshot, none for an orphan, and several for a tie.
  private(set) var claims: [Claim]?
  /// The test files whose names the search needs.
  private(set) var wantedTests: [RepoPath] = []

  /// Fails for a file that cannot be a snapshot.
  init?(for path: RepoPath, index: FactIndex, runs: Register<RepoPath, TestRun>) {
    guard RepoPath.snapshotExtensions.contains(path.fileExtension), !path.isInAssetCatalog else { return nil }
    image = ImageName(path)
    claims = image.folder.isInLibraryFolder ? [] : nil
    for scheme in namingSchemes {
      guard let found = scheme.claims(on: image, index: index) else { continue }
      claims = best(of: found)
      if scheme.hasLastWord { return }
      if !found.isEmpty { break }
    }
    let isSettled = claims?.count == 1 && claims?.first?.isDoubtful == false
    guard !isSettled, claims != nil || image.folder.mayBeRecorded else { return }
    let recorded = RecordedNames(of: image, index: index, runs: runs)
    wantedTests = recorded.wantedFiles
    if !recorded.claims.isEmpty {
      // What every subclass records alike is the image of the test that they inherit.
      claims = best(of: recorded.claims).preferring { $0.story.host == nil }
    } else if recorded.knowsFolder {
      claims = claims?.filter { !$0.isDoubtful || recorded.mayHaveMissed($0) } ?? []
    }
  }

  private func best(of claims: [Claim]) -> [Claim] {
    let nearest = claims.best(by: \.strength).preferring(\.isExact).best {
      $0.story.runningFile.nearness(to: image.path)
    }
    .distinct(by: \.story)
    guard nearest.count > 1 else { return nearest }
    // Tests mostly lie in a tree of their own, whose folders repeat the names of their modules.
    let subjects = Set(image.folders.flatMap { [$0] + testSubjects(of: $0) })
    return nearest.best { $0.story.runningFile.parent.parts.count(where: subjects.contains) }
  }
}

import Catalog
import Containers
import Extraction
import Paths
import PlainText

/// Finds an image among those that tests ask for when they are run. This is for an image that no naming scheme is sure of.
///
/// A test file is run only while some image wants it. Until its run is there, the image stays as the schemes left it.
struct RecordedNames {
  /// The test files that could have recorded the image.
  private(set) var wantedFiles: [RepoPath] = []
  private(set) var claims: [Claim] = []
  /// Whether tests record into the image's folder, and all their names are known in full.
  private(set) var knowsFolder = false
  /// The stories that asked for any image there.
  private var recordingStories: Set<StoryRef> = []

  private let image: ImageName
  private let folderLetters: [UInt8]
  private let lastFolderLetters: [UInt8]
  private let index: FactIndex

  init(of image: ImageName, index: FactIndex, runs: Register<RepoPath, TestRun>) {
    self.image = image
    self.index = index
    folderLetters = NameWords(image.path.parent.string.composed).letters()
    lastFolderLetters = NameWords(image.folders.last ?? "").letters()
    for circle in Self.testFiles(around: image, index: index) {
      wantedFiles = circle
      let results = circle.compactMap { file in runs[file].map { (file: file, run: $0) } }
      guard results.count == circle.count else { return }
      let inFolder = results.flatMap { file, run in run.images.filter(liesInFolder).map { (file: file, image: $0) } }
      guard !inFolder.isEmpty else { continue }
      claims = inFolder.compactMap { claim(by: $0.image, runBy: $0.file) }
      recordingStories = Set(inFolder.compactMap { story($0.image.owner, runBy: $0.file) }.map(\.withoutHost))
      knowsFolder = !inFolder.contains { $0.image.name.hasGaps }
      return
    }
  }

  /// Whether a claim's test asked for no image at all, so that its run proves nothing.
  func mayHaveMissed(_ claim: Claim) -> Bool { !recordingStories.contains(claim.story.withoutHost) }

  /// Gives ever wider circles of test files. One is run only if none before it records into the image's folder.
  private static func testFiles(around image: ImageName, index: FactIndex) -> [[RepoPath]] {
    let owners = index.suites(owning: image).suites.map(\.owner).distinct(by: \.self)
    // A test that is inherited records into the folder of the file that it is written in.
    let heirs = index.heirs(of: owners.flatMap { index.sources[$0]?.stories.compactMap(\.suite) ?? [] })
    let runnable = (owners + heirs).distinct(by: \.self).filter { index.sources[$0]?.mayRunTests == true }
    let hasOwnTests = owners.contains { index.sources[$0]?.stories.isEmpty == false }
    guard !hasOwnTests, !image.folder.isNamedLikeTest else { return [runnable] }
    // A helper has lent the folder its name, or a recorder has folders of its own.
    let nearest = image.path.ancestors.lazy.map { index.tests.recorders[$0] }.first { !$0.isEmpty } ?? []
    let target = image.path.testFolder.map { index.tests.recorders[$0] } ?? []
    return [runnable, runnable + nearest, runnable + nearest + target].map { $0.distinct(by: \.self) }
  }

  /// A test may go up from its own file to a root that it knows by name, so only the last folder has to agree.
  private func liesInFolder(_ recorded: TestRun.Image) -> Bool {
    isExactFolder(of: recorded) || recorded.lastFolder.matches(lastFolderLetters)
  }

  private func isExactFolder(of recorded: TestRun.Image) -> Bool { recorded.folder.matches(folderLetters) }

  private func claim(by recorded: TestRun.Image, runBy file: RepoPath) -> Claim? {
    guard recorded.name.fits(image.words, with: recorded.ending), let story = story(recorded.owner, runBy: file) else {
      return nil
    }
    let isExact = isExactFolder(of: recorded) && image.path.stem.composed.begins(with: recorded.name.text)
    return Claim(
      story: story, variant: [variant(of: recorded)], reason: "A test in \(file.name) gives an image this name.",
      strength: recorded.name.letterCount, isExact: isExact)
  }

  /// The variant is what the test's other images do not share, or whatever follows a dot or starts with a setting.
  private func variant(of recorded: TestRun.Image) -> String {
    let words = image.words
    let start = min(recorded.commonWords, words.endOfUnknownName)
    let own = recorded.storyName.map { NameWords($0).all } ?? []
    guard !own.isEmpty, let place = words.all[start...].ranges(of: own).last else {
      return words.textWithoutFirstCounter(from: start)
    }
    let around = [words.text(start..<place.lowerBound), words.text(from: place.upperBound)]
    return around.filter { !$0.isEmpty }.joined(separator: "-")
  }

  private func story(_ owner: TestRun.Owner, runBy file: RepoPath) -> StoryRef? {
    let stories = index.sources[owner.file]?.stories ?? []
    guard let position = stories.firstIndex(where: { $0.origin == owner.origin && $0.name == owner.name }) else {
      return nil
    }
    var story = StoryRef(file: owner.file, index: position)
    if owner.subclass != nil || (stories[position].isQuickExample && owner.file != file) {
      story.host = StoryRef.Host(file: file, suite: owner.subclass)
    }
    return story
  }
}

extension FactIndex {
  /// The files with a class that inherits from any of these, directly or through others.
  fileprivate func heirs(of classes: [String]) -> [RepoPath] {
    var pending = classes.distinct(by: \.self)
    var seen = Set(pending)
    var files: [RepoPath] = []
    while let name = pending.popLast() {
      for file in tests.subclasses[name] {
        files.append(file)
        let subclasses = sources[file]?.types.filter { $0.supertypes.first == name }.map(\.name) ?? []
        pending += subclasses.filter { seen.insert($0).inserted }
      }
    }
    return files
  }
}

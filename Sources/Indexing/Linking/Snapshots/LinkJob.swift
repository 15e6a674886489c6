import Catalog
import Containers
import Extraction
import Paths

/// Finds the story that one image shows, and decides whether the image may be served.
struct LinkJob {
  private let path: RepoPath
  /// This is nil when the image is gone.
  private let image: ImageInfo?
  /// This is nil when the image is not a snapshot.
  private let link: ImageLink?
  private let isServed: Bool
  private let wantedTests: [RepoPath]

  static func schedule(for change: FileChange, in ledger: Ledger) {
    if change.old?.image != change.new?.image { ledger.schedule(.link(image: change.path)) }
  }

  init(_ path: RepoPath, index: FactIndex, stageOutputs: StageOutputs) {
    self.path = path
    image = index.facts[path]?.image
    let search = image == nil ? nil : ImageSearch(for: path, index: index, runs: stageOutputs.testRuns)
    wantedTests = search?.wantedTests ?? []
    link = image.flatMap { image in search.flatMap { ImageLink($0, image: image, index: index) } }
    isServed = link != nil || stageOutputs.illustrations.contains(path)
  }

  func write(to draft: inout CatalogDraft, stageOutputs: StageOutputs) -> Job.Fate {
    fileSnapshot(in: stageOutputs)
    stageOutputs.wantedTests.replaceKeys(of: path, with: wantedTests)
    let served = isServed ? image : nil
    if draft.catalog.images[path] != served { draft.catalog.images[path] = served }
    guard image != nil else { return .forget }
    draft.report(link?.diagnostics ?? [], in: path)
    draft.work.imagesLinked += 1
    return .keep
  }

  /// A snapshot goes under its story, or under its folder if no story claims it.
  private func fileSnapshot(in stageOutputs: StageOutputs) {
    var claimed: [(StoryRef, Snapshot)] = []
    var unclaimed: [(RepoPath, Snapshot)] = []
    if let link, let story = link.story {
      claimed = [(story, link.snapshot)]
    } else if let link {
      unclaimed = [(path.parent, link.snapshot)]
    }
    stageOutputs.snapshots.replaceRows(of: path, with: claimed)
    stageOutputs.orphans.replaceRows(of: path, with: unclaimed)
  }
}

import Catalog
import Configuration
import Containers
import Extraction
import Machine
import Paths
import SwiftProgram

/// Runs the jobs that are due, stage by stage.
///
/// This type only dispatches. Each sort of job has a type in its feature's folder, with up to three parts: `schedule`
/// says which changes of a file call for the job, the initialiser finds its outcome, and `write` applies that.
final class Stages {
  /// What a job found. Finding it changes nothing, so the jobs of a stage can do that side by side.
  ///
  /// It is unchecked because it is made on one thread and only then read on another.
  private enum Outcome: @unchecked Sendable {
    case link(LinkJob)
    case place(PlaceJob)
    case locate(LocateJob)
    case groupUses(GroupUsesJob)
    case assemble(AssembleJob)
    case configuration(ConfigurationJob)
    case interfaceBuilder(InterfaceBuilderJob)
    case designTokens(DesignTokenJob)
    case contracts(ContractsJob)
    case payload(PayloadJob)
  }

  /// Below this many jobs, waking another thread costs more than it saves.
  private static let smallestParallelBatch = 64
  private static let fewestParallelInterpreters = 4
  /// Outcomes wait in memory until their batch ends.
  private static let largestBatch = 2048

  let index: FactIndex
  private(set) var draft: CatalogDraft
  private let ledger = Ledger()
  private let stageOutputs: StageOutputs
  private var components = ComponentPublisher()
  private var designTokenUses = DesignTokenUses()
  /// The source files whose design tokens are out of date, because their jobs were cancelled.
  private var postponed: Set<RepoPath> = []
  private var backlog: DesignTokenBacklog?

  init(configuration: Configuration) {
    index = FactIndex(configuration: configuration, ledger: ledger)
    stageOutputs = StageOutputs(ledger)
    draft = CatalogDraft(configurationFile: configuration.file)
    ledger.schedule(.configuration)
    ledger.schedule(.findContracts)
  }

  deinit { backlog?.cancel() }

  var hasPostponedJobs: Bool { !postponed.isEmpty }
  var hasFinishedBacklog: Bool { backlog?.results != nil }

  /// See `Linker.apply(_:interpretingAtMost:)`.
  func apply(_ changes: [RepoPath: FileFacts?], interpretingAtMost steps: Int) {
    backlog?.overtake()
    let paths = file(changes)
    // The saved files get the steps first, since those are the ones that somebody is looking at.
    let ordered = paths.filter(changes.keys.contains) + paths.filter { !changes.keys.contains($0) }
    for result in runStages(interpreting: ordered, unless: Cancellation(afterSteps: steps)) { finish(result) }
    conclude(changed: changes.keys)
  }

  /// Nothing is interpreted on the way there or back, so the draft keeps its design tokens and the ledger what they read.
  func catalog(supposing changes: [RepoPath: FileFacts?]) -> SupposedCatalog {
    let originals = Dictionary(uniqueKeysWithValues: changes.keys.map { ($0, index.facts[$0]) })
    let affected = postponed.union(linkWithoutInterpreting(changes))
    defer { _ = linkWithoutInterpreting(originals) }
    guard !affected.isEmpty else { return SupposedCatalog(catalog: draft.catalog, remainder: nil) }
    let remainder = SupposedCatalog.Remainder(
      paths: affected.sorted(), facts: FrozenFacts(index), files: index.facts, uses: designTokenUses)
    return SupposedCatalog(catalog: draft.catalog, remainder: remainder)
  }

  /// Returns nil if no job is postponed, or if an earlier backlog has not been taken in.
  func makeBacklog() -> DesignTokenBacklog? {
    guard backlog == nil, hasPostponedJobs else { return nil }
    ledger.startListingChanges()
    backlog = DesignTokenBacklog(postponed.sorted(), facts: FrozenFacts(index))
    return backlog
  }

  /// Writes the results of a finished backlog. One that read something which has changed since stays postponed.
  func takeInBacklog() {
    guard let results = backlog?.results else { return }
    backlog = nil
    let changed = ledger.stopListingChanges()
    draft.work = Linker.Work()
    for result in results where changed.isDisjoint(with: result.keys) { finish(result) }
    conclude(changed: [])
  }

  /// Gives the source files whose design tokens would be due.
  private func linkWithoutInterpreting(_ changes: [RepoPath: FileFacts?]) -> [RepoPath] {
    let paths = file(changes)
    runStages()
    conclude(changed: changes.keys)
    return paths
  }

  /// Puts changes into the index and schedules their jobs. It gives the files to interpret, which the caller sees to.
  private func file(_ changes: [RepoPath: FileFacts?]) -> [RepoPath] {
    draft.work = Linker.Work()
    index.apply(changes) { change in
      // An image's diagnostics come from its link job alone.
      if change.new?.image == nil { draft.report(change.new?.diagnostics ?? [], in: change.path) }
      scheduleJobs(for: change)
    }
    return ledger.takeJobs(of: .interpretDesignTokens).compactMap(\.interpretedFile)
  }

  private func runStages() {
    while let jobs = ledger.nextJobs() { run(stage: jobs) }
  }

  /// The interpreter reads only the index, which no stage changes, so it can fill the time that the stages leave idle.
  private func runStages(interpreting paths: [RepoPath], unless cancellation: Cancellation) -> [InterpretedFile] {
    nonisolated(unsafe) let index = index
    let interpret: @Sendable (RepoPath) -> InterpretedFile = { InterpretedFile($0, facts: index, unless: cancellation) }
    guard paths.count >= Self.fewestParallelInterpreters else {
      runStages()
      return paths.map(interpret)
    }
    return result(of: { paths.mapInParallel(interpret) }, alongside: runStages)
  }

  private func conclude(changed: some Sequence<RepoPath>) {
    PayloadJob.reportUnusedSetting(to: &draft, index: index)
    designTokenUses.update(&draft.catalog, changed: changed, facts: index.facts)
  }

  /// Schedules the jobs of the file itself. The ledger schedules those that had looked up something in it.
  private func scheduleJobs(for change: FileChange) {
    LinkJob.schedule(for: change, in: ledger)
    PlaceJob.schedule(for: change, in: ledger)
    InterfaceBuilderJob.schedule(for: change, in: ledger)
    DesignTokenJob.schedule(for: change, in: ledger)
    PayloadJob.schedule(for: change, in: ledger)
  }

  private func run(stage jobs: [Job]) {
    // The threads only read, and nothing is written until they have all finished.
    nonisolated(unsafe) let stages = self
    for start in stride(from: 0, to: jobs.count, by: Self.largestBatch) {
      let batch = Array(jobs[start...].prefix(Self.largestBatch))
      let outcomes = batch.mapInParallel(smallestBatch: Self.smallestParallelBatch) { job in
        Ledger.recording { stages.outcome(of: job) }
      }
      for (job, (outcome, keys)) in zip(batch, outcomes) {
        ledger.note(write(outcome) == .keep ? keys : [], readBy: job)
      }
    }
    components.publish(to: &draft.catalog)
  }

  private func finish(_ file: InterpretedFile) {
    let path = file.job.path
    let fate = write(.designTokens(file.job))
    // A postponed job is due anyway, so a change to what it once read need not hold up another save.
    ledger.note(fate == .keep ? file.keys : [], readBy: .interpretDesignTokens(path))
    if fate == .postpone { postponed.insert(path) } else { postponed.remove(path) }
  }

  private func outcome(of job: Job) -> Outcome {
    switch job {
    case .link(let path): .link(LinkJob(path, index: index, stageOutputs: stageOutputs))
    case .place(let path): .place(PlaceJob(path, index: index, stageOutputs: stageOutputs))
    case .locate(let key): .locate(LocateJob(key, index: index, stageOutputs: stageOutputs))
    case .groupUses(let name): .groupUses(GroupUsesJob(name, index: index))
    case .assemble(let key): .assemble(AssembleJob(key, index: index, stageOutputs: stageOutputs))
    case .configuration: .configuration(ConfigurationJob(index: index))
    case .checkInterfaceBuilder(let path): .interfaceBuilder(InterfaceBuilderJob(path, index: index))
    case .readDesignToken(let path): .designTokens(DesignTokenJob(asset: path, index: index))
    // Such a job is due here only if one of its keys shares a hash with a stage's output.
    case .interpretDesignTokens(let path):
      .designTokens(DesignTokenJob(source: path, facts: index, unless: Cancellation()))
    case .findContracts: .contracts(ContractsJob(index: index, stageOutputs: stageOutputs))
    case .validatePayload(let path): .payload(PayloadJob(path, index: index, stageOutputs: stageOutputs))
    }
  }

  private func write(_ outcome: Outcome) -> Job.Fate {
    switch outcome {
    case .link(let job): job.write(to: &draft, stageOutputs: stageOutputs)
    case .place(let job): job.write(to: &draft, stageOutputs: stageOutputs)
    case .locate(let job): job.write(to: stageOutputs, ledger: ledger)
    case .groupUses(let job): job.write(to: stageOutputs)
    case .assemble(let job): job.write(to: &draft, stageOutputs: stageOutputs, publisher: &components)
    case .configuration(let job): job.write(to: &draft, stageOutputs: stageOutputs)
    case .interfaceBuilder(let job): job.write(to: &draft)
    case .designTokens(let job): job.write(to: &draft, stageOutputs: stageOutputs, uses: &designTokenUses)
    case .contracts(let job): job.write(to: &draft, stageOutputs: stageOutputs)
    case .payload(let job): job.write(to: &draft)
    }
  }
}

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
  /// Outcomes wait in memory until their batch ends.
  private static let largestBatch = 2048

  let index: FactIndex
  private(set) var draft: CatalogDraft
  private let ledger = Ledger()
  private let stageOutputs: StageOutputs
  private var components = ComponentPublisher()
  private var designTokenUses = DesignTokenUses()
  /// The jobs that were cancelled, and have not been done since.
  private var postponed: Set<Job> = []
  private(set) var backlog: DesignTokenBacklog?

  init(configuration: Configuration) {
    index = FactIndex(configuration: configuration, ledger: ledger)
    stageOutputs = StageOutputs(ledger)
    draft = CatalogDraft(configurationFile: configuration.file)
    ledger.schedule(.configuration)
    ledger.schedule(.findContracts)
  }

  deinit { _ = backlog?.end() }

  /// See `Linker.apply(_:interpretingAtMost:)`.
  func apply(_ changes: [RepoPath: FileFacts?], interpretingAtMost steps: Int?) {
    draft.work = Linker.Work()
    endBacklog()
    if steps == nil { postponed.forEach(ledger.schedule) }
    index.apply(changes) { change in
      // An image's diagnostics come from its link job alone.
      if change.new?.image == nil { draft.report(change.new?.diagnostics ?? [], in: change.path) }
      scheduleJobs(for: change)
    }
    let cancellation = Cancellation(afterSteps: steps ?? .max)
    while let jobs = ledger.nextJobs() { run(stage: jobs, unless: cancellation) }
    PayloadJob.reportUnusedSetting(to: &draft, index: index)
    designTokenUses.update(&draft.catalog, changed: changes.keys, facts: index.facts)
  }

  /// Returns nil if no job is postponed, or if an earlier backlog is still at work on them.
  func makeBacklog() -> DesignTokenBacklog? {
    guard backlog == nil, !postponed.isEmpty else { return nil }
    let paths = postponed.compactMap { if case .evaluateDesignTokens(let path) = $0 { path } else { nil } }
    backlog = DesignTokenBacklog(paths.sorted(), facts: FrozenFacts(index))
    return backlog
  }

  private func endBacklog() {
    for result in backlog?.end() ?? [] {
      finish(.evaluateDesignTokens(result.job.path), with: .designTokens(result.job), reading: result.keys)
    }
    backlog = nil
  }

  /// Schedules the jobs of the file itself. The ledger schedules those that had looked up something in it.
  private func scheduleJobs(for change: FileChange) {
    LinkJob.schedule(for: change, in: ledger)
    PlaceJob.schedule(for: change, in: ledger)
    InterfaceBuilderJob.schedule(for: change, in: ledger)
    DesignTokenJob.schedule(for: change, in: ledger)
    PayloadJob.schedule(for: change, in: ledger)
  }

  private func run(stage jobs: [Job], unless cancellation: Cancellation) {
    // The threads only read, and nothing is written until they have all finished.
    nonisolated(unsafe) let stages = self
    for start in stride(from: 0, to: jobs.count, by: Self.largestBatch) {
      let batch = Array(jobs[start...].prefix(Self.largestBatch))
      let outcomes = batch.mapInParallel(smallestBatch: Self.smallestParallelBatch) { job in
        Ledger.recording { stages.outcome(of: job, unless: cancellation) }
      }
      for (job, (outcome, keys)) in zip(batch, outcomes) { finish(job, with: outcome, reading: keys) }
    }
    components.publish(to: &draft.catalog)
  }

  private func finish(_ job: Job, with outcome: Outcome, reading keys: [Ledger.Key]) {
    postponed.remove(job)
    switch write(outcome) {
    case .keep: ledger.note(keys, readBy: job)
    case .forget: ledger.note([], readBy: job)
    case .postpone:
      // It is due anyway, so a change to what it once read need not hold up another save.
      ledger.note([], readBy: job)
      postponed.insert(job)
    }
  }

  private func outcome(of job: Job, unless cancellation: Cancellation) -> Outcome {
    switch job {
    case .link(let path): .link(LinkJob(path, index: index, stageOutputs: stageOutputs))
    case .place(let path): .place(PlaceJob(path, index: index, stageOutputs: stageOutputs))
    case .locate(let key): .locate(LocateJob(key, index: index, stageOutputs: stageOutputs))
    case .groupUses(let name): .groupUses(GroupUsesJob(name, index: index))
    case .assemble(let key): .assemble(AssembleJob(key, index: index, stageOutputs: stageOutputs))
    case .configuration: .configuration(ConfigurationJob(index: index))
    case .checkInterfaceBuilder(let path): .interfaceBuilder(InterfaceBuilderJob(path, index: index))
    case .evaluateDesignTokens(let path): .designTokens(DesignTokenJob(path, index: index, unless: cancellation))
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

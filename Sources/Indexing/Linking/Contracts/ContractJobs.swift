import Catalog
import Containers
import Extraction
import Paths

/// Finds all the repository's contracts. There is one such job.
struct ContractsJob {
  private let contracts: [Shared<Contract>]
  private let configurationProblems: [Diagnostic]
  private let lookUps: Int

  init(index: FactIndex, stageOutputs: StageOutputs) {
    let finder = ContractFinder(index: index, stageOutputs: stageOutputs)
    let found = finder.contracts
    contracts = found.map(Shared.init)
    configurationProblems = finder.problems(with: found)
    lookUps = finder.types.lookUps
  }

  func write(to draft: inout CatalogDraft, stageOutputs: StageOutputs) -> Job.Fate {
    let list = ContractList(contracts)
    if stageOutputs.contracts.set(list) { draft.catalog.contracts = list }
    draft.work.contractLookUps += lookUps
    draft.report(inConfiguration: configurationProblems, foundBy: .findContracts)
    return .keep
  }
}

/// Finds whether one JSON file is a payload of a contract, and what is wrong with it.
struct PayloadJob {
  private let path: RepoPath
  private let payload: Payload?
  /// What is wrong with the file by itself. This is nil when the file is gone.
  private let ownDiagnostics: [Diagnostic]?

  static func schedule(for change: FileChange, in ledger: Ledger) {
    if change.involves(\.mayBePayload) { ledger.schedule(.validatePayload(change.path)) }
  }

  /// Warns of a `payloads` setting under which no file is checked. That is known only after every job has run.
  static func reportUnusedSetting(to draft: inout CatalogDraft, index: FactIndex) {
    guard let warning = index.unusedPayloadsSetting else { return }
    let isUnused = draft.catalog.payloadFiles.isEmpty
    draft.report(inConfiguration: isUnused ? [warning] : [], foundBy: .validatePayload)
  }

  init(_ path: RepoPath, index: FactIndex, stageOutputs: StageOutputs) {
    self.path = path
    payload = index.payload(at: path, under: stageOutputs.contracts.value)
    ownDiagnostics = index.facts[path]?.diagnostics
  }

  func write(to draft: inout CatalogDraft) -> Job.Fate {
    if draft.catalog.payloads[path]?.value != payload { draft.catalog.setPayload(payload, at: path) }
    let problems = payload?.diagnostics(in: path) ?? []
    draft.report((ownDiagnostics ?? []) + problems, in: path)
    return ownDiagnostics == nil ? .forget : .keep
  }
}

extension FileFacts {
  fileprivate var mayBePayload: Bool { if case .payload = self { true } else { false } }
}

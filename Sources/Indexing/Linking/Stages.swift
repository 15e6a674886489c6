import Catalog
import Configuration
import Containers
import Extraction
import Machine
import Paths
import PlainText

/// Runs the jobs that are due, stage by stage, and writes what they find into the catalog.
final class Stages {
  private(set) var catalog = Catalog()
  private(set) var work = Linker.Work()

  private let ledger = Ledger()
  let index: FactIndex
  private let stageOutputs: StageOutputs
  private var published: [ComponentKey: Shared<Component>] = [:]
  private var tokenUses = DesignTokenUses()
  private var configurationProblems: [Job: [Diagnostic]] = [:]

  init(configuration: Configuration) {
    index = FactIndex(configuration: configuration, ledger: ledger)
    stageOutputs = StageOutputs(ledger)
    ledger.schedule(.configuration)
    ledger.schedule(.contracts)
  }

  /// What a job found. Finding it changes nothing, so the jobs of a stage can do that side by side.
  ///
  /// Unchecked because it is made on one thread and only then read on another.
  private enum Outcome: @unchecked Sendable {
    case link(RepoPath, ImageInfo?, ImageLink?, isIllustration: Bool)
    case place(RepoPath, [(ComponentKey, Member)], exists: Bool)
    case locate(ComponentKey, Location?, exists: Bool)
    case assemble(ComponentKey, Shared<Component>?)
    case configuration([Guide], missingPaths: [Diagnostic])
    /// Nil when the file no longer has anything to check.
    case check(RepoPath, [Diagnostic]?)
    case evaluate(RepoPath, [DesignToken]?)
    case contracts([Shared<Contract>], problems: [Diagnostic], lookUps: Int)
    case validate(RepoPath, Payload?, exists: Bool)
  }

  /// Below this many jobs, waking another thread costs more than it saves.
  private static let smallestParallelBatch = 64
  /// Outcomes wait in memory until their batch ends.
  private static let largestBatch = 2048

  var facts: [RepoPath: FileFacts] { index.facts }

  func apply(_ changes: [RepoPath: FileFacts?]) {
    index.makeRoom(forFiles: changes.count)
    var sources: [(path: RepoPath, facts: SourceFacts?)] = []
    for path in changes.keys.sorted() {
      let new = changes[path] ?? nil
      let old = index.replaceFacts(at: path, with: new)
      switch (old, new) {
      case (_, .source(let source)): sources.append((path, source))
      case (.source, _): sources.append((path, nil))
      case (_, .modules(let claims)): index.set(claims: claims, at: path)
      case (.modules, _): index.set(claims: [], at: path)
      case (_, .markdown(let document)): index.set(document: document, at: path)
      case (.markdown, _): index.set(document: nil, at: path)
      case (_, .image), (.image, _): if old?.image != new?.image { ledger.schedule(.link(image: path)) }
      case (_, .interface), (.interface, _): ledger.schedule(.locate(ComponentKey(interface: path)))
      case (_, .payload), (.payload, _): ledger.schedule(.validate(path))
      default: break
      }
      if new?.image == nil { report(new?.diagnostics ?? [], in: path) }
      if old?.needsCheck == true || new?.needsCheck == true { ledger.schedule(.check(path)) }
      if old?.mayHoldTokens(at: path) == true || new?.mayHoldTokens(at: path) == true {
        ledger.schedule(.evaluate(path))
      }
    }
    index.set(sources: sources)
    for (path, _) in sources { ledger.schedule(.place(source: path)) }
    settle()
    tokenUses.update(&catalog, changed: changes.keys, facts: index.facts)
  }

  private func settle() {
    work = Linker.Work()
    nonisolated(unsafe) let stages = self
    while let jobs = ledger.nextJobs() {
      var assembled: [(key: ComponentKey, component: Shared<Component>?)] = []
      for start in stride(from: 0, to: jobs.count, by: Self.largestBatch) {
        let batch = Array(jobs[start...].prefix(Self.largestBatch))
        let outcomes = batch.mapInParallel(smallestBatch: Self.smallestParallelBatch) { job in
          Ledger.recording { stages.outcome(of: job) }
        }
        for (job, (outcome, keys)) in zip(batch, outcomes) {
          if case .assemble(let key, let component) = outcome { assembled.append((key, component)) }
          ledger.note(apply(outcome) ? keys : [], readBy: job)
        }
      }
      publish(assembled)
    }
    if let unused = index.unusedPayloadsSetting {
      report(catalog.payloadFiles.isEmpty ? [unused] : [], ofConfiguration: .validate(unused.file))
    }
  }

  private func outcome(of job: Job) -> Outcome {
    switch job {
    case .link(let path):
      let image = index.facts[path]?.image
      let link = image.flatMap { ImageLink(path, image: $0, index: index) }
      return .link(path, image, link, isIllustration: link == nil && !stageOutputs.illustrations[path].isEmpty)
    case .place(let path):
      let members = index.sources[untracked: path].map(Placement(index: index, stageOutputs: stageOutputs).members)
      return .place(path, members ?? [], exists: members != nil)
    case .locate(let key):
      let (location, exists) = Placement(index: index, stageOutputs: stageOutputs).location(of: key)
      return .locate(key, location, exists: exists)
    case .assemble(let key):
      return .assemble(key, Assembly(index: index, stageOutputs: stageOutputs).component(key).map(Shared.init))
    case .configuration: return .configuration(index.configuredGuides, missingPaths: index.missingPaths)
    case .check(let path): return .check(path, index.check(path))
    case .evaluate(let path): return .evaluate(path, index.tokens(in: path))
    case .contracts:
      let finder = ContractFinder(index: index, stageOutputs: stageOutputs)
      let contracts = finder.contracts
      return .contracts(
        contracts.map(Shared.init), problems: finder.problems(with: contracts), lookUps: finder.types.lookUps)
    case .validate(let path):
      let contracts = stageOutputs.contracts[0]?.map(\.value) ?? []
      return .validate(path, index.payload(at: path, under: contracts), exists: index.facts[path] != nil)
    }
  }

  /// False when the job's subject is gone, so that the job is forgotten.
  private func apply(_ outcome: Outcome) -> Bool {
    switch outcome {
    case .link(let path, let image, let link, let isIllustration):
      shelve(link, at: path)
      let served = link != nil || isIllustration ? image : nil
      if catalog.images[path] != served { catalog.images[path] = served }
      guard image != nil else { return false }
      report(link?.diagnostics ?? [], in: path)
      work.imagesLinked += 1
      return true
    case .place(let path, let members, let exists):
      stageOutputs.members.replaceRows(of: path, with: members)
      work.filesPlaced += 1
      return exists
    case .locate(let key, let location, let exists):
      move(key, to: location)
      return exists
    case .assemble(let key, let shared):
      let comment = shared.flatMap { found in
        found.value.reference.documentation.map { Document(path: found.value.file, markdown: $0) }
      }
      show((shared?.value.notes ?? []) + (comment.map { [$0] } ?? []), for: .assemble(key))
      work.componentsAssembled += 1
      return shared != nil
    case .configuration(let guides, let missingPaths):
      catalog.guides = guides
      show(guides.map(\.document), for: .configuration)
      report(missingPaths, ofConfiguration: .configuration)
      return true
    case .contracts(let contracts, let problems, let lookUps):
      if stageOutputs.contracts.set(contracts, for: 0) { catalog.contracts = ContractList(contracts) }
      work.contractLookUps += lookUps
      report(problems, ofConfiguration: .contracts)
      return true
    case .validate(let path, let payload, let exists):
      if catalog.payloads[path]?.value != payload { catalog.setPayload(payload, at: path) }
      report((index.facts[path]?.diagnostics ?? []) + (payload?.diagnostics(in: path) ?? []), in: path)
      return exists
    case .check(let path, let found):
      report((index.facts[path]?.diagnostics ?? []) + (found ?? []), in: path)
      return found != nil
    case .evaluate(let path, let tokens):
      tokenUses.replace(catalog.tokens[path] ?? [], with: tokens ?? [])
      if catalog.tokens[path] != tokens?.nonEmpty { catalog.tokens[path] = tokens?.nonEmpty }
      stageOutputs.illustrations.replaceRows(
        of: .evaluate(path), with: Set((tokens ?? []).flatMap(\.imageFiles)).map { ($0, true) })
      work.filesEvaluated += 1
      return tokens != nil
    }
  }

  private func report(_ diagnostics: [Diagnostic], in file: RepoPath) {
    let sorted = diagnostics.sorted().nonEmpty
    if catalog.diagnostics[file] != sorted { catalog.diagnostics[file] = sorted }
  }

  private func report(_ diagnostics: [Diagnostic], ofConfiguration job: Job) {
    configurationProblems[job] = diagnostics
    if let file = index.configuration.file { report(Array(configurationProblems.values.joined()), in: file) }
  }

  private func shelve(_ link: ImageLink?, at path: RepoPath) {
    let owned = link.flatMap { link in link.story.map { [($0, link.snapshot)] } } ?? []
    stageOutputs.snapshots.replaceRows(of: path, with: owned)
    stageOutputs.orphans.replaceRows(
      of: path, with: owned.isEmpty ? link.map { [(path.parent, $0.snapshot)] } ?? [] : [])
  }

  private func move(_ key: ComponentKey, to new: Location?) {
    let old = stageOutputs.locations[untracked: key]
    guard stageOutputs.locations.set(new, for: key) else { return }
    if let old, old.hasStories { stageOutputs.folders.count(-1, at: old.trail) }
    if let new, new.hasStories { stageOutputs.folders.count(1, at: new.trail) }
    stageOutputs.slugs.replaceRows(of: key, with: new == nil ? [] : [(key.title.slug, true)])
    ledger.schedule(.assemble(key))
  }

  /// Lets the images in these documents be served.
  private func show(_ documents: [Document], for job: Job) {
    stageOutputs.illustrations.replaceRows(of: job, with: Set(documents.flatMap(\.linkTargets)).map { ($0, true) })
  }

  /// Takes every old component out before any new one goes in, since an id may pass from one to another.
  private func publish(_ assembled: [(key: ComponentKey, component: Shared<Component>?)]) {
    let changed = assembled.filter { published[$0.key] != $0.component }
    for (key, _) in changed {
      guard let old = published.removeValue(forKey: key)?.value else { continue }
      catalog.components[old.id] = nil
      catalog.symbols[key.name] = catalog.symbols[key.name]?.filter { $0 != old.id }.nonEmpty
    }
    for case (let key, let component?) in changed {
      published[key] = component
      catalog.components[component.value.id] = component
      catalog.symbols[key.name] = ((catalog.symbols[key.name] ?? []) + [component.value.id]).sorted()
    }
  }
}

extension FileFacts {
  fileprivate var needsCheck: Bool {
    if case .interface = self { true } else { source?.identifiers.uses.isEmpty == false }
  }
}

extension FactIndex {
  fileprivate func check(_ path: RepoPath) -> [Diagnostic]? {
    guard let facts = facts[path], facts.needsCheck else { return nil }
    if case .interface(let file) = facts { return InterfaceBuilderCheck(file: file, index: self).diagnostics }
    return facts.source.map { IdentifierCheck(source: $0, index: self).diagnostics }
  }
}

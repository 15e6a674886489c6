import Catalog
import Configuration
import Containers
import Extraction
import Paths
import PlainText

/// Finds the repository's server-driven contracts: each envelope that code maps to views, and each protocol of
/// self-drawing components that no envelope leads to.
final class ContractFinder {
  let index: FactIndex
  let types: TypeDirectory
  private let stageOutputs: StageOutputs
  /// Most repositories have no envelope, and then no file's decoders are read.
  private(set) lazy var decoders = DecoderIndex(types)
  /// The files with a dispatch. The keys are an envelope's name, the dispatch's label, and the file that declares the
  /// envelope which that name means in them.
  private var dispatchFiles: [String: [ContractKey: [RepoPath: [RepoPath]]]] = [:]
  /// The types that each type of a file calls.
  private var calledTypes: [RepoPath: [Symbol?: [String]]] = [:]
  private var knownDrawers: [TypeDirectory.Identity: [TypeDirectory.Entry]] = [:]

  private var settings: ContractSettings { index.configuration.contracts }

  init(index: FactIndex, stageOutputs: StageOutputs) {
    self.index = index
    self.stageOutputs = stageOutputs
    types = TypeDirectory(index)
  }

  var contracts: [Contract] {
    guard settings.isEnabled else { return [] }
    let envelopes =
      settings.envelope.map { name in types.type(named: name, from: .root).map { [$0] } ?? [] }
      ?? index.contracts[.envelope].compactMap { types.type(named: $0.row, from: $0.owner) }
    var found = envelopes.compactMap { ContractBuilder($0, finder: self)?.contract }
    addUnmappedComponents(to: &found)
    let slugs = found.map(\.declaration.name.slug)
    let counts = Dictionary(slugs.map { ($0, 1) }, uniquingKeysWith: +)
    for position in found.indices {
      let isUnique = !slugs[position].isEmpty && counts[slugs[position]] == 1
      let declaration = found[position].declaration
      found[position].id =
        isUnique ? slugs[position] : "\(slugs[position])-\(idSuffix(declaration.file.string, declaration.name))"
    }
    return found.sorted { $0.id < $1.id }
  }

  /// Lists each component that no type string leads to. It goes under the contract that maps others of its protocol,
  /// or else under a contract for the protocol.
  private func addUnmappedComponents(to contracts: inout [Contract]) {
    let mapped = contracts.indices.flatMap { position in
      contracts[position].entries.compactMap(\.component).map { ($0, position) }
    }
    let owners = Dictionary(mapped, uniquingKeysWith: min)
    for renderer in index.contracts[.renderer].compactMap({ types.type(named: $0.row, from: $0.owner) }) {
      let all = types.users(of: renderer).filter {
        $0.row.form != .protocol && index.allSupertypes(of: $0).contains(renderer.row.name)
      }
      .compactMap(part)
      let rest = all.filter { owners[$0] == nil }.map { component in
        var entry = Contract.Entry(type: component.name)
        entry.component = component
        entry.views = views(usedBy: component)
        return entry
      }
      if let owner = all.compactMap({ owners[$0] }).min() {
        contracts[owner].unmapped += rest
      } else if rest.count > 1, let declaration = part(renderer) {
        var contract = Contract(declaration: declaration)
        contract.unmapped = rest
        contracts.append(contract)
      }
    }
  }

  /// The files filed under a key in which the envelope's name means this envelope, and not a namesake.
  func files(under key: ContractKey, concerning envelope: TypeDirectory.Entry) -> [RepoPath] {
    let name = envelope.row.name
    let groups =
      dispatchFiles[name]?[key]
      ?? types.grouped(index.contracts[key], byMeaningOf: name).mapValues { $0.map(\.owner) }
    dispatchFiles[name, default: [:]][key] = groups
    return groups[envelope.owner] ?? []
  }

  /// What is wrong with the configuration's names, given what was found.
  func problems(with contracts: [Contract]) -> [Diagnostic] {
    guard let file = index.configuration.file else { return [] }
    let names = [settings.envelope, settings.screen].compactMap(\.self).flatMap { DataShape(written: $0).writtenNames }
    let missing = names.first { DataShape.standard[$0] == nil && types.type(named: $0, from: .root) == nil }
    func diagnostics(_ message: String) -> [Diagnostic] {
      [Diagnostic(.unusedConfiguration, file: file, line: settings.line, message: message)]
    }
    if let missing { return diagnostics("no type is called \(missing); correct \"serverDriven\"") }
    guard let name = settings.envelope ?? settings.typeKey, contracts.allSatisfy({ $0.typeKey == nil }) else {
      return []
    }
    return diagnostics(
      "no mapping of type strings was found for \(name); check \"envelope\" and \"typeKey\" under \"serverDriven\"")
  }

  func part(_ type: TypeDirectory.Entry) -> Contract.Part? {
    index.sources[type.owner]?.type(named: type.row.name).map {
      Contract.Part(
        name: $0.name, file: type.owner, line: $0.line,
        page: index.subject(type).flatMap { stageOutputs.link(to: $0.key)?.id })
    }
  }

  /// The views and components that take a model.
  func drawers(taking model: TypeDirectory.Entry) -> [TypeDirectory.Entry] {
    if let known = knownDrawers[model.identity] { return known }
    // Any more share the model by chance, and listing them for each of its types would grow with the square.
    let most = 12
    let drawers = Array(types.users(of: model).filter { isView($0) || isBuilder($0) }.prefix(most))
    knownDrawers[model.identity] = drawers
    return drawers
  }

  /// Whether a type is a component that makes a view.
  func isBuilder(_ type: TypeDirectory.Entry) -> Bool {
    isRenderer(type)
      || type.row.form != .protocol && index.allSupertypes(of: type).contains(where: ContractFacts.namesComponent)
        && !types.isDecodable(type)
  }

  /// Whether a type is a view itself, and not a component that makes one.
  func isView(_ type: TypeDirectory.Entry) -> Bool {
    index.frameworkRole(of: type).map { $0.role == .view || $0.role == .viewController } == true && !isRenderer(type)
  }

  func isRenderer(_ type: TypeDirectory.Entry) -> Bool {
    type.row.form != .protocol && index.allSupertypes(of: type).contains(ContractFacts.renderer)
  }

  func views(usedBy component: Contract.Part) -> [Contract.Part] {
    let called = calledTypes[component.file] ?? typesCalled(in: component.file)
    calledTypes[component.file] = called
    return called[.type(component.name), default: []].distinct(by: \.self)
      .compactMap { types.type(named: $0, from: component.file) }.filter(isView).compactMap(part)
  }

  private func typesCalled(in file: RepoPath) -> [Symbol?: [String]] {
    var called: [Symbol?: [String]] = [:]
    for use in index.sources[file]?.uses ?? [] where use.isCalled {
      guard let name = use.symbol.typeName else { continue }
      for count in use.counts { called[count.owner, default: []].append(name) }
    }
    return called
  }
}

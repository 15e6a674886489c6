import Catalog
import Configuration
import Containers
import Contracts
import Extraction
import JSON
import Paths
import PlainText

/// Makes the contract of one envelope from the code that branches on its type.
struct ContractBuilder {
  private typealias Site = (file: RepoPath, dispatch: Dispatch)
  /// `isInDecoding` tells whether the branch stands in an `init(from:)`.
  private typealias Branch = (file: RepoPath, branch: Dispatch.Branch, isInDecoding: Bool)

  /// An entry before its model has a name in the contract.
  private struct Draft {
    var entry: Contract.Entry
    var model: TypeDirectory.Entry?
    var dataKey: String?
    /// Whether its data is kept as it came, and decoded later with a decoder of its own.
    var isDecodedAgain = false
  }

  private let finder: ContractFinder
  private let envelope: TypeDirectory.Entry
  private let decoding: Decoding
  private let fields: [DataModel.Field]
  private let typeField: DataModel.Field
  /// Nil when the type is a plain string.
  private let typeEnum: Decoding?
  /// The types that hold the envelopes of a whole screen.
  private var holders: [TypeDirectory.Entry] = []
  private var sites: [Site] = []

  private var index: FactIndex { finder.index }
  private var types: TypeDirectory { finder.types }
  private var settings: ContractSettings { index.configuration.serverDriven }
  private var screenFinder: ScreenFinder { ScreenFinder(types: types, decoders: finder.decoders) }

  /// Nil when the type has no discriminator, or nothing branches on it.
  init?(_ envelope: TypeDirectory.Entry, finder: ContractFinder) {
    guard let decoding = finder.types.decoding(of: envelope), let fields = decoding.model?.fields else { return nil }
    let key = finder.index.configuration.serverDriven.typeKey
    let candidates = fields.filter { field in
      key.map { [$0, $0.convertedFromSnakeCase].contains(field.key) } ?? ContractFacts.isDiscriminator(field.key)
    }
    guard let field = candidates.preferring(\.isRequired).best(by: { -$0.key.count }).first else { return nil }
    let written = field.type.removingSuffix("?") ?? field.type
    typeEnum =
      written == "String" ? nil : finder.types.type(named: written, inside: envelope).flatMap(finder.types.decoding)
    guard written == "String" || typeEnum?.model?.cases.isEmpty == false else { return nil }
    self.finder = finder
    self.envelope = envelope
    self.decoding = decoding
    self.fields = fields
    typeField = field

    let candidateSites = dispatchSites
    guard !candidateSites.isEmpty || settings.envelope != nil else { return nil }
    let named = settings.screen.map(DataShape.init(written:))?.writtenNames.compactMap {
      types.type(named: $0, from: .root)
    }
    holders = named?.nonEmpty ?? screenFinder.outermostHolders(of: envelope)
    sites = candidateSites.filter(concernsEnvelope)
    // Where some code decodes the types, a switch on other strings is about something else.
    let decoded = Set(sites.filter { $0.dispatch.branches.contains { !$0.decoded.isEmpty } }.flatMap(\.dispatch.labels))
    if typeEnum == nil, !decoded.isEmpty { sites.removeAll { decoded.isDisjoint(with: $0.dispatch.labels) } }
  }

  /// The dispatches that may be on this envelope's type. One in another envelope's `init(from:)` is not.
  private var dispatchSites: [Site] {
    let labels = (typeEnum?.model?.cases ?? []).map(\.name) + [nil]
    let files = labels.flatMap { finder.files(under: .dispatch($0), concerning: envelope) } + [envelope.owner]
    return files.distinct(by: \.self).sorted().flatMap { file -> [Site] in
      guard let facts = index.sources[file]?.contracts else { return [] }
      return facts.dispatches.filter { dispatch in
        dispatch.typeBeingDecoded.map { $0 == envelope.row.name || !facts.envelopes.contains($0) } ?? true
      }
      .map { (file, $0) }
    }
  }

  /// Nil unless the envelope is surely one: many decoded types have a `type` that some view switches on.
  var contract: Contract? {
    guard let declaration = finder.part(envelope) else { return nil }
    let drafts = drafts
    let drawn = drafts.filter { !$0.entry.views.isEmpty || $0.entry.component != nil }
    // Folders and comment threads are trees too, of a kind or two.
    let isSure =
      isRecursive && drawn.count > 2 || ContractFacts.namesComponent(envelope.row.name)
      || drawn.count { $0.model != nil } > 1
      || drawn.contains { $0.entry.component != nil }
    guard !drafts.isEmpty, settings.envelope != nil || isSure && drawn.count > 1 && drawn.count * 2 >= drafts.count
    else { return nil }

    var contract = Contract(declaration: declaration)
    contract.keyStrategy = keyStrategy(for: drafts)
    var resolver = ModelResolver(types: types, decoders: finder.decoders, keyStrategy: contract.keyStrategy)
    _ = resolver.add(envelope)
    let screens = screenFinder.screens(around: envelope, heldBy: holders, isRecursive: isRecursive, resolver: &resolver)
    contract.screens = screens.whole.distinct(by: \.self)
    contract.wrappedScreens = screens.wrapped
    contract.entries = entries(from: drafts, strategy: contract.keyStrategy, resolver: &resolver)
    contract.models = resolver.models
    contract.ignoresCase = sites.contains(where: \.dispatch.ignoresCase)
    settleFallback(of: &contract)
    settle(envelopeOf: &contract)
    contract.failureReach = contract.reachOfEnvelopeFailure
    return contract
  }

  /// A clause on why the type string in a payload may not decide what the app decodes.
  private var mappingDoubt: String? {
    if case .presumed(_, let reason) = typeField.shape { return reason }
    return decoding.mappingDoubt ?? typeEnum?.model?.doubt.map { "the type is an enum, and \($0)" }
  }

  private var isRecursive: Bool { fields.contains { $0.shape.writtenNames.contains(envelope.row.name) } }

  private func keyStrategy(for drafts: [Draft]) -> KeyStrategy {
    if let converts = settings.convertsFromSnakeCase { return converts ? .fromSnakeCase : .asWritten }
    let redecoded = drafts.filter(\.isDecodedAgain).compactMap(\.model).distinct(by: \.identity)
    return finder.decoders.strategy(decoding: holders.nonEmpty ?? [envelope], andAgain: redecoded)
  }

  private func entries(from drafts: [Draft], strategy: KeyStrategy, resolver: inout ModelResolver) -> [Contract.Entry] {
    var anchors: Set<String> = []
    return drafts.map { draft in
      var entry = draft.entry
      entry.model = draft.model.map { resolver.add($0) }
      entry.anchor =
        entry.type.slug.nonEmpty.flatMap { anchors.insert($0).inserted ? $0 : nil } ?? "type-" + idSuffix(entry.type)
      if let model = entry.model, let written = draft.dataKey {
        // The setting may name the key as the server spells it.
        let key = strategy == .fromSnakeCase && written == settings.dataKey ? written.convertedFromSnakeCase : written
        entry.dataField = .init(name: key, key: key, type: model, shape: .model(model), isRequired: true, comment: nil)
        entry.dataField?.keys = strategy.spellings(of: key)
      }
      return entry
    }
  }

  /// The entries say which types there are, and what each one's data is.
  private func settle(envelopeOf contract: inout Contract) {
    guard let position = contract.models.firstIndex(where: { $0.name == contract.declaration.name }) else { return }
    let hasAllModels = contract.entries.allSatisfy { $0.model != nil }
    let dataKeys = Set(contract.entries.compactMap(\.dataField?.codingKey))
    var model = contract.models[position]
    var fields = model.fields
    for place in fields.indices {
      let shape = fields[place].shape
      if fields[place].name == typeField.name {
        contract.typeKey = fields[place].key
        fields[place].shape = shape.withTextForCore
      } else if hasAllModels, dataKeys.contains(fields[place].codingKey) {
        fields[place].shape = .anything
      }
    }
    model.form = .object(fields)
    if let mappingDoubt { model.doubt = mappingDoubt }
    if let loose = contract.entries.first(where: \.isUnchecked) {
      model.schemaDoubt = "the data of \(loose.type.quoted) is decoded in a way that is not checked"
    } else if contract.ignoresCase {
      model.schemaDoubt = "the app takes its type in any case, and a schema only in small letters"
    }
    contract.models[position] = model
    contract.models = contract.models(reachedFrom: contract.screens + contract.wrappedScreens + [contract.envelope])
  }

  private var drafts: [Draft] {
    let cases =
      typeEnum?.model?.cases
      ?? sites.flatMap(\.dispatch.labels).distinct(by: \.self).map { .init(name: $0, value: $0, comment: nil) }
    let values = Dictionary(cases.map { ($0.name, $0.value) }) { first, _ in first }
    var branches: [String: [Branch]] = [:]
    for site in sites {
      for branch in self.branches(of: site) {
        let labels = site.dispatch.isByLiteral ? branch.branch.labels : branch.branch.labels.compactMap { values[$0] }
        for value in Set(labels) { branches[value, default: []].append(branch) }
      }
    }
    return cases.map { draft($0, branches: branches[$0.value] ?? []) }
  }

  private func draft(_ type: DataModel.Case, branches: [Branch]) -> Draft {
    var entry = Contract.Entry(type: type.value)
    entry.comment = type.comment
    let decoded = branches.lazy.compactMap { found in
      self.declarations(found.branch.decoded, in: found.file).first { types.isDecodable($0) && !isOpen($0) }.map {
        (model: $0, branch: found.branch, isInDecoding: found.isInDecoding)
      }
    }.first
    entry.isUnchecked = branches.contains { found in
      let isPlain =
        decoding.follows(found.branch) && !found.branch.names.contains("throw") && found.branch.callCount < 2
      let hasOwnChecks = found.isInDecoding && !isPlain
      return found.branch.isIntricate || hasOwnChecks || decoded == nil && found.branch.decodes
    }
    if decoded != nil, mappingDoubt != nil { entry.isUnchecked = true }
    let named = branches.flatMap { declarations($0.branch.types, in: $0.file) }
    // Where the branch only decodes, or calls a helper, whatever takes the model draws it.
    for makers in [named, decoded.map { finder.drawers(taking: $0.model).filter(isDrawer) } ?? []]
    where entry.component == nil && entry.views.isEmpty {
      let builders = makers.filter { finder.isBuilder($0) && !finder.isView($0) }.compactMap(finder.part)
      entry.component = builders.first
      entry.views =
        (builders.prefix(1).flatMap(finder.views(usedBy:)) + makers.filter(finder.isView).compactMap(finder.part))
        .distinct(by: \.self)
    }
    guard let decoded else { return Draft(entry: entry) }
    let readsContainer = decoded.isInDecoding || decoded.branch.names.contains("forKey")
    return Draft(
      entry: entry, model: decoded.model, dataKey: dataKey(in: decoded.branch), isDecodedAgain: !readsContainer)
  }

  /// A view that takes the model, and is not the one that switches on every type.
  private func isDrawer(_ type: TypeDirectory.Entry) -> Bool {
    !sites.contains { $0.file == type.owner } || sites.count == 1 && type.row.name != envelope.row.name
  }

  /// Such as `AnyDecodable`, which takes any JSON.
  private func isOpen(_ type: TypeDirectory.Entry) -> Bool {
    if case .alias(.unread) = types.decoding(of: type)?.model?.form {
      type.row.name.contains(text: "Any") || type.row.name.contains(text: "JSON")
    } else {
      false
    }
  }

  /// A branch's `forKey: .data`, or its `envelope.data`. Nil when it decodes from the envelope's own object.
  private func dataKey(in branch: Dispatch.Branch) -> String? {
    guard settings.dataKey == nil, !branch.names.contains("decoder") else { return settings.dataKey }
    let named = fields.map { ($0.name, $0.key) } + decoding.keys.map { ($0.name, $0.value) }
    let open = fields.first {
      $0.shape.modelName.flatMap { types.type(named: $0, inside: envelope) }.map(isOpen) == true
    }
    if let open, !branch.names.contains("forKey") { return open.key }
    return named.first { $0.0 != typeField.name && branch.names.contains($0.0) }?.1
      ?? types.type(named: envelope.row.name + ".CodingKeys", from: envelope.owner)?.row.cases.first {
        $0 != typeField.name && branch.names.contains($0)
      }
  }

  private func settleFallback(of contract: inout Contract) {
    if let model = typeEnum?.model, typeEnum?.lenientShape == nil, !typeField.shape.isLossy, mappingDoubt == nil {
      contract.fallback = .failsScreen
      contract.fallbackPlace = Contract.Part(name: model.name, file: model.file, line: model.line)
      contract.throwsOnUnknownType = true
      return
    }
    let rest = sites.flatMap(branches).filter(takesUnknownTypes)
    contract.isFallbackUnchecked =
      mappingDoubt != nil || mayTakeUnknownTypeForKnown || rest.contains(where: isUnchecked)
    // An envelope that fails to decode never gets to the code that would draw it.
    let throwing = rest.first { $0.isInDecoding && fallback(of: $0) == .failsScreen }
    let harshest = rest.best { Contract.Fallback.allCases.firstIndex(of: fallback(of: $0)) ?? 0 }.first
    guard let found = throwing ?? harshest else { return }
    contract.fallback = fallback(of: found)
    contract.fallbackPlace = Contract.Part(name: found.file.name, file: found.file, line: found.branch.line)
    contract.throwsOnUnknownType = throwing != nil && !contract.isFallbackUnchecked
  }

  /// The names that an enum of types gives to the case for all other strings.
  private static let unknownCases: Set = ["unknown", "unsupported", "none"]

  private func takesUnknownTypes(_ found: Branch) -> Bool {
    found.branch.labels.isEmpty || typeEnum != nil && !Self.unknownCases.isDisjoint(with: found.branch.labels)
  }

  /// Whether the enum of types may turn a string that is none of its cases into a case that has data.
  private var mayTakeUnknownTypeForKnown: Bool {
    guard let typeEnum, typeEnum.lenientShape != nil else { return false }
    return typeEnum.mayRespell || Self.unknownCases.isDisjoint(with: typeEnum.model?.cases.map(\.name) ?? [])
  }

  private func isUnchecked(fallback found: Branch) -> Bool {
    guard found.isInDecoding else { return false }
    return !decoding.follows(found.branch) || found.branch.decodes && fallback(of: found) != .failsScreen
  }

  private func fallback(of found: Branch) -> Contract.Fallback {
    if !found.branch.names.isDisjoint(with: ["fatalError", "preconditionFailure"]) { return .crashes }
    let mayBeCaught = found.isInDecoding && decoding.mappingDoubt != nil
    if found.branch.names.contains("throw"), !mayBeCaught { return .failsScreen }
    let draws =
      found.branch.types.contains("Text")
      || declarations(found.branch.types, in: found.file).contains { finder.isView($0) || finder.isRenderer($0) }
    return draws ? .showsPlaceholder : .skips
  }

  private func branches(of site: Site) -> [Branch] {
    site.dispatch.branches.map { (site.file, $0, site.dispatch.typeBeingDecoded != nil) }
  }

  private func declarations(_ names: [String], in file: RepoPath) -> [TypeDirectory.Entry] {
    names.distinct(by: \.self).compactMap {
      file == envelope.owner ? types.type(named: $0, inside: envelope) : types.type(named: $0, from: file)
    }
    .filter { $0.row.name != envelope.row.name }
  }

  private func concernsEnvelope(_ site: Site) -> Bool {
    let labels = site.dispatch.labels
    if let cases = typeEnum?.model?.cases {
      return Set(labels).isSubset(of: cases.map { site.dispatch.isByLiteral ? $0.value : $0.name })
    }
    // Any string can be switched on, so the file must name the envelope, and the branches must decode or draw.
    let isNear = ([envelope] + holders).contains { index.sources[site.file]?.mayDeclare($0.row.name) == true }
    let busy = site.dispatch.branches.count { branch in
      declarations(branch.types, in: site.file).contains {
        finder.isView($0) || finder.isBuilder($0) || types.isDecodable($0)
      }
    }
    let decodesData = site.dispatch.branches.contains { !$0.decoded.isEmpty && dataKey(in: $0) != nil }
    return site.dispatch.isByLiteral && busy * 2 >= labels.count && (isNear || decodesData)
  }
}

extension DataShape {
  /// The type field's shape with any text in the place of its enum, since an unknown type has a rule of its own.
  fileprivate var withTextForCore: DataShape {
    switch self {
    case .nullable(let inner): .nullable(inner.withTextForCore)
    case .lossy(let inner, let skipped): .lossy(inner.withTextForCore, skippedAs: skipped)
    case .presumed(let inner, let reason): .presumed(inner.withTextForCore, reason)
    default: .text
    }
  }
}

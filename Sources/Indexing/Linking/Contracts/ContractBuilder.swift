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
  /// Code that branches on a type string, with its file.
  typealias DispatchSite = (file: RepoPath, dispatch: Dispatch)
  /// One branch of a site. `isInDecoding` tells whether it stands in an `init(from:)`.
  typealias Branch = (file: RepoPath, branch: Dispatch.Branch, isInDecoding: Bool)

  let finder: ContractFinder
  let envelope: TypeDirectory.Entry
  let decoding: Decoding
  let fields: [DataModel.Field]
  let typeField: DataModel.Field
  /// The decoding of the type field's enum, which is nil when the field is a plain string.
  let typeEnum: Decoding?
  /// The types that hold the envelopes of a whole screen.
  private var holders: [TypeDirectory.Entry] = []
  private(set) var sites: [DispatchSite] = []

  private var index: FactIndex { finder.index }
  var types: TypeDirectory { finder.types }
  var settings: ContractSettings { index.configuration.contracts }
  private var screenFinder: ScreenFinder { ScreenFinder(types: types, decoders: finder.decoders) }

  /// Fails when the type has no field for a type string, or when nothing branches on that.
  init?(_ envelope: TypeDirectory.Entry, finder: ContractFinder) {
    guard let decoding = finder.types.decoding(of: envelope), let fields = decoding.model?.fields else { return nil }
    let key = finder.index.configuration.contracts.typeKey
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
  private var dispatchSites: [DispatchSite] {
    let labels = (typeEnum?.model?.cases ?? []).map(\.name) + [nil]
    let files = labels.flatMap { finder.files(under: .dispatch($0), concerning: envelope) } + [envelope.owner]
    return files.distinct(by: \.self).sorted().flatMap { file -> [DispatchSite] in
      guard let facts = index.sources[file]?.contracts else { return [] }
      return facts.dispatches.filter { dispatch in
        dispatch.typeBeingDecoded.map { $0 == envelope.row.name || !facts.envelopes.contains($0) } ?? true
      }
      .map { (file, $0) }
    }
  }

  /// The contract is nil unless the envelope is surely one, since many decoded types have a `type` that some view
  /// switches on.
  var contract: Contract? {
    guard let declaration = finder.part(envelope) else { return nil }
    let drafts = drafts
    guard !drafts.isEmpty, settings.envelope != nil || isSurelyContract(drafts) else { return nil }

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

  private func isSurelyContract(_ drafts: [Draft]) -> Bool {
    let drawn = drafts.filter { !$0.entry.views.isEmpty || $0.entry.component != nil }
    let drawsHalf = drawn.count > 1 && drawn.count * 2 >= drafts.count
    guard drawsHalf else { return false }
    // Folders and comment threads are trees too, of a kind or two.
    let isTreeOfManyTypes = isRecursive && drawn.count > 2
    let decodesModels = drawn.count { $0.model != nil } > 1
    let makesComponents = drawn.contains { $0.entry.component != nil }
    return isTreeOfManyTypes || decodesModels || makesComponents || ContractFacts.namesComponent(envelope.row.name)
  }

  /// A clause on why the type string in a payload may not decide what the app decodes.
  var mappingDoubt: String? {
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
      let slug = entry.type.slug
      let isSlugFree = !slug.isEmpty && anchors.insert(slug).inserted
      entry.anchor = isSlugFree ? slug : "type-" + idSuffix(entry.type)
      if let model = entry.model, let written = draft.dataKey {
        // The setting may name the key as the server spells it.
        let key = strategy == .fromSnakeCase && written == settings.dataKey ? written.convertedFromSnakeCase : written
        entry.dataField = .init(name: key, key: key, type: model, shape: .model(model), isRequired: true, comment: nil)
        entry.dataField?.keys = strategy.spellings(of: key)
      }
      return entry
    }
  }

  /// Opens the envelope's type field and data field, since the entries say which types there are and what data each has.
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

  func branches(of site: DispatchSite) -> [Branch] {
    site.dispatch.branches.map { (site.file, $0, site.dispatch.typeBeingDecoded != nil) }
  }

  func declarations(_ names: [String], in file: RepoPath) -> [TypeDirectory.Entry] {
    names.distinct(by: \.self).compactMap {
      file == envelope.owner ? types.type(named: $0, inside: envelope) : types.type(named: $0, from: file)
    }
    .filter { $0.row.name != envelope.row.name }
  }

  private func concernsEnvelope(_ site: DispatchSite) -> Bool {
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

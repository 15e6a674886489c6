import Catalog
import Configuration
import Extraction
import JSON
import PlainText

/// Makes the contract of one envelope from the code that branches on its type.
struct ContractBuilder {
  private typealias Site = (file: RepoPath, dispatch: Dispatch)
  private typealias Branch = (file: RepoPath, branch: Dispatch.Branch)

  private let finder: ContractFinder
  private let envelope: FactIndex.TypeEntry
  private let fields: [DataModel.Field]
  private let typeField: DataModel.Field
  /// Nil when the type is a plain string.
  private let typeEnum: Decoding?
  private var screens: [FactIndex.TypeEntry] = []
  private var sites: [Site] = []

  private var index: FactIndex { finder.index }
  private var settings: ServerDrivenSettings { index.configuration.serverDriven }

  /// Nil when the type has no discriminator, or nothing branches on it.
  init?(_ envelope: FactIndex.TypeEntry, finder: ContractFinder) {
    let (index, key) = (finder.index, finder.index.configuration.serverDriven.typeKey)
    let fields = index.decoding(of: envelope)?.model?.fields ?? []
    let candidates = fields.filter { $0.key == key || key == nil && ServerDrivenFacts.isDiscriminator($0.key) }
    guard let field = candidates.preferring(\.isRequired).best(by: { -$0.key.count }).first else { return nil }
    let written = field.type.removingSuffix("?") ?? field.type
    typeEnum = written == "String" ? nil : index.type(named: written, inside: envelope).flatMap(index.decoding)
    guard written == "String" || typeEnum?.model?.cases.isEmpty == false else { return nil }
    (self.finder, self.envelope, self.fields, typeField) = (finder, envelope, fields, field)

    let cases = typeEnum?.model?.cases ?? []
    let files = (cases.map(\.name) + [nil]).flatMap { index.serverDriven[.dispatch($0)] }.map(\.owner).distinct(
      by: \.self
    ).sorted()
    guard !files.isEmpty || settings.envelope != nil else { return nil }
    screens = settings.screen.flatMap { index.type(named: $0, from: .root) }.map { [$0] } ?? outermostHolders
    sites = files.flatMap { file in (index.sources[file]?.serverDriven?.dispatches ?? []).map { (file, $0) } }.filter(
      concernsEnvelope)
    // Where some code decodes the types, a switch on other strings is about something else.
    let decoded = Set(sites.filter { $0.dispatch.branches.contains { !$0.decoded.isEmpty } }.flatMap(\.dispatch.labels))
    if typeEnum == nil, !decoded.isEmpty { sites.removeAll { decoded.isDisjoint(with: $0.dispatch.labels) } }
  }

  /// Nil unless the envelope is surely one: many decoded types have a `type` that some view switches on.
  var contract: Contract? {
    guard let declaration = finder.part(envelope) else { return nil }
    var resolver = ModelResolver(index: index, convertsFromSnakeCase: convertsFromSnakeCase)
    var contract = Contract(declaration: declaration)
    let cases =
      typeEnum?.model?.cases
      ?? sites.flatMap(\.dispatch.labels).distinct(by: \.self).map { .init(name: $0, value: $0, comment: nil) }
    let drafts = cases.map(draft)
    let drawn = drafts.filter { !$0.entry.views.isEmpty || $0.entry.component != nil }
    let isRecursive = fields.contains { $0.shape.modelName == envelope.row.name }
    // Folders and comment threads are trees too, of a kind or two.
    let isSure =
      isRecursive && drawn.count > 2 || ServerDrivenFacts.namesComponent(envelope.row.name)
      || drawn.count { $0.model != nil } > 1
      || drawn.contains { $0.entry.component != nil }
    guard !cases.isEmpty, settings.envelope != nil || isSure && drawn.count > 1 && drawn.count * 2 >= cases.count else {
      return nil
    }

    let name = resolver.add(envelope)
    contract.screens =
      screens.map { .model(resolver.add($0)) }.nonEmpty ?? (isRecursive ? [.model(name)] : []) + [.list(.model(name))]
    var anchors: Set<String> = []
    contract.entries = drafts.map { entry, model in
      var entry = entry
      entry.model = model.map { resolver.add($0) }
      entry.anchor =
        entry.type.slug.nonEmpty.flatMap { anchors.insert($0).inserted ? $0 : nil } ?? "type-" + idSuffix(entry.type)
      return entry
    }
    contract.models = resolver.models
    (contract.fallback, contract.fallbackPlace) = fallback
    contract.ignoresCase = sites.contains(where: \.dispatch.ignoresCase)
    settle(envelopeOf: &contract)
    return contract
  }

  /// The entries say which types there are, and what each one's data is.
  private func settle(envelopeOf contract: inout Contract) {
    guard let position = contract.models.firstIndex(where: { $0.name == contract.declaration.name }) else { return }
    let dataKeys = Set(contract.entries.compactMap(\.dataKey))
    var fields = contract.models[position].fields
    for place in fields.indices {
      if fields[place].name == typeField.name {
        contract.typeKey = fields[place].key
        if fields[place].shape != .anything {
          fields[place].shape = fields[place].shape.isNullable ? .nullable(.text) : .text
        }
      } else if dataKeys.contains(fields[place].key), contract.entries.allSatisfy({ $0.model != nil }) {
        fields[place].shape = .anything
      }
    }
    contract.models[position].form = .object(fields)
    if let loose = contract.entries.first(where: \.isUnchecked) {
      contract.models[position].doubt = "the data of \(loose.type.quoted) is decoded in a way that is not checked"
    } else if contract.ignoresCase {
      contract.models[position].doubt = "the app takes its type in any case, and a schema only in small letters"
    }
    contract.models = contract.models(reachedFrom: contract.screens + [.model(contract.declaration.name)])
  }

  private func draft(_ type: DataModel.Case) -> (entry: Contract.Entry, model: FactIndex.TypeEntry?) {
    var entry = Contract.Entry(type: type.value)
    entry.comment = type.comment
    let branches = branches { site, labels in labels.contains(site.dispatch.isByLiteral ? type.value : type.name) }
    let decoded = branches.lazy.compactMap { found in
      self.types(found.branch.decoded, in: found.file).first { index.isDecodable($0) && !isOpen($0) }.map {
        (model: $0, branch: found.branch)
      }
    }.first
    entry.dataKey = decoded.flatMap { dataKey(in: $0.branch) }
    entry.isUnchecked = branches.contains {
      $0.branch.isIntricate || decoded == nil && $0.branch.names.contains("forKey")
    }
    if decoded != nil, index.decoding(of: envelope)?.catches == true { entry.isUnchecked = true }
    let named = branches.flatMap { types($0.branch.types, in: $0.file) }
    // Where the branch only decodes, or calls a helper, whatever takes the model draws it.
    for makers in [named, decoded.map { finder.users(of: $0.model).filter(isDrawer) } ?? []]
    where entry.component == nil && entry.views.isEmpty {
      let builders = makers.filter { isBuilder($0) && !finder.isView($0) }.compactMap(finder.part)
      entry.component = builders.first
      entry.views =
        (builders.prefix(1).flatMap(finder.views(usedBy:)) + makers.filter(finder.isView).compactMap(finder.part))
        .distinct(by: \.self)
    }
    return (entry, decoded?.model)
  }

  /// A view that takes the model, and is not the one that switches on every type.
  private func isDrawer(_ type: FactIndex.TypeEntry) -> Bool {
    !sites.contains { $0.file == type.owner } || sites.count == 1 && type.row.name != envelope.row.name
  }

  private func isBuilder(_ type: FactIndex.TypeEntry) -> Bool {
    finder.isRenderer(type)
      || type.row.form != .protocol && index.allSupertypes(of: type).contains(where: ServerDrivenFacts.namesComponent)
        && !index.isDecodable(type)
  }

  /// Such as `AnyDecodable`, which takes any JSON.
  private func isOpen(_ type: FactIndex.TypeEntry) -> Bool {
    if case .alias(.unread) = index.decoding(of: type)?.model?.form {
      type.row.name.contains(text: "Any") || type.row.name.contains(text: "JSON")
    } else {
      false
    }
  }

  /// A branch's `forKey: .data`, or its `envelope.data`. Nil when it decodes from the envelope's own object.
  private func dataKey(in branch: Dispatch.Branch) -> String? {
    guard settings.dataKey == nil, !branch.names.contains("decoder") else { return settings.dataKey }
    let keys = index.decoding(of: envelope)?.keys ?? []
    let named = fields.map { ($0.name, $0.key) } + keys.map { ($0.name, $0.value) }
    let open = fields.first {
      $0.shape.modelName.flatMap { index.type(named: $0, inside: envelope) }.map(isOpen) == true
    }
    if let open, !branch.names.contains("forKey") { return open.key }
    return named.first { $0.0 != typeField.name && branch.names.contains($0.0) }?.1
      ?? index.type(named: envelope.row.name + ".CodingKeys", from: envelope.owner)?.row.cases.first {
        $0 != typeField.name && branch.names.contains($0)
      }
  }

  private var fallback: (Contract.Fallback, Contract.Part?) {
    if let model = typeEnum?.model, typeEnum?.isLenient == false, typeField.shape != .anything {
      return (.failsScreen, Contract.Part(name: model.name, file: model.file, line: model.line))
    }
    let rest = branches { _, labels in
      labels.isEmpty || typeEnum != nil && labels.contains { ["unknown", "unsupported", "none"].contains($0) }
    }
    let outcomes = rest.map { file, branch -> (Contract.Fallback, Contract.Part?) in
      let place = Contract.Part(name: file.name, file: file, line: branch.line)
      if !branch.names.isDisjoint(with: ["fatalError", "preconditionFailure"]) { return (.crashes, place) }
      if branch.names.contains("throw") { return (.failsScreen, place) }
      let draws =
        branch.types.contains("Text")
        || types(branch.types, in: file).contains { finder.isView($0) || finder.isRenderer($0) }
      return (draws ? .showsPlaceholder : .skips, place)
    }
    return outcomes.best { Contract.Fallback.allCases.firstIndex(of: $0.0) ?? 0 }.first ?? (.skips, nil)
  }

  private func branches(where isWanted: (Site, [String]) -> Bool) -> [Branch] {
    sites.flatMap { site in site.dispatch.branches.filter { isWanted(site, $0.labels) }.map { (site.file, $0) } }
  }

  private func types(_ names: [String], in file: RepoPath) -> [FactIndex.TypeEntry] {
    names.distinct(by: \.self).compactMap {
      file == envelope.owner ? index.type(named: $0, inside: envelope) : index.type(named: $0, from: file)
    }
    .filter { $0.row.name != envelope.row.name }
  }

  private func concernsEnvelope(_ site: Site) -> Bool {
    let labels = site.dispatch.labels
    if let cases = typeEnum?.model?.cases {
      return labels.allSatisfy(cases.map { site.dispatch.isByLiteral ? $0.value : $0.name }.contains)
    }
    // Any string can be switched on, so the file must name the envelope, and the branches must decode or draw.
    let isNear = ([envelope] + screens).contains { index.sources[site.file]?.mayDeclare($0.row.name) == true }
    let busy = site.dispatch.branches.count { branch in
      types(branch.types, in: site.file).contains { finder.isView($0) || isBuilder($0) || index.isDecodable($0) }
    }
    let decodesData = site.dispatch.branches.contains { !$0.decoded.isEmpty && dataKey(in: $0) != nil }
    return site.dispatch.isByLiteral && busy * 2 >= labels.count && (isNear || decodesData)
  }

  /// The decodable types that hold envelopes, and that no other holds. A component's own model is none of them.
  private var outermostHolders: [FactIndex.TypeEntry] {
    var (roots, pending, seen) = ([FactIndex.TypeEntry](), [envelope], Set([envelope.row.name]))
    while let next = pending.popLast() {
      let users = finder.users(of: next)
      let holders = users.filter { $0.row.name != next.row.name && index.isDecodable($0) }
      let isDecodedByBranch = users.contains { user in
        index.sources[user.owner]?.serverDriven?.dispatches.flatMap(\.branches).contains {
          $0.decoded.contains(next.row.name)
        } == true
      }
      if holders.isEmpty, !isDecodedByBranch, next.row.name != envelope.row.name { roots.append(next) }
      pending += holders.filter { seen.insert($0.row.name).inserted }
    }
    return roots.sorted { $0.row.name < $1.row.name }
  }

  /// The decoder is mostly made in a generic client, so any in the envelope's module counts.
  private var convertsFromSnakeCase: Bool {
    settings.convertsFromSnakeCase
      ?? index.serverDriven[.snakeCase].contains {
        index.module(of: $0.owner)?.name == index.module(of: envelope.owner)?.name
      }
  }
}

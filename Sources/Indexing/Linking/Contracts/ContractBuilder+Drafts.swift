import Catalog
import Configuration
import Containers
import Extraction
import Paths
import PlainText

extension ContractBuilder {
  /// An entry before its model has a name in the contract.
  struct Draft {
    var entry: Contract.Entry
    var model: TypeDirectory.Entry?
    var dataKey: String?
    /// Whether its data is kept as it came, and decoded later with a decoder of its own.
    var isDecodedAgain = false
  }

  /// One draft for each type string, from all the branches that take it.
  var drafts: [Draft] {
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
    let decoded = branches.lazy.compactMap { found in self.model(decodedIn: found).map { (model: $0, source: found) } }
      .first
    entry.isUnchecked = branches.contains { found in
      found.branch.isIntricate || hasOwnChecks(found) || decoded == nil && found.branch.decodes
    }
    if decoded != nil, mappingDoubt != nil { entry.isUnchecked = true }
    setDrawers(of: &entry, among: branches.flatMap { declarations($0.branch.types, in: $0.file) })
    guard let (model, source) = decoded else { return Draft(entry: entry) }
    // Where the branch only decodes, or calls a helper, whatever takes the model draws it.
    let takers = finder.drawers(taking: model).filter(isDrawer)
    if entry.component == nil, entry.views.isEmpty { setDrawers(of: &entry, among: takers) }
    let readsContainer = source.isInDecoding || source.branch.names.contains("forKey")
    return Draft(entry: entry, model: model, dataKey: dataKey(in: source.branch), isDecodedAgain: !readsContainer)
  }

  private func model(decodedIn found: Branch) -> TypeDirectory.Entry? {
    declarations(found.branch.decoded, in: found.file).first { types.isDecodable($0) && !isOpen($0) }
  }

  /// Whether a branch of `init(from:)` may refuse data that its model accepts.
  private func hasOwnChecks(_ found: Branch) -> Bool {
    guard found.isInDecoding else { return false }
    return !decoding.follows(found.branch) || found.branch.names.contains("throw") || found.branch.callCount > 1
  }

  private func setDrawers(of entry: inout Contract.Entry, among candidates: [TypeDirectory.Entry]) {
    entry.component = candidates.filter { finder.isBuilder($0) && !finder.isView($0) }.compactMap(finder.part).first
    let componentViews = entry.component.map(finder.views(usedBy:)) ?? []
    entry.views = (componentViews + candidates.filter(finder.isView).compactMap(finder.part)).distinct(by: \.self)
  }

  /// Whether a view that takes a model draws it. The view that switches on every type does not.
  private func isDrawer(_ type: TypeDirectory.Entry) -> Bool {
    !sites.contains { $0.file == type.owner } || sites.count == 1 && type.row.name != envelope.row.name
  }

  /// Whether a type takes any JSON, as `AnyDecodable` does.
  private func isOpen(_ type: TypeDirectory.Entry) -> Bool {
    if case .alias(.unread) = types.decoding(of: type)?.model?.form {
      type.row.name.contains(text: "Any") || type.row.name.contains(text: "JSON")
    } else {
      false
    }
  }

  /// Finds the key in a branch's `forKey: .data` or `envelope.data`. Gives nil when the branch decodes from the
  /// envelope's own object.
  func dataKey(in branch: Dispatch.Branch) -> String? {
    guard settings.dataKey == nil, !branch.names.contains("decoder") else { return settings.dataKey }
    let named = fields.map { (name: $0.name, key: $0.key) } + decoding.keys.map { (name: $0.name, key: $0.value) }
    let open = fields.first {
      $0.shape.modelName.flatMap { types.type(named: $0, inside: envelope) }.map(isOpen) == true
    }
    if let open, !branch.names.contains("forKey") { return open.key }
    return named.first { $0.name != typeField.name && branch.names.contains($0.name) }?.key
      ?? types.type(named: envelope.row.name + ".CodingKeys", from: envelope.owner)?.row.cases.first {
        $0 != typeField.name && branch.names.contains($0)
      }
  }
}

import Catalog
import Configuration
import Extraction
import PlainText

/// Finds the repository's server-driven contracts: each envelope that code maps to views, and each protocol of
/// self-drawing components that no envelope leads to.
struct ContractFinder {
  let index: FactIndex
  let shelves: Shelves

  private var settings: ServerDrivenSettings { index.configuration.serverDriven }

  var contracts: [Contract] {
    guard settings.isEnabled else { return [] }
    let envelopes =
      settings.envelope.map { name in index.type(named: name, from: .root).map { [$0] } ?? [] }
      ?? index.serverDriven[.envelope].compactMap { index.type(named: $0.row, from: $0.owner) }
    var found = envelopes.compactMap { ContractBuilder($0, finder: self)?.contract }
    for renderer in index.serverDriven[.renderer].compactMap({ index.type(named: $0.row, from: $0.owner) }) {
      let all = users(of: renderer).filter {
        $0.row.form != .protocol && index.allSupertypes(of: $0).contains(renderer.row.name)
      }
      .compactMap(part)
      let mapped = Set(found.flatMap(\.entries).compactMap(\.component))
      let rest = all.filter { !mapped.contains($0) }.map { component in
        var entry = Contract.Entry(type: component.name)
        (entry.component, entry.views) = (component, views(usedBy: component))
        return entry
      }
      if let owner = found.firstIndex(where: { $0.entries.contains { $0.component.map(all.contains) == true } }) {
        found[owner].unmapped += rest
      } else if rest.count > 1, let declaration = part(renderer) {
        found.append(Contract(declaration: declaration))
        found[found.count - 1].unmapped = rest
      }
    }
    let slugs = found.map(\.declaration.name.slug)
    for position in found.indices {
      let isUnique = !slugs[position].isEmpty && slugs.count { $0 == slugs[position] } == 1
      let declaration = found[position].declaration
      found[position].id =
        isUnique ? slugs[position] : "\(slugs[position])-\(idSuffix(declaration.file.string, declaration.name))"
    }
    return found.sorted { $0.id < $1.id }
  }

  /// What is wrong with the configuration's names, given what was found.
  func problems(with contracts: [Contract]) -> [Diagnostic] {
    guard let file = index.configuration.file else { return [] }
    let missing = [settings.envelope, settings.screen].compactMap(\.self).first {
      index.type(named: $0, from: .root) == nil
    }
    let message =
      missing.map { "no type is called \($0); correct \"serverDriven\"" }
      ?? (settings.envelope ?? settings.typeKey).flatMap { name in
        contracts.contains { $0.typeKey != nil }
          ? nil
          : "no mapping of type strings was found for \(name); check \"envelope\" and \"typeKey\" under \"serverDriven\""
      }
    return message.map { [Diagnostic(.unusedConfiguration, file: file, line: settings.line, message: $0)] } ?? []
  }

  func part(_ type: FactIndex.TypeEntry) -> Contract.Part? {
    index.sources[type.owner]?.type(named: type.row.name).map {
      Contract.Part(
        name: $0.name, file: type.owner, line: $0.line,
        page: index.subject(type).flatMap { shelves.link(to: $0.key)?.id })
    }
  }

  /// The outermost types whose code names this one, by file.
  func users(of type: FactIndex.TypeEntry) -> [FactIndex.TypeEntry] {
    FactIndex.spellings(ofType: type.row.name).flatMap { index.uses[.type($0)] }.filter {
      index.isSame(type, asNamedIn: $0.owner)
    }
    .flatMap { use in
      use.row.counts.compactMap { $0.owner?.typeName.flatMap { index.type(named: $0, from: use.owner) } }
    }
    .distinct { [$0.owner.string, $0.row.name] }
  }

  /// Whether a type is a view itself, and not a component that makes one.
  func isView(_ type: FactIndex.TypeEntry) -> Bool {
    index.nature(of: type).map { $0.role == .view || $0.role == .viewController } == true && !isRenderer(type)
  }

  func isRenderer(_ type: FactIndex.TypeEntry) -> Bool {
    type.row.form != .protocol && index.allSupertypes(of: type).contains(ServerDrivenFacts.renderer)
  }

  func views(usedBy component: Contract.Part) -> [Contract.Part] {
    let owner = Symbol.type(component.name)
    return (index.sources[component.file]?.uses ?? []).filter {
      $0.isCalled && $0.counts.contains { $0.owner == owner }
    }
    .compactMap { $0.symbol.typeName.flatMap { index.type(named: $0, from: component.file) } }.filter(isView)
    .compactMap(part)
  }
}

/// What files are filed under, for the contract's job to find them.
enum ServerDrivenKey: TableKey {
  case envelope, renderer, snakeCase
  /// A dispatch with this enum case, or with nil one by strings.
  case dispatch(String?)

  func add(to hash: inout StableHash) {
    switch self {
    case .envelope: hash.add(0 as UInt64)
    case .renderer: hash.add(1 as UInt64)
    case .snakeCase: hash.add(2 as UInt64)
    case .dispatch(let label): [".", label].add(to: &hash)
    }
  }

  /// Each row is a type's name, or empty.
  static func rows(of source: SourceFacts) -> [(ServerDrivenKey, String)] {
    let renderers =
      source.isTest
      ? [] : source.types.filter { $0.form == .protocol && $0.supertypes.last == ServerDrivenFacts.renderer }
    let own = renderers.map { (ServerDrivenKey.renderer, $0.name) }
    guard let facts = source.serverDriven else { return own }
    let labels = facts.dispatches.map { $0.isByLiteral ? nil : $0.labels.first }.distinct(by: \.self)
    return own + facts.envelopes.map { (.envelope, $0) } + labels.map { (.dispatch($0), "") }
      + (facts.convertsFromSnakeCase ? [(.snakeCase, "")] : [])
  }
}

import Catalog
import Containers
import Extraction
import Paths
import PlainText

/// Finds what a component uses, and what uses it.
struct Relations {
  let index: FactIndex
  let stageOutputs: StageOutputs
  let key: ComponentKey
  /// The ways in which code refers to the component.
  let symbols: [Symbol]

  /// This many call sites are enough to see the usual ways of calling a component.
  private static let callSiteCount = 3

  /// Returns the components that this one's code uses.
  ///
  /// - Parameter file: Where its code is, which for Objective-C++ is not where it is declared.
  func uses(in file: RepoPath) -> [ComponentLink] {
    guard let source = index.sources[file] else { return [] }
    // Only the file's namesake, or a function, can own the code of private helpers.
    let hasHelpers = key.name == key.file.stem.composed
    let helpers = hasHelpers ? source.types.map(\.name) : source.accessors(named: key.name).flatMap(\.makes)
    let owners = Set(symbols + helpers.map(Symbol.type)).filter { component(owning: $0, in: file) == key }
    return links(to: source.manners(usedBy: owners).compactMap { index.component(usedIn: $0, by: file) })
  }

  /// How often other code uses the component, which components do, and a few of the calls.
  var usage: Usage {
    var usage = Usage()
    var users: [ComponentKey] = []
    var sites: [(file: RepoPath, manner: SymbolUse.Manner, isCalled: Bool)] = []
    for symbol in symbols {
      for entry in ownUses(of: symbol) {
        let outside = entry.row.counts
          .map { (user: component(owning: $0.owner, in: entry.file), count: $0.count) }
          .filter { $0.user != key }
        usage.count += outside.reduce(0) { $0 + $1.count }
        users += outside.compactMap(\.user)
        // A file keeps one site for each manner. If the component uses itself there, that site may be its own.
        if outside.count == entry.row.counts.count {
          sites.append((entry.file, SymbolUse.Manner(symbol: symbol, call: entry.row.call), entry.row.isCalled))
        }
      }
    }
    usage.users = links(to: users)
    let shown = sites.preferring(\.isCalled).distinct(by: \.file).prefix(Self.callSiteCount)
    usage.callSites = shown.compactMap { site in
      index.sources[site.file].flatMap { source in source.use(in: site.manner).map(source.callSite) }
    }
    return usage
  }

  /// The uses of a symbol that mean this component, and not one of its namesakes.
  private func ownUses(of symbol: Symbol) -> [GroupUsesJob.FileUse] {
    if case .type(let name) = symbol, stageOutputs.groupedTypeNames.contains(name) {
      return stageOutputs.groupedUses[key].filter { $0.owner == name }.map(\.row)
    }
    return index.uses[symbol].compactMap { entry in
      let isOwn =
        index.component(usedIn: SymbolUse.Manner(symbol: symbol, call: entry.row.call), by: entry.owner) == key
      return isOwn ? GroupUsesJob.FileUse(file: entry.owner, row: entry.row) : nil
    }
  }

  /// A private helper's uses count as those of the component that its file is named for.
  private func component(owning owner: Symbol?, in file: RepoPath) -> ComponentKey? {
    guard let subject = owner.flatMap({ index.subject(of: $0, from: file) }) else { return nil }
    guard subject.isPrivate else { return subject.key }
    return index.subject(of: .type(file.stem.composed), from: file).flatMap { $0.key.file == file ? $0.key : nil }
  }

  private func links(to keys: [ComponentKey]) -> [ComponentLink] {
    Set(keys).subtracting([key]).compactMap(stageOutputs.link).sorted {
      $0.name == $1.name ? $0.id < $1.id : $0.name.naturallyPrecedes($1.name)
    }
  }
}

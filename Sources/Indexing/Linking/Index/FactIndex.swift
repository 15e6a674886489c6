import Catalog
import Configuration
import Containers
import Extraction
import Hashing
import Machine
import Paths
import PlainText
import SwiftProgram

/// The facts of all files, arranged for look-up.
///
/// A row is what one file contributes under one key. Rows hold no code, and hardly any line numbers, so an edit inside
/// a view's body changes no row and reruns few jobs.
final class FactIndex: ProgramFacts {
  private typealias SourceChange = (path: RepoPath, facts: SourceFacts?)

  /// Below this many files, waking another thread costs more than it saves.
  private static let fewestParallelFiles = 64

  let configuration: Configuration
  /// The ledger does not hear of look-ups here, so a job may look here only for its own file.
  private(set) var facts: [RepoPath: FileFacts] = [:]
  let sources: Register<RepoPath, SourceFacts>
  let documents: Register<RepoPath, Document>
  /// The types that other files can name. A nested one goes by `Outer.Inner`.
  let types: FileTable<String, TypeRow>
  /// Each file's own types, by every spelling. Thousands of files may each have a private or nested `Constants`.
  let localTypes: Register<RepoPath, [StableHash: TypeRow]>
  let extensions: FileTable<String, ExtensionFacts>
  /// The extensions whose type is not one plain name, by its last name: `SwiftUI.Color` by `Color`.
  let qualifiedExtensions: FileTable<String, ExtensionFacts>
  /// The files that declare a global variable, function, operator or type alias, by its name.
  let globals: FileSetTable<String>
  /// The names of the top-level type aliases, by the last name of the type that each is written to stand for.
  let aliases: FileTable<String, String>
  let accessors: FileTable<Symbol, AccessorRow>
  /// The accessors that make a type, by the type's name.
  let makers: FileTable<String, AccessorRow>
  /// Each source file's imports, by its path in composed Unicode.
  let imports: Register<RepoPath, [String]>
  /// The files that have an `@_exported import` of a module, by the module's name.
  let reexports: FileSetTable<String>
  /// The uses of every type, and of the modifiers and styles in `ownSymbols`.
  let uses: FileTable<Symbol, UseRow>
  let suites: FileTable<String, Suite>
  /// The indices of a provider's stories, by its type's name.
  let providers: FileTable<String, Int>
  /// The files that hold previews, by their stem and by their part in generated tests' names.
  let previewFiles: FileSetTable<String>
  /// The guides' files, by their place in the configuration.
  let guides: FileSetTable<Int>
  let filesInScope: Register<Scope, Int>
  let storyNames: FileTable<StoryName.Key, StoryName>
  let testFunctions: Register<RepoPath, TestFunctionList>

  let interfaceBuilder: InterfaceBuilderIndex
  let manifests: ManifestIndex
  let resources: ResourceIndex
  let tests: TestIndex
  let contracts: FileTable<ContractKey, String>

  /// The modifiers and styles that some file declares, or once did. Most that are called are SwiftUI's own.
  private var ownSymbols: Set<Symbol> = []
  private let ledger: Ledger
  private let mappings: [RepoPath: Configuration.Mapping]

  init(configuration: Configuration, ledger: Ledger) {
    self.configuration = configuration
    self.ledger = ledger
    mappings = Dictionary(configuration.components.map { ($0.storiesFile, $0) }) { first, _ in first }
    sources = Register(ledger)
    documents = Register(ledger)
    types = Table(ledger)
    localTypes = Register(ledger)
    extensions = Table(ledger)
    qualifiedExtensions = Table(ledger)
    globals = SetTable(ledger)
    aliases = Table(ledger)
    accessors = Table(ledger)
    makers = Table(ledger)
    imports = Register(ledger)
    reexports = SetTable(ledger)
    uses = Table(ledger)
    suites = Table(ledger)
    providers = Table(ledger)
    previewFiles = SetTable(ledger)
    guides = SetTable(ledger)
    filesInScope = Register(ledger)
    storyNames = Table(ledger)
    testFunctions = Register(ledger)
    interfaceBuilder = InterfaceBuilderIndex(ledger)
    manifests = ManifestIndex(ledger)
    resources = ResourceIndex(ledger)
    tests = TestIndex(ledger)
    contracts = Table(ledger)
  }

  func mapping(for file: RepoPath) -> Configuration.Mapping? { mappings.isEmpty ? nil : mappings[file.composed] }

  func hasImage(at path: RepoPath) -> Bool {
    Ledger.read(path.digest, in: ObjectIdentifier(self))
    return facts[path]?.image != nil
  }

  /// How code can name a type, most qualified first: `A.B.C` gives `B.C` and `C`.
  static func spellings(ofType name: String) -> [String] {
    guard name.contains(text: ".") else { return [name] }
    let parts = name.pieces(separatedBy: ".")
    return parts.count > 1 ? [parts.suffix(2).joined(separator: ".")] + parts.suffix(1) : [name]
  }

  /// The key that `types` has a type under.
  static func key(ofType name: String) -> String { spellings(ofType: name).first ?? name }

  /// Replaces the facts of these files, in the order of their paths, and tells `didChange` of each.
  ///
  /// - Parameter didChange: It may run on another thread while tables are filled, and so must look nothing up.
  func apply(_ changes: [RepoPath: FileFacts?], didChange: @escaping (FileChange) -> Void) {
    facts.reserveCapacity(changes.count)
    var sources: [SourceChange] = []
    let all = changes.keys.sortedInParallel().map { replaceFacts(at: $0, with: changes[$0, default: nil]) }
    for change in all {
      switch (change.old, change.new) {
      case (_, .source(let source)): sources.append((change.path, source))
      case (.source, _): sources.append((change.path, nil))
      case (_, .markdown(let document)): set(document: document, at: change.path)
      case (.markdown, _): set(document: nil, at: change.path)
      default: break
      }
      manifests.update(for: change)
    }
    manifests.finishUpdates()
    addOwnSymbols(of: sources)
    // Each task fills tables of its own. The longest come first, so that the cores finish together.
    let tasks: [() -> Void] = [
      { for (path, source) in sources { self.setUses(of: source, at: path) } },
      { for (path, source) in sources { self.setDeclarations(of: source, at: path) } },
      { for change in all { self.updateFeatures(for: change) } },
      { for (path, source) in sources { self.setNames(of: source, at: path) } },
      { for (path, source) in sources { self.setStories(of: source, at: path) } },
      { all.forEach(didChange) },
    ]
    nonisolated(unsafe) let shared = tasks
    _ = Array(tasks.indices).mapInParallel(smallestBatch: all.count < Self.fewestParallelFiles ? .max : 0) {
      shared[$0]()
    }
  }

  private func updateFeatures(for change: FileChange) {
    interfaceBuilder.update(for: change)
    resources.update(for: change)
  }

  private func replaceFacts(at path: RepoPath, with new: FileFacts?) -> FileChange {
    let old = if let new { facts.updateValue(new, forKey: path) } else { facts.removeValue(forKey: path) }
    if (old == nil) != (new == nil) { count(new == nil ? -1 : 1, fileAt: path) }
    if (old?.image == nil) != (new?.image == nil) { ledger.changed(path.digest, in: ObjectIdentifier(self)) }
    return FileChange(path: path, old: old, new: new)
  }

  private func set(document: Document?, at path: RepoPath) {
    documents.set(document, for: path)
    let places = configuration.guides.indices.filter { document != nil && configuration.guides[$0].glob.matches(path) }
    guides.replaceKeys(of: path, with: places)
  }

  /// A symbol that is declared for the first time may have uses in files that have not changed.
  private func addOwnSymbols(of changes: [SourceChange]) {
    let added = Set(changes.lazy.flatMap { $0.facts?.accessors ?? [] }.flatMap(\.symbols)).subtracting(ownSymbols)
    guard !added.isEmpty else { return }
    ownSymbols.formUnion(added)
    let changed = Set(changes.map(\.path))
    for case (let path, .source(let source)) in facts where !changed.contains(path) {
      if source.uses.contains(where: { added.contains($0.symbol) }) { setUses(of: source, at: path) }
    }
  }

  private func setUses(of source: SourceFacts?, at path: RepoPath) {
    let useRows = source?.uses.compactMap { use -> (Symbol, UseRow)? in
      guard use.symbol.typeName != nil || ownSymbols.contains(use.symbol) else { return nil }
      return (use.symbol, UseRow(call: use.manner.call, counts: use.counts, isCalled: use.isCalled))
    }
    uses.replaceRows(of: path, with: useRows ?? [])
  }

  private func setNames(of source: SourceFacts?, at path: RepoPath) {
    tests.set(source, at: path)
    globals.replaceKeys(of: path, with: source?.globals ?? [])
    aliases.replaceRows(of: path, with: source?.aliases.map { ($0.target, $0.name) } ?? [])
    contracts.replaceRows(of: path, with: source.map(ContractKey.rows) ?? [])
    suites.replaceRows(of: path, with: source.map(Suite.rows) ?? [])
  }

  private func setDeclarations(of source: SourceFacts?, at path: RepoPath) {
    sources.set(source, for: path)
    imports.set(source?.imports, for: path.composed)
    reexports.replaceKeys(of: path, with: source?.reexports.distinct(by: \.self) ?? [])
    setTypes(source?.types ?? [], at: path, isTest: source?.isTest == true)
    extensions.replaceRows(of: path, with: source?.extensions.map { ($0.type, $0) } ?? [])
    let byLastName = (source?.extensions ?? []).map { (SourceFile.lastName(ofExtended: $0.type), $0) }
    qualifiedExtensions.replaceRows(of: path, with: byLastName.filter { $0 != $1.type })
    let accessorRows = (source?.accessors ?? []).map { (symbols: Set($0.symbols), row: AccessorRow($0)) }
    accessors.replaceRows(of: path, with: accessorRows.flatMap { symbols, row in symbols.map { ($0, row) } })
    makers.replaceRows(of: path, with: accessorRows.flatMap { _, row in Set(row.makes).map { ($0, row) } })
  }

  private func setTypes(_ declared: [TypeFacts], at path: RepoPath, isTest: Bool) {
    let rows = declared.map { TypeRow($0, isTest: isTest) }
    let visible = rows.filter { !$0.isPrivate }.map { (Self.key(ofType: $0.name), $0) }
    let renamedForSwift = zip(declared, rows).compactMap { type, row in type.swiftName.map { ($0, row) } }
    types.replaceRows(of: path, with: visible + renamedForSwift)

    // Where two types of a file share a spelling, it means the less deeply nested one.
    let spelled = rows.flatMap { row in Self.spellings(ofType: row.name).map { ($0.digest, row) } }
    let outermost = Dictionary(spelled) { $1.name.utf8.count < $0.name.utf8.count ? $1 : $0 }
    localTypes.set(outermost.isEmpty ? nil : outermost, for: path)
  }

  private func setStories(of source: SourceFacts?, at path: RepoPath) {
    let stories = source?.stories ?? []
    let provided = stories.indices.filter { stories[$0].kind == .provider }
    providers.replaceRows(of: path, with: provided.map { (stories[$0].declaration, $0) })
    let hasPreviews = stories.contains { $0.kind != .test }
    let stems = hasPreviews ? [path.stem.composed, TestNames.word(forFile: path)] : []
    previewFiles.replaceKeys(of: path, with: stems.distinct(by: \.self))
    storyNames.replaceRows(of: path, with: source.map { StoryName.rows(for: $0, in: self) } ?? [])
    testFunctions.set(TestFunctionList(stories), for: path)
  }
}

/// Facts are immutable, and a file that is read again gets new ones.
extension SourceFacts: Equatable {
  package static func == (left: SourceFacts, right: SourceFacts) -> Bool { left === right }
}

import Catalog
import Configuration
import Containers
import Extraction
import Hashing
import Machine
import Paths
import PlainText

/// The facts of all files, arranged for look-up.
///
/// Its rows hold no line numbers and no code, so that most saves change no row and rerun little.
final class FactIndex {
  /// A class, because every look-up of a type copies one.
  final class TypeRow: Equatable {
    let name: String
    let form: TypeFacts.Form
    let supertypes: [String]
    let isPrivate: Bool
    let isPublic: Bool
    let isTest: Bool
    let title: String?
    let cases: [String]

    init(_ type: TypeFacts, isTest: Bool) {
      name = type.name
      form = type.form
      supertypes = type.supertypes
      title = type.doc.title
      cases = type.cases
      isPrivate = type.isPrivate
      isPublic = type.isPublic
      self.isTest = isTest
    }

    static func == (left: TypeRow, right: TypeRow) -> Bool {
      (left.name, left.form, left.supertypes, left.title, left.cases) == (
        right.name, right.form, right.supertypes, right.title, right.cases
      )
        && (left.isPrivate, left.isPublic, left.isTest) == (right.isPrivate, right.isPublic, right.isTest)
    }
  }

  struct AccessorRow: Equatable {
    let name: String
    let makes: [String]
    let isPublic: Bool
    let title: String?
  }

  struct UseRow: Equatable {
    let counts: [SymbolUse.Count]
    let isCalled: Bool
  }

  let configuration: Configuration
  /// Looking here records nothing.
  private(set) var facts: [RepoPath: FileFacts] = [:]
  private let ledger: Ledger
  private let mappings: [RepoPath: Configuration.Mapping]
  let sources: Register<RepoPath, SourceFacts>
  let documents: Register<RepoPath, Document>
  /// The types that other files can name. A nested one goes by `Outer.Inner`.
  let types: FileTable<String, TypeRow>
  /// Each file's own types, by every spelling. Thousands of files may each have a private or nested `Constants`.
  let localTypes: Register<RepoPath, [StableHash: TypeRow]>
  let extensions: FileTable<String, ExtensionFacts>
  let globals: FileTable<String, Bool>
  let accessors: FileTable<Symbol, AccessorRow>
  /// The accessors that make a type, by the type's name.
  let makers: FileTable<String, AccessorRow>
  /// By composed path.
  let imports: Register<RepoPath, [String]>
  let uses: FileTable<Symbol, UseRow>
  let modules: FileTable<RepoPath, ModuleClaim>
  /// By the folder that holds a package manifest or an Xcode project.
  let developmentLanguages: FileTable<RepoPath, String>
  let suites: FileTable<String, Suite>
  /// The test files that pass a string to a function, by the function's name.
  let namingCalls: FileTable<String, Bool>
  /// The indices of a provider's stories, by its type's name.
  let providers: FileTable<String, Int>
  /// The files that hold previews, by their stem and by their part in generated tests' names.
  let previewFiles: FileTable<String, Bool>
  /// The guides' files, by their place in the configuration.
  let guides: FileTable<Int, Bool>
  let filesInScope: Register<Scope, Int>
  let storyNames: FileTable<StoryName.Key, StoryName>
  let interfaces: InterfaceBuilderIndex
  let serverDriven: FileTable<ContractKey, String>

  init(configuration: Configuration, ledger: Ledger) {
    self.configuration = configuration
    self.ledger = ledger
    mappings = Dictionary(configuration.components.map { ($0.storiesFile, $0) }) { first, _ in first }
    sources = Register(ledger)
    documents = Register(ledger)
    imports = Register(ledger)
    localTypes = Register(ledger)
    filesInScope = Register(ledger)
    interfaces = InterfaceBuilderIndex(ledger)
    types = Table(ledger)
    extensions = Table(ledger)
    accessors = Table(ledger)
    makers = Table(ledger)
    developmentLanguages = Table(ledger)
    globals = Table(ledger)
    serverDriven = Table(ledger)
    uses = Table(ledger)
    modules = Table(ledger)
    suites = Table(ledger)
    namingCalls = Table(ledger)
    providers = Table(ledger)
    previewFiles = Table(ledger)
    guides = Table(ledger)
    storyNames = Table(ledger)
  }

  func mapping(for file: RepoPath) -> Configuration.Mapping? { mappings.isEmpty ? nil : mappings[file.composed] }

  func set(document: Document?, at path: RepoPath) {
    documents.set(document, for: path)
    let places = configuration.guides.indices.filter { document != nil && configuration.guides[$0].glob.matches(path) }
    guides.replaceRows(of: path, with: places.map { ($0, true) })
  }

  func hasImage(at path: RepoPath) -> Bool {
    Ledger.read(path.digest, in: self)
    return facts[path]?.image != nil
  }

  func makeRoom(forFiles count: Int) { facts.reserveCapacity(count) }

  /// Gives the old facts.
  func replaceFacts(at path: RepoPath, with new: FileFacts?) -> FileFacts? {
    let old = if let new { facts.updateValue(new, forKey: path) } else { facts.removeValue(forKey: path) }
    if (old == nil) != (new == nil) { count(new == nil ? -1 : 1, fileAt: path) }
    if (old?.image == nil) != (new?.image == nil) { ledger.changed(path.digest, in: self) }
    interfaces.replace(old, with: new, at: path)
    return old
  }

  func set(claims: [ModuleClaim], at path: RepoPath) {
    modules.replaceRows(of: path, with: claims.map { ($0.path, $0) })
    let folder = path.fileExtension == "pbxproj" ? path.parent.parent : path.parent
    developmentLanguages.replaceRows(of: path, with: claims.first?.developmentLanguage.map { [(folder, $0)] } ?? [])
  }

  /// Nil is a source that is gone. The halves fill different tables, so for many sources they run side by side.
  func set(sources: [(path: RepoPath, facts: SourceFacts?)]) {
    nonisolated(unsafe) let index = self
    _ = [true, false].mapInParallel(smallestBatch: sources.count < 64 ? .max : 2) { isFirstHalf in
      for (path, source) in sources {
        if isFirstHalf { index.setDeclarations(of: source, at: path) } else { index.setUses(of: source, at: path) }
      }
    }
  }

  private func setUses(of source: SourceFacts?, at path: RepoPath) {
    uses.replaceRows(
      of: path, with: source?.uses.map { ($0.symbol, UseRow(counts: $0.counts, isCalled: $0.isCalled)) } ?? [])
    namingCalls.replaceRows(of: path, with: source?.namingCalls.map { ($0, true) } ?? [])
    globals.replaceRows(of: path, with: source?.globals.map { ($0, true) } ?? [])
    serverDriven.replaceRows(of: path, with: source.map(ContractKey.rows) ?? [])
    suites.replaceRows(of: path, with: source.map(Suite.rows) ?? [])
  }

  private func setDeclarations(of source: SourceFacts?, at path: RepoPath) {
    sources.set(source, for: path)
    imports.set(source?.imports, for: path.composed)
    let typeRows = source?.types.map { TypeRow($0, isTest: source?.isTest == true) } ?? []
    let swiftNames = zip(source?.types ?? [], typeRows).compactMap { type, row in type.swiftName.map { ($0, row) } }
    types.replaceRows(
      of: path, with: typeRows.filter { !$0.isPrivate }.map { (Self.spellings(ofType: $0.name)[0], $0) } + swiftNames)
    let spelled = typeRows.flatMap { row in Self.spellings(ofType: row.name).map { ($0.digest, row) } }
    let outermost = Dictionary(spelled) { $1.name.utf8.count < $0.name.utf8.count ? $1 : $0 }
    localTypes.set(outermost.isEmpty ? nil : outermost, for: path)
    extensions.replaceRows(of: path, with: source?.extensions.map { ($0.type, $0) } ?? [])
    let accessorRows = (source?.accessors ?? []).map {
      (symbols: Set($0.symbols), row: AccessorRow($0))
    }
    accessors.replaceRows(of: path, with: accessorRows.flatMap { symbols, row in symbols.map { ($0, row) } })
    makers.replaceRows(of: path, with: accessorRows.flatMap { _, row in Set(row.makes).map { ($0, row) } })

    let stories = source?.stories ?? []
    providers.replaceRows(
      of: path, with: stories.indices.filter { stories[$0].kind == .provider }.map { (stories[$0].declaration, $0) })
    let stems = stories.contains { $0.kind != .test } ? [path.stem.composed, TestNames.word(forFile: path)] : []
    previewFiles.replaceRows(of: path, with: stems.distinct(by: \.self).map { ($0, true) })
    storyNames.replaceRows(of: path, with: source.map { StoryName.rows(for: $0, in: self) } ?? [])
  }

  /// How code can name a type, most qualified first.
  static func spellings(ofType name: String) -> [String] {
    guard name.contains(text: ".") else { return [name] }
    let parts = name.pieces(separatedBy: ".")
    return parts.count > 1 ? [parts.suffix(2).joined(separator: ".")] + parts.suffix(1) : [name]
  }
}

/// Facts are immutable, and a file that is read again gets new ones.
extension SourceFacts: Equatable {
  package static func == (left: SourceFacts, right: SourceFacts) -> Bool { left === right }
}

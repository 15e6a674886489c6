import Catalog
import Containers
import Evaluation
import Paths
import PlainText
import SwiftOutline
import Synchronization

/// What a source file declares, uses and tells.
package final class SourceFacts: Sendable {
  package let path: RepoPath
  package let imports: [String]
  package let isTest: Bool
  package let types: [TypeFacts]
  package let extensions: [ExtensionFacts]
  package let accessors: [Accessor]
  /// In source order. Tests are among them, though only those that own images become stories.
  package let stories: [StoryFacts]
  /// The names of the Quick shared examples that the file runs.
  package let behaviours: [String]
  package let uses: [SymbolUse]
  /// The functions that a test file passes a string literal to, and so may name an image through.
  package let namingCalls: Set<String>
  /// Whether a test file has a name with `Preview` in it, and so may replay a provider's stories.
  package let mentionsPreviews: Bool
  package let classes: [ClassFacts]
  package let identifiers: IdentifierFacts
  package let tokenCandidates: [DesignTokenCandidate]
  package let mentions: [Mention]
  /// The variables, functions and type aliases that other files can name with no type before them.
  package let globals: [String]
  /// The state and source of the Objective-C++ components that it implements, by name.
  package let implementations: [String: ComponentKitReference]
  package let serverDriven: ContractFacts?
  package let diagnostics: [Diagnostic]

  private let text: SourceText
  private let typesByName: [String: Int]
  private let accessorsByName: [String: [Accessor]]
  private let knownTraces: Mutex<StoryReferences?>
  private let knownUnit = Mutex<SourceUnit?>(nil)
  private let knownTestNames = Mutex<[String]?>(nil)
  private let knownDecodings = Mutex<[String: Decoding]?>(nil)
  private let knownUseTable = Mutex<SymbolUseTable?>(nil)
  /// By the index of the type's declaration.
  private let lateReferences = Mutex<[Int: Reference]>([:])

  init(_ file: SwiftFile) {
    path = file.path
    text = file.tokens.text
    imports = file.imports
    isTest = file.isTest
    types = TypeFacts.all(in: file).compacted
    extensions = ExtensionFacts.all(in: file)
    accessors = file.isTest ? [] : Accessor.all(in: file)
    stories = dialects.flatMap { $0(file) }.sorted { $0.line < $1.line }.compacted
    behaviours = QuickExamples.behaviours(in: file)
    uses = file.isTest ? [] : SymbolUse.all(in: file, outside: stories)
    typesByName = Dictionary(zip(types.map(\.name), types.indices)) { first, _ in first }
    accessorsByName = Dictionary(grouping: accessors, by: \.name)
    namingCalls = file.isTest ? file.tokens.callsGivenAString : []
    mentionsPreviews = file.isTest && text.bytes.contains(text: "Preview")
    classes = ClassFacts.all(in: file).compacted
    identifiers = file.isTest ? IdentifierFacts() : IdentifierFacts(file.tokens)
    tokenCandidates = file.isTest ? [] : DesignTokenCandidate.all(in: file)
    mentions = file.isTest ? [] : (Mention.all(in: file.tokens) + Mention.all(of: tokenCandidates, in: file)).compacted
    globals = file.isTest ? [] : file.globals
    implementations = [:]
    serverDriven = file.isTest ? nil : ContractFacts(file)
    diagnostics =
      file.outline.problems.map { Diagnostic(.syntaxError, file: file.path, line: $0.line, message: $0.message) }
      + DocComment.misspelledDirectives(in: file)
    knownTraces = Mutex(file.isTest || stories.isEmpty ? nil : StoryReferences(of: stories, in: file))
  }

  init(objectiveC text: SourceText, path: RepoPath) {
    let tokens = SourceTokens(objectiveC: text)
    let tests = ObjectiveCTests(path.fileExtension == "h" ? SourceTokens(SourceText("")) : tokens)
    classes = ClassFacts.all(inObjectiveC: tokens)
    identifiers = path.isInTestFolder ? IdentifierFacts() : IdentifierFacts(tokens)
    mentions = path.isInTestFolder ? [] : Mention.all(in: tokens).compacted
    tokenCandidates = []
    globals = []
    serverDriven = nil
    self.path = path
    let kit = tests.stories.isEmpty && !path.isInTestSupport ? ObjectiveCComponents(tokens, at: path) : nil
    self.text = tests.stories.isEmpty && kit == nil ? SourceText("") : text
    isTest = kit == nil
    mentionsPreviews = false
    types = kit?.types ?? tests.suites
    stories = tests.stories
    implementations = kit?.implementations ?? [:]
    diagnostics = kit?.diagnostics ?? []
    extensions = implementations.keys.sorted().map {
      ExtensionFacts(type: $0, supertypes: [], initializers: [], addsMembers: true)
    }
    uses = kit.map { SymbolUse.all(inObjectiveC: tokens, owners: $0.owners, stem: path.stem.composed) } ?? []
    imports = []
    accessors = []
    behaviours = []
    namingCalls = []
    accessorsByName = [:]
    typesByName = Dictionary(zip(types.map(\.name), types.indices)) { first, _ in first }
    knownTraces = Mutex(nil)
  }

  /// What each story refers to. For a test file this is worked out when first asked for, since few tests own images.
  package var traces: StoryReferences {
    knownTraces.withLock { known in
      let traces = known ?? StoryReferences(of: stories, in: SwiftFile(path: path, text: text))
      known = traces
      return traces
    }
  }

  /// The file as the evaluator reads it. Few files are ever asked, so it is outlined again then.
  package var unit: SourceUnit {
    knownUnit.withLock { known in
      let unit = known ?? SourceUnit(Outline(text), at: path)
      known = unit
      return unit
    }
  }

  /// What the generated test of each story is called.
  package var testNames: [String] {
    knownTestNames.withLock { known in
      let names = known ?? TestNames.all(for: stories, in: path)
      known = names
      return names
    }
  }

  /// Few files are ever asked, so it is outlined again then, once for all its types.
  package func decoding(of type: String) -> Decoding? {
    knownDecodings.withLock { known in
      if known == nil { known = DecodingReader.decodings(in: SwiftFile(path: path, text: text)) }
      return known?[type]
    }
  }

  package func code(ofStoryAt position: Int) -> StoryCode? {
    stories.indices.contains(position) ? StoryCode(stories[position], among: stories, in: unit) : nil
  }

  /// One for each story. The file is outlined again.
  package var recipes: [Result<Recipe, Obstacle>] {
    let reader = RecipeReader(SwiftFile(path: path, text: text), stories: stories)
    return stories.map { story in Result { () throws(Obstacle) in try reader.recipe(of: story) } }
  }

  /// False when the file certainly has no such name, which spares making its `unit`.
  package func mayDeclare(_ name: String) -> Bool { text.bytes.withUnsafeBytes { name.withBytes($0.contains(bytes:)) } }

  package func type(named name: String) -> TypeFacts? { typesByName[name].map { types[$0] } }

  /// Few types that do not look like components turn out to be one, so only then is the file read again, once for all.
  package func reference(of type: TypeFacts) -> Reference {
    if let known = type.reference { return known.value }
    guard let index = type.declaration else { return Reference() }
    return lateReferences.withLock { known in
      if known.isEmpty {
        let file = SwiftFile(path: path, text: text)
        for other in types where other.reference == nil {
          guard let index = other.declaration else { continue }
          known[index] = Reference(ofTypeAt: index, named: other.name, doc: other.doc, in: file)
        }
      }
      return known[index] ?? Reference()
    }
  }

  /// The symbols that the code of any of these owners uses. One may come more than once.
  package func symbols(usedBy owners: Set<Symbol>) -> [Symbol] {
    guard let table = useTable else {
      return uses.filter { $0.counts.contains { $0.owner.map(owners.contains) == true } }.map(\.symbol)
    }
    return owners.flatMap { table.symbolsByOwner[$0] ?? [] }
  }

  package func use(of symbol: Symbol) -> SymbolUse? {
    guard let table = useTable else { return uses.first { $0.symbol == symbol } }
    return table.positions[symbol].map { uses[$0] }
  }

  /// Each component of a file looks through the file's uses. Only with many components does a table pay for that.
  private var useTable: SymbolUseTable? {
    guard types.count + accessors.count + implementations.count > 16 || uses.count > 256 else { return nil }
    return knownUseTable.withLock { known in
      if known == nil { known = SymbolUseTable(uses) }
      return known
    }
  }

  package func accessors(named name: String) -> [Accessor] { accessorsByName[name] ?? [] }

  package func code(of story: StoryFacts) -> String {
    story.code.map(text.snippet).joined(separator: "\n\n")
  }

  package func heading(of story: StoryFacts) -> String { story.settings.first.map(text.snippet) ?? "" }

  /// All that can set an unnamed story apart from its neighbours.
  package func settingsAndCode(of story: StoryFacts) -> String {
    (story.settings + story.code).map(text.string).joined(separator: "\n")
  }

  package func callSite(of use: SymbolUse) -> Usage.CallSite {
    let longest = 10
    let lines = text.snippet(use.site).split(separator: "\n", maxSplits: longest, omittingEmptySubsequences: false)
    let code = (lines.prefix(longest) + (lines.count > longest ? ["    // …"] : [])).joined(separator: "\n")
    return Usage.CallSite(file: path, line: text.line(at: use.site.lowerBound), code: code)
  }
}

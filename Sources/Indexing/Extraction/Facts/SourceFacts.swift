import Catalog
import Containers
import Paths
import PlainText
import SwiftOutline
import SwiftProgram

/// What a Swift or Objective-C file declares and uses, its stories, and the part that each feature reads from it.
///
/// What few files are asked for is worked out on demand, from the text that is kept here.
package final class SourceFacts: Sendable {
  package let path: RepoPath
  package let imports: [String]
  /// The modules that it imports for its own module's users too.
  package let reexports: [String]
  package let isTest: Bool
  package let types: [TypeFacts]
  package let extensions: [ExtensionFacts]
  package let accessors: [Accessor]
  /// The stories, in source order. Tests are among them, though only those that own images become stories.
  package let stories: [StoryFacts]
  /// The names of the Quick shared examples that the file runs.
  package let behaviours: [String]
  package let uses: [SymbolUse]
  package let testFile: TestFileFacts
  /// The variables, functions, operators and type aliases that other files can name with no type before them.
  package let globals: [String]
  package let aliases: [AliasFacts]
  package let diagnostics: [Diagnostic]

  package let interfaceBuilder: InterfaceBuilderFacts
  package let designTokens: DesignTokenFacts
  package let componentKit: ComponentKitFacts
  /// Most files have no sign of a contract, and then this is nil.
  package let contracts: ContractFacts?
  let contractDecodings = LazyValue<[String: Decoding]>()

  package let text: SourceText
  private let typesByName: [String: Int]
  private let accessorsByName: [String: [Accessor]]
  private let knownStoryReferences: LazyValue<StoryReferences>
  /// Only a file with candidates for design tokens keeps its outline, since it is about to be interpreted.
  private let keptOutline: Outline?
  private let knownFile = LazyValue<SourceFile>()
  private let knownWords = LazyValue<WordFilter>()
  private let knownTestNames = LazyValue<[String]>()
  private let knownUseTable = LazyValue<SymbolUseTable>()
  private let knownFields = LazyValue<[String: [Input]]>()
  /// The references of the types that did not look like components, by the index of each type's declaration.
  private let lateReferences = LazyValue<[Int: Reference]>()

  /// Each component of a file looks through the file's uses. Up to these counts, that costs less than a table.
  private static let mostOwnersWithoutTable = 16
  private static let mostUsesWithoutTable = 256
  private static let mostLinesOfCallSite = 10

  init(_ file: SwiftFile) {
    path = file.path
    text = file.tokens.text
    imports = file.imports
    reexports = file.reexports
    isTest = file.isTest
    types = TypeFacts.all(in: file).compacted
    extensions = ExtensionFacts.all(in: file)
    accessors = file.isTest ? [] : Accessor.all(in: file)
    stories = dialects.flatMap { $0(file) }.sorted { $0.line < $1.line }.compacted
    behaviours = QuickExamples.behaviours(in: file)
    uses = file.isTest ? [] : SymbolUse.all(in: file, outside: stories)
    typesByName = Self.positionsByName(of: types)
    accessorsByName = Dictionary(grouping: accessors, by: \.name)
    testFile = file.isTest ? TestFileFacts(file) : TestFileFacts()
    globals = file.isTest ? [] : file.globals
    aliases = file.isTest ? [] : AliasFacts.all(in: file)
    diagnostics =
      file.outline.problems.map { Diagnostic(.syntaxError, file: file.path, line: $0.line, message: $0.message) }
      + DocComment.misspelledDirectives(in: file)
    knownStoryReferences = LazyValue(file.isTest || stories.isEmpty ? nil : StoryReferences(of: stories, in: file))

    interfaceBuilder = InterfaceBuilderFacts(file)
    designTokens = DesignTokenFacts(file)
    componentKit = ComponentKitFacts()
    contracts = file.isTest ? nil : ContractFacts(file)
    keptOutline = designTokens.candidates.isEmpty ? nil : file.outline
  }

  /// Objective-C gives either tests or ComponentKit components. A file with no components counts as a test, so that
  /// its classes are never listed.
  init(objectiveC text: SourceText, path: RepoPath) {
    let tokens = SourceTokens(objectiveC: text)
    let isHeader = path.fileExtension == "h"
    let tests = ObjectiveCTests(isHeader ? SourceTokens(SourceText("")) : tokens)
    let components = tests.stories.isEmpty ? ComponentKitReader(tokens, at: path) : nil

    interfaceBuilder = InterfaceBuilderFacts(objectiveC: tokens, at: path)
    designTokens = DesignTokenFacts(objectiveC: tokens)
    componentKit = components?.facts ?? ComponentKitFacts()
    contracts = nil

    self.path = path
    let hasCodeToShow = !tests.stories.isEmpty || components != nil
    self.text = hasCodeToShow ? text : SourceText("")
    isTest = components == nil
    types = components?.types ?? tests.suites
    typesByName = Self.positionsByName(of: types)
    stories = tests.stories
    extensions = componentKit.extensions
    uses = components?.uses ?? []
    diagnostics = components?.diagnostics ?? []
    imports = []
    reexports = []
    accessors = []
    accessorsByName = [:]
    behaviours = []
    testFile = TestFileFacts()
    globals = []
    aliases = []
    knownStoryReferences = LazyValue()
    keptOutline = nil
  }

  private static func positionsByName(of types: [TypeFacts]) -> [String: Int] {
    Dictionary(zip(types.map(\.name), types.indices)) { first, _ in first }
  }

  /// The scan keeps a file's text and seldom its outline, to save memory.
  func outlinedAgain() -> SwiftFile { SwiftFile(path: path, text: text) }

  /// What each story refers to. For a test file this is worked out when first asked for, since few tests own images.
  package var storyReferences: StoryReferences {
    knownStoryReferences.value { StoryReferences(of: stories, in: outlinedAgain()) }
  }

  /// The file as the interpreter reads it. Few files are ever asked, so most are outlined again then.
  package var file: SourceFile {
    knownFile.value { SourceFile(path: path.description, outline: outline) }
  }

  /// The file's outline, which is not kept for this.
  package var outline: Outline { keptOutline ?? Outline(text) }

  package var words: WordFilter { knownWords.value { WordFilter(text.bytes) } }

  /// What the generated test of each story is called.
  package var testNames: [String] { knownTestNames.value { TestNames.all(for: stories, in: path) } }

  package func code(ofStoryAt position: Int) -> StoryCode? {
    stories.indices.contains(position) ? StoryCode(stories[position], among: stories, in: file) : nil
  }

  /// The declaration behind each test function and each Quick spec.
  package var testDeclarations: [TestDeclaration] { TestDeclaration.all(in: outlinedAgain(), stories: stories) }

  /// Returns nil unless the story is a `@SnapshotTest`.
  package func snapshotTestCall(ofStoryAt position: Int) -> SnapshotTestCall? {
    guard stories.indices.contains(position), case .snapshotTest = stories[position].origin else { return nil }
    return SnapshotTestCall(stories[position], in: outlinedAgain())
  }

  /// How generated code can make each story, or why it cannot.
  package var recipes: [Result<Recipe, Obstacle>] {
    let reader = RecipeReader(outlinedAgain(), stories: stories)
    return stories.map { story in Result { () throws(Obstacle) in try reader.recipe(of: story) } }
  }

  package func widgetContent(ofType type: String) throws(Obstacle) -> WidgetContent {
    try WidgetContent(ofType: type, in: outlinedAgain())
  }

  /// This is false when the file certainly has no such name, which spares outlining it again.
  package func mayDeclare(_ name: String) -> Bool { text.bytes.withUnsafeBytes { name.withBytes($0.contains(bytes:)) } }

  /// Whether its text has U+FFFD, which takes the place of each byte that is not UTF-8.
  package var hasReplacedBytes: Bool {
    // To look for one byte is many times quicker, and few files have this one.
    text.bytes.contains(byte: 0xEF) && text.bytes.contains(text: "\u{FFFD}")
  }

  /// The type of an argument such as `gap`, if the code around each call writes it out.
  package func writtenType(ofArgument path: [String]) -> String? { file.outline.writtenType(ofArgument: path) }

  /// The type of a top-level type's variable, if this file writes it out.
  package func writtenType(ofMember name: String, in owner: String) -> String? {
    mayDeclare(name) ? file.outline.writtenType(ofMember: name, in: owner) : nil
  }

  package func type(named name: String) -> TypeFacts? { typesByName[name].map { types[$0] } }

  /// Few types that do not look like components turn out to be one, so only then is the file read again, once for all.
  package func reference(of type: TypeFacts) -> Reference {
    if let known = type.reference { return known.value }
    guard let index = type.declaration else { return Reference() }
    return lateReferences.value(readLateReferences)[index] ?? Reference()
  }

  /// The stored properties of one of the file's types that are not private. The file is read again for them, once.
  package func fields(ofTypeNamed name: String) -> [Input] {
    let all = knownFields.value {
      let file = outlinedAgain()
      let names = types.filter { $0.form != .protocol }.map { ($0.name, Input.fields(ofTypeNamed: $0.name, in: file)) }
      return Dictionary(names) { first, _ in first }
    }
    return all[name] ?? []
  }

  private func readLateReferences() -> [Int: Reference] {
    let file = outlinedAgain()
    var references: [Int: Reference] = [:]
    for type in types where type.reference == nil {
      guard let index = type.declaration else { continue }
      references[index] = Reference(ofTypeAt: index, named: type.name, doc: type.doc, in: file)
    }
    return references
  }

  /// What the code of any of these owners uses. One may come more than once.
  package func manners(usedBy owners: Set<Symbol>) -> [SymbolUse.Manner] {
    guard let table = useTable else {
      return uses.filter { $0.counts.contains { $0.owner.map(owners.contains) == true } }.map(\.manner)
    }
    return owners.flatMap { table.mannersByOwner[$0] ?? [] }
  }

  package func use(in manner: SymbolUse.Manner) -> SymbolUse? {
    guard let table = useTable else { return uses.first { $0.manner == manner } }
    return table.positions[manner].map { uses[$0] }
  }

  /// Only a file with many components or many uses has a table.
  private var useTable: SymbolUseTable? {
    let ownerCount = types.count + accessors.count + componentKit.implementations.count
    guard ownerCount > Self.mostOwnersWithoutTable || uses.count > Self.mostUsesWithoutTable else { return nil }
    return knownUseTable.value { SymbolUseTable(uses) }
  }

  package func accessors(named name: String) -> [Accessor] { accessorsByName[name] ?? [] }

  package func code(of story: StoryFacts) -> String {
    story.code.map(text.snippet).joined(separator: "\n\n")
  }

  /// Returns nil unless the story's code is one stretch of the file.
  package func codeLine(of story: StoryFacts) -> Int? {
    guard story.code.count == 1 else { return nil }
    return story.code[0].first { !" \t\n".utf8.contains(text.bytes[$0]) }.map(text.line)
  }

  package func heading(of story: StoryFacts) -> String { story.settings.first.map(text.snippet) ?? "" }

  /// All that can set an unnamed story apart from its neighbours.
  package func settingsAndCode(of story: StoryFacts) -> String {
    (story.settings + story.code).map(text.string).joined(separator: "\n")
  }

  package func callSite(of use: SymbolUse) -> Usage.CallSite {
    let longest = Self.mostLinesOfCallSite
    let lines = text.snippet(use.site).split(separator: "\n", maxSplits: longest, omittingEmptySubsequences: false)
    let code = (lines.prefix(longest) + (lines.count > longest ? ["    // …"] : [])).joined(separator: "\n")
    return Usage.CallSite(file: path, line: text.line(at: use.site.lowerBound), code: code)
  }
}

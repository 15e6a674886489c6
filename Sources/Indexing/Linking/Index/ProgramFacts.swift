import Configuration
import Extraction
import InterfaceBuilder
import Manifests
import Paths

/// The part of the index that interpreted code can depend on. `FactIndex` says what each table holds.
protocol ProgramFacts {
  var configuration: Configuration { get }
  var sources: Register<RepoPath, SourceFacts> { get }
  var types: FileTable<String, FactIndex.TypeRow> { get }
  var extensions: FileTable<String, ExtensionFacts> { get }
  var qualifiedExtensions: FileTable<String, ExtensionFacts> { get }
  var globals: FileSetTable<String> { get }
  var aliases: FileTable<String, String> { get }
  var manifests: ManifestIndex { get }
  var resources: ResourceIndex { get }
  var tests: TestIndex { get }
}

extension ProgramFacts {
  /// Reads the nearest `.prefire.yml` in the folders above a path.
  func prefireSettings(above path: RepoPath) -> PrefireSettings? {
    for folder in path.ancestors {
      if case .prefire(let found) = manifests.settings[folder.appending(PrefireSettings.fileName)] { return found }
    }
    return nil
  }
}

/// The facts of one moment, which any thread may read while the writer goes on.
///
/// Making them copies nothing. The writer copies a table when it first changes it while they are alive. They are
/// safe to send, though their tables are classes, because nothing changes those.
final class FrozenFacts: ProgramFacts, @unchecked Sendable {
  let configuration: Configuration
  let sources: Register<RepoPath, SourceFacts>
  let types: FileTable<String, FactIndex.TypeRow>
  let extensions: FileTable<String, ExtensionFacts>
  let qualifiedExtensions: FileTable<String, ExtensionFacts>
  let globals: FileSetTable<String>
  let aliases: FileTable<String, String>
  let manifests: ManifestIndex
  let resources: ResourceIndex
  let tests: TestIndex
  let suites: FileTable<String, Suite>
  let interfaceBuilderFiles: Register<RepoPath, InterfaceBuilderFile>

  init(_ index: FactIndex) {
    configuration = index.configuration
    sources = Register(freezing: index.sources)
    types = Table(freezing: index.types)
    extensions = Table(freezing: index.extensions)
    qualifiedExtensions = Table(freezing: index.qualifiedExtensions)
    globals = SetTable(freezing: index.globals)
    aliases = Table(freezing: index.aliases)
    tests = TestIndex(freezing: index.tests)
    suites = Table(freezing: index.suites)
    interfaceBuilderFiles = Register(freezing: index.interfaceBuilder.files)
    manifests = ManifestIndex(freezing: index.manifests)
    resources = ResourceIndex(freezing: index.resources)
  }
}

import Catalog
import Configuration
import Extraction
import InterfaceBuilder
import Localising
import Manifests
import Paths
import PlainText
import SwiftProgram

/// All that a sketch may ask of a repository, as it was at one moment. Any thread may ask, and none needs a lock.
package struct FrozenRepository: Sendable {
  private let facts: FrozenFacts

  init(_ facts: FrozenFacts) { self.facts = facts }

  /// Arranges the facts of files that are no part of any catalog, such as those of outside packages.
  package init(_ files: [RepoPath: FileFacts], configuration: Configuration) {
    let index = FactIndex(configuration: configuration, ledger: Ledger())
    index.apply(files) { _ in }
    facts = FrozenFacts(index)
  }

  /// It tells this moment from any other, for as long as the repository is held.
  package var identity: ObjectIdentifier { ObjectIdentifier(facts) }

  /// The modules that any file imports.
  package var importedModules: Set<String> { Set(facts.sources.untrackedValues.lazy.flatMap(\.imports)) }

  /// The modules that the manifests declare, but for those whose code is in these folders.
  package func declaredModules(outside folders: [RepoPath]) -> Set<String> {
    let claims = facts.manifests.modules.untrackedRows.lazy.filter { !folders.contains(where: $0.path.isWithin) }
    return Set(Set(claims.map { $0.product ?? $0.module }).map(\.asModuleName))
  }

  package func hasSources(in folder: RepoPath) -> Bool {
    facts.sources.untrackedValues.contains { $0.path.isWithin(folder) }
  }

  /// The folders that hold a `Package.swift` or a project.
  package var projectFolders: Set<RepoPath> { Set(facts.manifests.folders.untrackedRows) }

  package func bundledFiles(named name: String) -> [RepoPath] { facts.resources.bundledFiles[name] }

  /// The storyboards or xibs of a name, such as `Main.storyboard`.
  package func interfaceBuilderFiles(named name: String) -> [InterfaceBuilderFile] {
    let wanted = name.composed
    let files = facts.interfaceBuilderFiles.untrackedValues.filter { $0.path.name.composed == wanted }
    return files.sorted { $0.path < $1.path }
  }

  package var configuration: Configuration { facts.configuration }
  package var stringTableFiles: [StringTableFile] { facts.resources.stringTableFiles }
  /// What each package and Xcode project says of its tools.
  package var toolchains: [Toolchain] { facts.manifests.toolchains[0].map(\.row) }

  /// The Swift files, for one interpreter.
  package func makeSources() -> any SourceSet { IndexedSources(facts) }

  package func tests(recording image: RepoPath, of story: Story) -> TestsOfImage? {
    TestsOfImage(image, of: story, facts: facts)
  }

  package func source(at path: RepoPath) -> SourceFacts? { facts.sources[path] }

  /// Every Swift file, in no order.
  package var swiftSources: [SourceFacts] { facts.sources.untrackedValues.filter { $0.path.fileExtension == "swift" } }

  /// Every storyboard and xib, in no order.
  package var interfaceBuilderFiles: [InterfaceBuilderFile] { Array(facts.interfaceBuilderFiles.untrackedValues) }

  /// The forms of the types that have this last name.
  package func forms(ofTypesNamed name: String) -> [TypeFacts.Form] { facts.types[name].map(\.row.form) }

  /// The types outside tests whose own heading names a protocol, by their dotted names.
  package func types(conformingTo name: String) -> [String] {
    let rows = facts.types.untrackedRows.filter { $0.form != .protocol && !$0.isTest && $0.supertypes.contains(name) }
    return Set(rows.map(\.name)).sorted()
  }

  /// Whether some file declares a variable, a function or a type alias of this name at its top level.
  package func hasGlobal(named name: String) -> Bool { !facts.globals[name].isEmpty }

  package func module(of path: RepoPath) -> String? { facts.module(of: path)?.importName }

  package func platform(of path: RepoPath) -> GeneratedStory.Platform {
    facts.module(of: path)?.claim?.platform ?? .iOS
  }

  /// What decides which code sees a file, and which bundle holds it.
  package func membership(of path: RepoPath) -> [String] {
    let sole = facts.soleModule(of: path)
    return [module(of: path) ?? "", sole?.module ?? "", sole?.hasOwnBundle == true ? "bundled" : ""]
  }

  package func developmentLanguage(near file: RepoPath) -> String { facts.developmentLanguage(near: file) }

  package func bundle(of asker: ResourceAsker, mayHold resource: RepoPath) -> Bool {
    facts.bundle(of: asker, mayHold: resource)
  }

  /// What a property list or a `.prefire.yml` says.
  package func settings(at path: RepoPath) -> ToolSettings? { facts.manifests.settings[path] }

  package func prefireSettings(above path: RepoPath) -> PrefireSettings? { facts.prefireSettings(above: path) }

  package var fontFiles: [FontFile] { facts.resources.fonts.untrackedRows }

  package func fontFile(named name: String, near file: RepoPath) -> FontFile? {
    facts.fontFile(named: name, near: file)
  }

  /// Finds the nearest colour set of this name, or with this generated symbol.
  package func colourSet(_ name: String, isSymbol: Bool, for asker: ResourceAsker, on traits: AssetTraits)
    -> (name: String, file: RepoPath, value: AdaptiveColour?)?
  {
    facts.colourSet(name, isSymbol: isSymbol, for: asker, on: traits)
  }

  /// Finds the file that a device would show for an image's name, or for its generated symbol.
  package func imageFile(_ name: String, isSymbol: Bool, for asker: ResourceAsker, on screen: ImageChoice.Screen)
    -> ImageChoice?
  {
    facts.imageFile(name, isSymbol: isSymbol, for: asker, on: screen)
  }
}

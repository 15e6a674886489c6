import Catalog
import Configuration
import Extraction
import Localising
import Manifests
import Paths
import SwiftProgram

/// All that a sketch may ask of a repository, as it was at one moment. Any thread may ask, and none needs a lock.
package struct FrozenRepository: Sendable {
  private let facts: FrozenFacts

  init(_ index: FactIndex) { facts = FrozenFacts(index) }

  package var configuration: Configuration { facts.configuration }
  package var stringTableFiles: [StringTableFile] { facts.resources.stringTableFiles }
  /// What each package and Xcode project says of its tools.
  package var toolchains: [Toolchain] { facts.manifests.toolchains[0].map(\.row) }

  /// The Swift files, for one interpreter.
  package func makeSources() -> any SourceSet { IndexedSources(facts) }

  package func source(at path: RepoPath) -> SourceFacts? { facts.sources[path] }

  package func developmentLanguage(near file: RepoPath) -> String { facts.developmentLanguage(near: file) }

  package func bundle(of asker: ResourceAsker, mayHold resource: RepoPath) -> Bool {
    facts.bundle(of: asker, mayHold: resource)
  }

  /// What a property list or a `.prefire.yml` says.
  package func settings(at path: RepoPath) -> ToolSettings? { facts.manifests.settings[path] }

  package func prefireSettings(above path: RepoPath) -> PrefireSettings? { facts.prefireSettings(above: path) }

  package func fontFile(named name: String, near file: RepoPath) -> FontFile? {
    facts.fontFile(named: name, near: file)
  }

  /// Finds the nearest colour set of this name, or with this generated symbol.
  package func colourSet(_ name: String, isSymbol: Bool, for asker: ResourceAsker, on traits: AssetTraits)
    -> (name: String, value: AdaptiveColour?)?
  {
    facts.colourSet(name, isSymbol: isSymbol, for: asker, on: traits).map { ($0.name, $0.value) }
  }

  /// Finds the file that a device would show for an image's name, or for its generated symbol.
  package func imageFile(_ name: String, isSymbol: Bool, for asker: ResourceAsker, on screen: ImageChoice.Screen)
    -> ImageChoice?
  {
    facts.imageFile(name, isSymbol: isSymbol, for: asker, on: screen)
  }
}

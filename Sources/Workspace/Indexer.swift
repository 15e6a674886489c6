import Catalog
import Configuration
import Edition
import Extraction
import FileTree
import Linking

/// Carries changes from the file tree to the linker. It lives on one thread.
final class Indexer {
  private let source: ConfigurationSource
  private let reader: FileReader
  private let tree: FileTree
  private let linker: Linker
  /// The last valid one, which stays while the file is broken.
  private var configuration: Configuration
  private var configurationProblem: Diagnostic?
  private var appearance = Shared(Appearance())
  private var appearanceProblems: [Diagnostic] = []
  private var sourceHost: SourceHost?

  init(
    source: ConfigurationSource, configuration: Configuration, meter: ActivityMeter, watcher: (any Watcher)?,
    warn: @escaping (String) -> Void
  ) {
    self.source = source
    self.configuration = configuration
    reader = FileReader(root: source.root, meter: meter)
    tree = FileTree(root: source.root, filter: configuration.filter, watcher: watcher, warn: warn)
    linker = Linker(configuration: configuration)
  }

  func firstEdition() -> Edition {
    for location in source.locations { tree.follow(file: location) }
    // It may have been saved between the check at start-up and the watch.
    reloadConfiguration()
    reloadAppearance()
    reloadSourceHost()
    tree.scan(filter: configuration.filter)
    link(tree.takeChanges())
    return edition(revision: 1, catalog: catalog)
  }

  /// Blocks until something differs from the previous edition; nil once stopped.
  func edition(after previous: Edition, unless stop: StopSignal) -> Edition? {
    while tree.waitForChanges(unless: stop) {
      if tree.takeFollowedFileChange() {
        if reloadConfiguration() { tree.scan(filter: configuration.filter) }
        reloadAppearance()
        reloadSourceHost()
      }
      let changes = tree.takeChanges()
      if !changes.isEmpty { link(changes) }
      let catalog = catalog
      guard
        catalog != previous.catalog || configuration != previous.configuration || appearance != previous.appearance
          || sourceHost != previous.sourceHost
      else { continue }
      var edition = edition(revision: previous.revision + 1, catalog: catalog)
      edition.changedComponents = catalog.components.keys(differingFrom: previous.catalog.components).sorted()
      edition.changedFiles = changes.keys.sorted()
      return edition
    }
    return nil
  }

  private func link(_ changes: [RepoPath: FileTree.Change]) {
    linker.apply(reader.facts(of: changes))
    reader.meter.add(linker.work)
  }

  /// Whether a different, valid configuration is now in force.
  @discardableResult private func reloadConfiguration() -> Bool {
    do {
      let loaded = try source.load()
      configurationProblem = loaded.components.isEmpty ? source.unusedFile(beside: loaded.file) : nil
      guard loaded != configuration else { return false }
      configuration = loaded
      linker.reconfigure(loaded)
      reader.meter.add(linker.work)
      return true
    } catch {
      configurationProblem = error.diagnostic
      return false
    }
  }

  private func reloadAppearance() {
    let loaded = AppearanceSource(configuration, root: source.root, tree: tree)
    (appearance, appearanceProblems) = (Shared(loaded.appearance), loaded.problems)
  }

  private func reloadSourceHost() {
    sourceHost = GitRemote.sourceHost(of: source.root, willConsult: tree.follow(file:))
  }

  /// The linker's catalog, with the problems that no file's facts carry.
  private var catalog: Catalog {
    var catalog = linker.catalog
    let folders = tree.unreadableFolders.map { Diagnostic(unreadable: "folder", at: $0, $1) }
    for problem in folders + appearanceProblems + [configurationProblem].compactMap(\.self) {
      catalog.diagnostics[problem.file] = ((catalog.diagnostics[problem.file] ?? []) + [problem]).sorted()
    }
    return catalog
  }

  private func edition(revision: Int, catalog: Catalog) -> Edition {
    var edition = Edition(
      revision: revision, catalog: catalog, configuration: configuration, repositoryName: RepoPath(source.root).name)
    edition.sourceHost = sourceHost
    edition.appearance = appearance
    return edition
  }
}

extension Configuration {
  fileprivate var filter: FileTree.Filter {
    FileTree.Filter(file: { FileKind($0) != nil && includes(file: $0) }, folder: mayInclude(folder:))
  }
}

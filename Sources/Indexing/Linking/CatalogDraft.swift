import Catalog
import Containers
import Paths

/// The catalog that jobs write to, and the count of their work.
///
/// A write copies one shard of a map that earlier catalogs share, so jobs write only the values that differ.
struct CatalogDraft {
  var catalog = Catalog()
  var work = Linker.Work()

  private let configurationFile: RepoPath?
  /// Several jobs find problems in the one configuration file, and each replaces only its own.
  private var configurationProblems: [Job.Stage: [Diagnostic]] = [:]

  init(configurationFile: RepoPath?) { self.configurationFile = configurationFile }

  /// Replaces all the diagnostics of a file.
  mutating func report(_ diagnostics: [Diagnostic], in file: RepoPath) {
    let sorted = diagnostics.sorted().nonEmpty
    if catalog.diagnostics[file] != sorted { catalog.diagnostics[file] = sorted }
  }

  mutating func report(inConfiguration diagnostics: [Diagnostic], foundBy stage: Job.Stage) {
    configurationProblems[stage] = diagnostics
    if let configurationFile { report(Array(configurationProblems.values.joined()), in: configurationFile) }
  }
}

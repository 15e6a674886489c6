import Catalog
import Configuration
import Containers
import FileTree
import Linking
import Paths

/// Looks into the files that git ignores or the configuration excludes, but only once a check misses something that
/// one of them might define. A repository with no such finding pays nothing.
struct HiddenFiles {
  private var checkedDiagnostics = ShardedMap<RepoPath, [Diagnostic]>()
  private(set) var areNeeded = false

  /// Tells whether this catalog is the first to need the hidden files.
  mutating func becomeNeeded(by catalog: Catalog) -> Bool {
    guard !areNeeded else { return false }
    areNeeded = catalog.diagnostics.keys(differingFrom: checkedDiagnostics).contains { file in
      catalog.diagnostics[file]?.contains { HiddenFile.excusedRules.contains($0.rule) } == true
    }
    checkedDiagnostics = areNeeded ? ShardedMap() : catalog.diagnostics
    return areNeeded
  }

  /// Reads the hidden files among the changes. A file that is gone or not hidden maps to nil. A file that `exclude`
  /// matches is never opened.
  static func read(_ changes: [RepoPath: FileTree.Change], with reader: FileReader, under configuration: Configuration)
    -> [RepoPath: HiddenFile?]
  {
    let opened = changes.filter { path, change in
      change == .hidden && HiddenFile.hasContent(path) && configuration.includes(file: path)
    }
    let readings = reader.read(opened.mapValues { _ in .written })
    var files: [RepoPath: HiddenFile?] = [:]
    for (path, change) in changes {
      let facts = readings[path].flatMap { $0?.facts }
      files.updateValue(change == .hidden ? HiddenFile(at: path, facts: facts) : nil, forKey: path)
    }
    return files
  }
}

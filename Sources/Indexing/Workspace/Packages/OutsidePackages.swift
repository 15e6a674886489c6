import Configuration
import Disk
import Extraction
import Linking
import Paths
import SwiftProgram
import Synchronization

/// The outside packages that are on the disk and that the repository imports. Only sketches read them.
final class OutsidePackages: Sendable {
  let facts: FrozenRepository
  let modules: Set<String>
  private let checkouts: [PackageCheckout]
  private let hiddenFiles = Mutex<[SourceFile: SourceFile]>([:])

  /// Reads the checkouts that have one of the imported modules, then those that these import, and so on.
  ///
  /// - Parameter skipped: The modules that are not to be read.
  init(
    _ all: [(checkout: PackageCheckout, modules: Set<String>)], imports: Set<String>, skipped: Set<String>,
    under own: Configuration
  ) {
    var files: [RepoPath: FileFacts] = [:]
    var configuration = Configuration()
    var taken: [PackageCheckout] = []
    var modules: Set<String> = []
    var wanted = imports.subtracting(skipped)
    while let (checkout, declared) = all.first(where: {
      !$0.modules.isDisjoint(with: wanted) && $0.modules.isDisjoint(with: skipped)
    }) {
      let read = checkout.read(under: own)
      files.merge(read) { first, _ in first }
      if read[checkout.path.appending("Package.swift")] == nil { configuration.modules[checkout.path] = declared.first }
      taken.append(checkout)
      modules.formUnion(declared)
      wanted.formUnion(read.values.flatMap { $0.source?.imports ?? [] })
      wanted.subtract(modules)
    }
    facts = FrozenRepository(files, configuration: configuration)
    checkouts = taken
    self.modules = modules
  }

  func holds(_ path: RepoPath) -> Bool { checkout(holding: path) != nil }

  func name(ofPackageHolding path: RepoPath) -> String? { checkout(holding: path)?.path.name }

  func bytes(at path: RepoPath, upTo limit: Int) -> [UInt8]? {
    guard let checkout = checkout(holding: path) else { return nil }
    let inner = RepoPath(String(path.string.dropFirst(checkout.path.string.count + 1)))
    return RepoFiles(root: checkout.location).bytes(at: inner, upTo: limit)
  }

  /// The repository's own sources, with these behind them.
  func sources(behind own: any SourceSet) -> any SourceSet {
    checkouts.isEmpty ? own : JoinedSources(own: own, outside: facts.makeSources(), packages: self)
  }

  private func checkout(holding path: RepoPath) -> PackageCheckout? { checkouts.first { path.isWithin($0.path) } }

  /// Gives the same object each time, so that an interpreter can keep what it has checked.
  fileprivate func hidden(_ file: SourceFile) -> SourceFile {
    hiddenFiles.withLock { known in
      if let hidden = known[file] { return hidden }
      let package = name(ofPackageHolding: RepoPath(file.path)) ?? ""
      let hidden = SourceFile(path: file.path, outline: file.outline, hiddenOrigin: "the package `\(package)`")
      known[file] = hidden
      return hidden
    }
  }
}

private struct JoinedSources: SourceSet {
  let own: any SourceSet
  let outside: any SourceSet
  let packages: OutsidePackages

  func files(declaring name: String) -> [SourceFile] { both { $0.files(declaring: name) } }

  func files(extending type: String, with member: String) -> [SourceFile] {
    both { $0.files(extending: type, with: member) }
  }

  func files(addingConformancesTo type: String) -> [SourceFile] { both { $0.files(addingConformancesTo: type) } }

  func mayExtend(_ type: String) -> Bool { own.mayExtend(type) || outside.mayExtend(type) }

  func aliases(of type: String) -> [String] { own.aliases(of: type) + outside.aliases(of: type) }

  func module(of file: SourceFile) -> String? { (packages.holds(RepoPath(file.path)) ? outside : own).module(of: file) }

  private func both(_ ask: (any SourceSet) -> [SourceFile]) -> [SourceFile] {
    ask(own) + ask(outside).map(packages.hidden)
  }
}

import Catalog
import Paths
import SwiftProgram

/// Collects what the drawings of one story read. The interpreter's threads use it in turn, never two at once.
final class ReadingLog {
  private struct Site: Hashable {
    let file: SourceFile
    let index: Int
    let isBody: Bool
  }

  /// What the story has read as it ran: assets, texts and its own file.
  private(set) var resources: Set<SourcePart> = []
  private var knownCode: Set<SourcePart> = []
  /// The declarations that are not yet in `knownCode`.
  private var sites: Set<Site> = []
  private var state: ObjectIdentifier?
  private var packages: OutsidePackages?

  /// Notes the state that is drawn next.
  func turn(to state: ObjectIdentifier, packages: OutsidePackages?) {
    self.state = state
    self.packages = packages
  }

  func add(_ parts: Set<SourcePart>) { resources.formUnion(parts) }

  func add(resourceAt path: RepoPath) { resources.insert(package(holding: path) ?? SourcePart(resourceAt: path)) }

  /// The sources, with each declaration that is read from them noted here.
  ///
  /// - Parameter variant: What tells these sources apart from others of the same state, if that is known.
  func watching(_ sources: any SourceSet, variant: [SourceFile]?) -> any SourceSet {
    Sources(base: sources, log: self, stamp: variant.map { Stamp(state: state, variant: $0) })
  }

  /// What the interpreter has read to check code.
  var code: Set<SourcePart> {
    for (file, sites) in Dictionary(grouping: sites, by: \.file) { knownCode.formUnion(parts(at: sites, of: file)) }
    sites = []
    return knownCode
  }

  private func parts(at sites: [Site], of file: SourceFile) -> [SourcePart] {
    let path = RepoPath(file.path)
    if let package = package(holding: path) { return [package] }
    // What is imported counts as read where its source is not on the disk.
    let imports = file.imports.filter { packages?.modules.contains($0) != true }.map(SourcePart.init(packageNamed:))
    let declarations = sites.map { site -> SourcePart in
      let name = file.outline.writtenName(ofDeclarationAt: site.index)
      return site.isBody ? .body(name, in: path) : .declaration(name, in: path)
    }
    return [.file(path)] + imports + declarations
  }

  private func package(holding path: RepoPath) -> SourcePart? {
    packages?.name(ofPackageHolding: path).map(SourcePart.init(packageNamed:))
  }

  private struct Stamp: Hashable {
    let state: ObjectIdentifier?
    let variant: [SourceFile]
  }

  private struct Sources: SourceSet {
    let base: any SourceSet
    let log: ReadingLog
    let stamp: AnyHashable?

    func files(declaring name: String) -> [SourceFile] { base.files(declaring: name) }

    func files(extending type: String, with member: String) -> [SourceFile] {
      base.files(extending: type, with: member)
    }

    func mayExtend(_ type: String) -> Bool { base.mayExtend(type) }

    func files(addingConformancesTo type: String) -> [SourceFile] { base.files(addingConformancesTo: type) }

    func aliases(of type: String) -> [String] { base.aliases(of: type) }

    func module(of file: SourceFile) -> String? { base.module(of: file) }

    func note(readingDeclarationAt index: Int, of file: SourceFile, isBody: Bool) {
      // A local type and synthesised code are parts of a declaration that has been read already.
      if !file.isLibrary, file.home === file { log.sites.insert(Site(file: file, index: index, isBody: isBody)) }
    }
  }
}

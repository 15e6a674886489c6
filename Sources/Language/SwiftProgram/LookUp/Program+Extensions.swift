import Containers
import Hashing

/// What the library itself declares for one of its types.
struct LibraryContents {
  fileprivate let extensions: [Program.Site]
  /// The hashes of the names in the body and the extensions.
  fileprivate let names: Set<StableHash>
}

// These find the extensions of a type.
extension Program {
  /// The library's program, if the type is one of its own and the repository adds no member to it.
  func library(holdingAllOf nominal: Nominal) -> Program? {
    guard let library = library(holding: nominal.file) else { return nil }
    let isExtended = extendedLibraryTypes.value(for: nominal) {
      spellings(of: nominal).contains(where: sources.mayExtend)
    }
    return isExtended ? nil : library
  }

  /// This is false if a type's body and extensions certainly have nothing of a name.
  ///
  /// A look-up asks every protocol of its type, and nearly all of those are the library's and lack the name.
  func mayDeclare(_ name: String, in nominal: Nominal) -> Bool {
    guard let library = library == nil ? self : library(holdingAllOf: nominal) else { return true }
    return library.contents(of: nominal).names.contains(StableHash(name))
  }

  /// The extensions in this program's own files that declare something of a name.
  func extensions(of nominal: Nominal, declaring name: String) -> [Container] {
    let sites =
      library == nil
      ? contents(of: nominal).extensions : extensionSites(of: nominal) { sources.files(extending: $0, with: name) }
    return extensions(of: nominal, at: sites.filter { !$0.file.declarations(in: $0.index, named: name).isEmpty })
  }

  /// The extensions in this program's own files that make a type conform to something.
  func extensions(addingConformancesTo nominal: Nominal) -> [Container] {
    let sites = extensionSites(of: nominal, in: sources.files(addingConformancesTo:))
    return extensions(of: nominal, at: sites.filter { !$0.declaration.inherited.isEmpty })
  }

  /// Takes note that a type may also be extended under another name, as `UIColor` is under `PlatformColor`.
  func note(alias name: String, of nominal: Nominal) {
    guard !spellings(of: nominal).contains(name) else { return }
    aliasNames[nominal, default: []].append(name)
    extendedLibraryTypes.removeAll { $0 === nominal }
    namedContainers.removeAll { $0.subject === nominal }
    namedMembers.removeAll { $0.subject === nominal }
  }

  /// Whether a type is extended under an alias that is not listed. What is found then depends on when that was met.
  package var hasMetExtendedAlias: Bool {
    aliasNames.values.joined().contains { sources.mayExtend($0) || !sources.files(addingConformancesTo: $0).isEmpty }
  }

  /// Only the library's program is asked this. Its sources give all of a type's extensions, whichever member is wanted.
  private func contents(of nominal: Nominal) -> LibraryContents {
    libraryContents.value(for: nominal) {
      let extensions = extensionSites(of: nominal) { sources.files(extending: $0, with: "") }
      var names: Set<StableHash> = []
      for site in [Site(file: nominal.file, index: nominal.index)] + extensions {
        for index in site.file.declarations(in: site.index) {
          names.insert(StableHash(site.file.outline.declarations[index].name))
        }
      }
      return LibraryContents(extensions: extensions, names: names)
    }
  }

  /// The dotted names that an extension of a type may be written with.
  private func spellings(of nominal: Nominal) -> [String] {
    let listed = listedSpellings.value(for: nominal) {
      let name = nominal.dottedName
      let inLibrary = library(holding: nominal.file)?.sources.aliases(of: name) ?? []
      return [name] + inLibrary + (library == nil ? [] : sources.aliases(of: name))
    }
    return aliasNames[nominal].map { listed + $0 } ?? listed
  }

  /// The extensions of whatever has the same last name as a type.
  ///
  /// - Parameter files: This gives the files that may extend a type of a dotted name.
  private func extensionSites(of nominal: Nominal, in files: (String) -> [SourceFile]) -> [Site] {
    let ownFiles = library(holding: nominal.file) == nil ? [nominal.file.home] : []
    var sites: [Site] = []
    for spelling in spellings(of: nominal) {
      let candidates = ownFiles + files(spelling)
      guard !candidates.isEmpty else { continue }
      try? budget.charge(candidates.count)
      let lastName = SourceFile.lastName(ofExtended: spelling)
      for file in candidates { sites += file.extensions(ofTypesNamed: lastName).map { Site(file: file, index: $0) } }
    }
    return sites
  }

  private func extensions(of nominal: Nominal, at sites: [Site]) -> [Container] {
    sites.compactMap(container).filter { $0.nominal === nominal }.distinct(by: \.self)
  }
}

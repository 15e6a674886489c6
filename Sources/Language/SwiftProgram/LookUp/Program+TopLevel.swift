import Containers
import SwiftOutline

/// How a declaration stands to the file that names it. A nearer one hides a farther one of the same kind.
package enum Reach: Int, Comparable, Sendable {
  /// It is in a module that the file sees only if some import passes it on.
  case apart
  case library
  /// It is in an imported module, or in one that is not known.
  case imported
  case sameModule
  case sameFile

  package static func < (left: Reach, right: Reach) -> Bool { left.rawValue < right.rawValue }
}

// These resolve the names at the top level of files, by module, import and access.
extension Program {
  /// Returns nil if the file cannot see the member.
  package func reach(of member: Member, from file: SourceFile) -> Reach? {
    let reach = reach(of: Site(file: member.file, index: member.index), from: file)
    // These have the access of their type, which the file has seen.
    let followsType = member.kind == .enumCase || member.isRequirement || member.file !== member.file.home
    return reach ?? (followsType ? .imported : nil)
  }

  func reach(of site: Site, from file: SourceFile) -> Reach? {
    guard !site.file.isLibrary else { return .library }
    guard site.file.home !== file.home else { return .sameFile }
    // The library calls users' code only through protocols.
    guard !file.isLibrary else { return nil }
    var modifiers = site.declaration.modifiers
    if let parent = site.declaration.parent.map({ site.file.outline.declarations[$0] }), parent.kind == .extension {
      modifiers.formUnion(parent.modifiers)
    }
    guard !modifiers.contains(.private) else { return nil }
    guard let own = module(of: file), let theirs = module(of: site.file) else { return .imported }
    guard own != theirs else { return .sameModule }
    // A file can be compiled into several targets, so an internal name of another module is a last resort.
    let isOpen = !modifiers.isDisjoint(with: [.public, .package]) || file.home.testableImports.contains(theirs)
    let isNamed =
      site.declaration.parent != nil || file.home.scopedImports[theirs]?.contains(site.declaration.name) != false
    return isOpen && isNamed && file.home.imports.contains(theirs) ? .imported : .apart
  }

  func topLevel(_ name: String, from file: SourceFile) -> [(site: Site, reach: Reach)] {
    if let library = library(holding: file) { return library.topLevel(name, from: file) }
    return topLevelSites.value(for: Question(name, in: file.home)) {
      sources.note(lookingUp: name, from: file.home)
      let inLibrary = library?.sources.files(declaring: name) ?? []
      let files = ([file.home] + sources.files(declaring: name) + inLibrary).distinct(by: \.self)
      try? budget.charge(files.count)
      return files.flatMap { other in
        other.declarations(in: nil, named: name).compactMap { index in
          let site = Site(file: other, index: index)
          return reach(of: site, from: file).map { (site, $0) }
        }
      }
    }
  }

  /// The global functions and variables of a name that a file can see. Those of a module apart count only if there are
  /// no others.
  ///
  /// - Parameter module: This is the `Kit` of `Kit.spacing`.
  package func globals(named name: String, from file: SourceFile, inModule module: String? = nil) -> [Member] {
    sites(named: name, from: file, inModule: module).preferring { $0.reach > .apart }
      .compactMap { member(at: $0.site, in: nil) }
  }

  /// Whether the repository declares anything of this name at a top level that the file can see.
  package func declaresTopLevel(_ name: String, from file: SourceFile) -> Bool {
    topLevel(name, from: file).contains { $0.reach != .library }
  }

  package func isModule(_ name: String, from file: SourceFile) -> Bool {
    Self.systemModules.contains(name) || file.home.imports.contains(name) || module(of: file) == name
  }

  package func topLevelType(_ name: String, arguments: [SwiftType], inModule module: String?, from file: SourceFile)
    -> SwiftType?
  {
    let types = sites(named: name, from: file, inModule: module).filter { $0.site.declaresType }
    let nearest = types.best { $0.reach.rawValue }
    let found = nearest.compactMap {
      declaredType(at: $0.site, in: TypeScope(topOf: $0.site.file), arguments: arguments)
    }
    guard found.dropFirst().contains(where: { $0 != found[0] }) else { return found.first }
    return .unknown(Unknown("`\(name)` is declared more than once, and the build decides which counts"))
  }

  /// The types of a name in the modules that a file imports, unless a nearer declaration hides them.
  package func importedTypes(named name: String, from file: SourceFile) -> [SwiftType] {
    let nearest = sites(named: name, from: file, inModule: nil).filter(\.site.declaresType).best { $0.reach.rawValue }
    // Two declarations in one module, or in files of no known module, are alternatives that the build chooses between.
    let modules = Set(nearest.compactMap { module(of: $0.site.file) })
    guard modules.count == nearest.count, nearest.allSatisfy({ $0.reach == .imported }) else { return [] }
    return nearest.compactMap { declaredType(at: $0.site, in: TypeScope(topOf: $0.site.file), arguments: []) }
  }

  /// Finds a class of the repository by its name alone, as Objective-C does.
  package func classType(named name: String, preferring module: String?) -> SwiftType? {
    let files = sources.files(declaring: name).preferring { self.module(of: $0) == module }
    return files.lazy.compactMap { self.topLevelType(name, arguments: [], inModule: nil, from: $0) }
      .first { $0.nominal?.kind == .class }
  }

  package static let systemModules: Set = [
    "Swift", "SwiftUI", "SwiftUICore", "UIKit", "AppKit", "Foundation", "CoreGraphics", "Darwin", "_Concurrency",
  ]

  private func sites(named name: String, from file: SourceFile, inModule module: String?) -> [(
    site: Site, reach: Reach
  )] {
    let all = topLevel(name, from: file).preferring { isPreferred(declarationAt: $0.site.index, of: $0.site.file) }
    guard let module else { return all }
    if Self.systemModules.contains(module) { return all.filter { $0.reach == .library } }
    return all.filter { [module, nil].contains(self.module(of: $0.site.file)) }
  }
}

extension Program.Site {
  var declaresType: Bool { declaration.kind.hasMembers || declaration.kind == .typealias }
}

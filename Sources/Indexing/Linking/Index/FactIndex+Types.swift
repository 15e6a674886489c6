import Catalog
import Containers
import Extraction
import Paths
import PlainText

extension FactIndex {
  typealias TypeEntry = FileTable<String, TypeRow>.Entry

  /// The type that a name means in a file.
  func type(named name: String, from file: RepoPath) -> TypeEntry? {
    let spelling = name.contains(text: ".") ? Self.spellings(ofType: name)[0] : name
    if let own = localTypes[file]?[spelling.digest] { return TypeEntry(owner: file, row: own) }
    let entries = types[spelling]
    return neighbour(named: name, among: entries, of: file)
      ?? nearest(among: entries.preferring { !$0.row.isTest }.preferring { $0.row.name == name }, to: file)
  }

  /// Finds a declaration of the file's own module among those in the nearest folder, which is what `nearest` would
  /// choose. For a file with no module, it finds one in the same folder that has no module either.
  ///
  /// Entries are sorted by path, so this does not go through the namesakes of a thousand other modules.
  private func neighbour(named name: String, among entries: [TypeEntry], of file: RepoPath) -> TypeEntry? {
    guard entries.count > 1 else { return nil }
    let home = module(of: file)?.name
    let place = entries.partitionPoint { $0.owner >= file }
    let beside = entries[max(0, place - 1)..<min(entries.count, place + 1)]
    let nearness = beside.map { $0.owner.nearness(to: file) }.max() ?? 0
    let start = entries.partitionPoint { $0.owner >= file || $0.owner.nearness(to: file) == nearness }
    for entry in entries[start...] {
      guard entry.owner.nearness(to: file) == nearness else { break }
      guard !entry.row.isTest, entry.row.name == name, home != nil || entry.owner.parent == file.parent else {
        continue
      }
      if module(of: entry.owner)?.name == home { return entry }
    }
    return nil
  }

  /// Of several declarations, the one in the file itself, else in its module, else in one it imports, else the nearest.
  func nearest<Key, Row>(among entries: [FileTable<Key, Row>.Entry], to file: RepoPath) -> FileTable<Key, Row>.Entry? {
    guard entries.count > 1 else { return entries.first }
    if let own = entries.first(where: { $0.owner == file }) { return own }
    let home = module(of: file)?.name
    let imports = imports[file.composed] ?? []
    let mostVisible = entries.best { entry in
      guard let module = module(of: entry.owner) else { return Visibility.unknown }
      if module.name == home { return Visibility.sameModule }
      return imports.contains(module.name) ? Visibility.imported : Visibility.unknown
    }
    return mostVisible.best { $0.owner.nearness(to: file) }.first
  }

  /// Every supertype, through extensions and the repository's own classes and protocols, nearest first.
  func allSupertypes(of type: TypeEntry) -> [String] {
    var found: [String] = []
    var pending = [type][...]
    // A type with more supertypes than this is in a cycle, or is generated.
    let most = 64
    while let next = pending.popFirst(), found.count < most {
      let added = extensions[next.row.name].filter { isSame(next, asNamedIn: $0.owner) }.flatMap(\.row.supertypes)
      for name in next.row.supertypes + added where !found.contains(name) && !Self.commonProtocols.contains(name) {
        found.append(name)
        if FrameworkRole(ofSystemType: name) == nil, let supertype = self.type(named: name, from: next.owner) {
          pending.append(supertype)
        }
      }
    }
    return found
  }

  /// Whether the type's name, written in another file, means this type and not a namesake.
  func isSame(_ type: TypeEntry, asNamedIn file: RepoPath) -> Bool {
    file == type.owner || self.type(named: type.row.name, from: file)?.owner == type.owner
  }

  /// Says what sort of component a type is, or returns nil if it is none.
  func frameworkRole(of type: TypeEntry) -> FrameworkRole? {
    guard type.row.form != .protocol else { return nil }
    let supertypes = allSupertypes(of: type)
    if Self.isComponentKit(type.row.name, supertypes: supertypes) { return .componentKit }
    guard type.row.form != .objectiveC else { return nil }
    let isClass = type.row.form == .class
    // SwiftUI's components are values, and those of UIKit and AppKit are classes.
    let known = supertypes.lazy.compactMap(FrameworkRole.init(ofSystemType:)).first { ($0.kind != .swiftui) == isClass }
    if known == nil, supertypes.contains(ContractFacts.renderer), configuration.contracts.isEnabled {
      return FrameworkRole(kind: .swiftui, role: .view)
    }
    guard known == nil, isClass else { return known }
    return rootClass(of: type).flatMap(FrameworkRole.init(ofForeignClass:))
  }

  /// The first superclass that the repository does not declare.
  private func rootClass(of type: TypeEntry) -> String? {
    var current = type
    // A longer chain of classes is a cycle, or is generated.
    let longestChain = 16
    for _ in 0..<longestChain {
      guard let name = current.row.supertypes.first else { return nil }
      guard let superclass = self.type(named: name, from: current.owner), superclass.row.form != .objectiveC else {
        return name
      }
      guard superclass.row.form == .class else { return nil }
      current = superclass
    }
    return nil
  }

  /// Scores for how surely a file can see a declaration.
  private enum Visibility {
    static let unknown = 0
    static let imported = 1
    static let sameModule = 2
  }

  /// These supertypes are never looked up, since that would make thousands of files depend on each.
  private static let commonProtocols: Set = [
    "Equatable", "Hashable", "Codable", "Decodable", "Encodable", "Sendable", "Identifiable", "Error", "CaseIterable",
    "Comparable", "String", "Int", "NSObject", "ObservableObject", "CustomStringConvertible", "AnyObject",
  ]
}

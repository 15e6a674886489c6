import Catalog
import Containers
import Extraction
import Paths
import PlainText

/// Answers the questions about types that one search for contracts asks, and works each answer out once.
///
/// A thousand modules may each declare a `Section`. Everything is therefore grouped by the declaration that it means,
/// so that no type's question goes through the files of its namesakes.
final class TypeDirectory {
  typealias Entry = FactIndex.TypeEntry

  /// Tells a declaration from its namesakes, the other types that have its name.
  struct Identity: Hashable {
    let file: RepoPath
    let name: String
  }

  let index: FactIndex
  /// How many names were looked up.
  private(set) var lookUps = 0

  private var usesByName: [String: [RepoPath: [FileTable<Symbol, FactIndex.UseRow>.Entry]]] = [:]
  private var extensionsByName: [String: [RepoPath: [FileTable<String, ExtensionFacts>.Entry]]] = [:]
  var knownDecodings: [Identity: Decoding] = [:]
  private var knownUsers: [Identity: [Entry]] = [:]
  private var passagesByFile: [RepoPath: [String: [Passage]]] = [:]

  /// The standard protocols that the repository gives an `init(from:)`, as `extension RawRepresentable` may.
  private(set) lazy var extendedDecodingProtocols = ["Decodable", "RawRepresentable", "CaseIterable"].filter { name in
    index.extensions[name].contains { index.sources[$0.owner]?.decoding(of: name)?.isHandWritten == true }
  }

  init(_ index: FactIndex) { self.index = index }

  /// The type that a name means in a file.
  func type(named name: String, from file: RepoPath) -> Entry? {
    lookUps += 1
    return index.type(named: name, from: file)
  }

  /// The type that a name means inside another: a nested one first.
  func type(named name: String, inside owner: Entry) -> Entry? {
    guard name != "Self" else { return owner }
    let nested = owner.row.name.dottedPrefixes.reversed().lazy.compactMap {
      self.type(named: $0 + "." + name, from: owner.owner)
    }
    return nested.first ?? type(named: name, from: owner.owner)
  }

  /// The outermost types whose code names this one, by file.
  func users(of type: Entry) -> [Entry] {
    if let known = knownUsers[type.identity] { return known }
    let users = uses(of: type).flatMap { use in
      use.row.counts.compactMap { $0.owner?.typeName.flatMap { self.type(named: $0, from: use.owner) } }
    }
    .distinct(by: \.identity)
    knownUsers[type.identity] = users
    return users
  }

  /// The functions and variables that name this type.
  func passages(naming type: Entry) -> [(file: RepoPath, passage: Passage)] {
    let name = type.row.name.pieces(separatedBy: ".").last ?? type.row.name
    return (uses(of: type).map(\.owner) + [type.owner]).distinct(by: \.self).flatMap { file in
      passages(in: file)[name, default: []].map { (file, $0) }
    }
  }

  func isDecodable(_ type: Entry) -> Bool {
    func conforms(_ type: Entry) -> Bool {
      (type.row.supertypes + extensions(of: type).flatMap(\.row.supertypes)).contains {
        $0 == "Decodable" || $0 == "Codable"
      }
    }
    guard type.row.form != .protocol else { return false }
    return conforms(type)
      || index.allSupertypes(of: type).compactMap { self.type(named: $0, from: type.owner) }.contains(where: conforms)
  }

  /// Sorts rows by the file that declares the type which `name` means in each row's own file.
  func grouped<Key, Row>(_ rows: [FileTable<Key, Row>.Entry], byMeaningOf name: String) -> [RepoPath: [FileTable<
    Key, Row
  >.Entry]] {
    var groups: [RepoPath: [FileTable<Key, Row>.Entry]] = [:]
    for row in rows {
      if let meant = type(named: name, from: row.owner) { groups[meant.owner, default: []].append(row) }
    }
    return groups
  }

  private func uses(of type: Entry) -> [FileTable<Symbol, FactIndex.UseRow>.Entry] {
    let name = type.row.name
    let groups =
      usesByName[name]
      ?? grouped(FactIndex.spellings(ofType: name).flatMap { index.uses[.type($0)] }, byMeaningOf: name)
    usesByName[name] = groups
    return groups[type.owner] ?? []
  }

  func extensions(of type: Entry) -> [FileTable<String, ExtensionFacts>.Entry] {
    let name = type.row.name
    let groups = extensionsByName[name] ?? grouped(index.extensions[name], byMeaningOf: name)
    extensionsByName[name] = groups
    return groups[type.owner] ?? []
  }

  /// Groups a file's passages by the types that they name.
  private func passages(in file: RepoPath) -> [String: [Passage]] {
    if let known = passagesByFile[file] { return known }
    var groups: [String: [Passage]] = [:]
    for passage in index.sources[file]?.passages ?? [] {
      for name in passage.types { groups[name, default: []].append(passage) }
    }
    passagesByFile[file] = groups
    return groups
  }
}

extension Table.Entry where Row == FactIndex.TypeRow, Owner == RepoPath {
  var identity: TypeDirectory.Identity { TypeDirectory.Identity(file: owner, name: row.name) }
}

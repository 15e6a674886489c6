import Catalog
import Containers
import Extraction
import InterfaceBuilder
import Paths
import PlainText

/// A class as a nib finds it: with its superclasses, extensions and categories, in Swift and Objective-C.
///
/// Where a name could mean several classes, it has the members of all.
struct RuntimeClass {
  typealias Entry = FileTable<String, ClassFacts>.Entry

  /// Of the class itself, the nearest first.
  private(set) var declarations: [Entry] = []
  private var parts: [ClassFacts] = []
  private var bases: [SystemClass] = []
  /// Whether the chain leaves the repository for a class that is not known.
  private var isOpen = false

  /// Longer chains are cycles, or generated.
  private static let longestChain = 64

  init(named name: String, from file: RepoPath, index: FactIndex) {
    var pending = [(name: name, file: file)][...]
    var seen = Set<String>()
    while let next = pending.popFirst() {
      guard seen.insert(next.name).inserted else { continue }
      let entries = index.interfaces.classes[next.name]
      let own = Self.declarations(among: entries, from: next.file, index: index)
      if next.name == name { declarations = own }
      let names = [next.name] + own.flatMap { [$0.row.name, $0.row.otherName ?? next.name] }
      parts += own.map(\.row) + names.distinct(by: \.self).flatMap { Self.extensions(of: $0, index: index) }
      // An extension in a hidden file may add any member.
      isOpen = isOpen || index.hides(.classExtension(next.name)) && !own.isEmpty
      if own.isEmpty, let base = SystemClass(named: next.name) {
        bases.append(base)
        parts += base.lineage.dropFirst().flatMap { Self.extensions(of: $0, index: index) }
        continue
      }
      let superclasses = own.compactMap { entry in entry.row.superclass.map { (name: $0, file: entry.owner) } }
      // A header alone may be that of a library that comes compiled.
      isOpen =
        isOpen || superclasses.isEmpty || own.allSatisfy { $0.row.part == .interface } || seen.count > Self.longestChain
      if !isOpen { pending += superclasses }
    }
    isOpen = isOpen || bases.isEmpty || parts.contains(where: \.isOpen)
  }

  /// True only when that is certain.
  func lacks(_ connection: ClassUse.Connection) -> Bool {
    let name = connection.name
    let mayExposeUnmarked = parts.contains { $0.exposesAll || $0.adoptsProtocols && connection.kind == .action }
    guard !isOpen, !(mayExposeUnmarked && hasUnmarkedMember(for: connection)) else { return false }
    guard connection.kind == .outlet else {
      return bases.allSatisfy { $0.selectors?.contains(name) == false }
        && !parts.contains { $0.selectors.contains(name) }
    }
    // Libraries add such outlets to scroll views in categories, as `emptyDataSetSource` is.
    if name.ends(with: "Source") || name.ends(with: "Delegate"),
      bases.contains(where: { $0.lineage.contains("UIScrollView") })
    {
      return false
    }
    let setter = "set\(name.uppercasingFirst):"
    return !bases.contains { $0.properties.contains(name) }
      && !parts.contains { $0.properties.contains(name) || $0.selectors.contains(setter) }
  }

  /// Whether Swift has a member of that name, which the runtime cannot see.
  func hasUnmarkedMember(for connection: ClassUse.Connection) -> Bool {
    let head = connection.name.pieces(separatedBy: ":").first ?? ""
    let words = head.identifierWords
    // A selector's first part may hold the first label too.
    let names =
      [head]
      + (connection.kind == .action
        ? words.indices.dropFirst().filter { words[$0] == "With" }.map { words[..<$0].joined() } : [])
    return parts.contains { part in names.contains(where: part.hasUnmarkedMember) }
  }

  /// What the class has that the connection may have been renamed to.
  func likelyName(for connection: ClassUse.Connection, besides taken: Set<String>) -> String? {
    let names = parts.flatMap { connection.kind == .outlet ? $0.properties : $0.selectors }.filter {
      !taken.contains($0)
    }
    let head = connection.name.pieces(separatedBy: ":").first ?? ""
    return names.first { $0.begins(with: head) } ?? connection.name.closest(among: names)
  }

  private static func extensions(of name: String, index: FactIndex) -> [ClassFacts] {
    let rows = index.interfaces.classes[name].map(\.row)
    let aliased = rows.filter { $0.part == .alias }.compactMap(\.otherName).distinct(by: \.self)
    return (rows + aliased.flatMap { index.interfaces.classes[$0].map(\.row) }).filter { $0.part == .extension }
  }

  /// Those of the file's own module, if it has any. A header is in no target, so it goes with any implementation.
  private static func declarations(among entries: [Entry], from file: RepoPath, index: FactIndex) -> [Entry] {
    let all = entries.filter { $0.row.part != .extension && $0.row.part != .alias }
    guard all.count > 1 else { return all }
    let home = index.module(of: file)?.name
    let bodies = all.filter { $0.row.part != .interface }.preferring {
      home != nil && index.module(of: $0.owner)?.name == home
    }
    let headers =
      bodies.isEmpty || bodies.contains { $0.row.part == .implementation }
      ? all.filter { $0.row.part == .interface } : []
    return bodies.sorted { $0.owner.nearness(to: file) > $1.owner.nearness(to: file) } + headers
  }
}

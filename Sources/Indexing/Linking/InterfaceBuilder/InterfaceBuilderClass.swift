import Catalog
import Containers
import Extraction
import InterfaceBuilder
import Paths
import PlainText

/// A class as a storyboard or xib finds it when it loads: with its superclasses, extensions and categories, in Swift
/// and Objective-C.
///
/// Where a name could mean several classes, it has the members of all.
struct InterfaceBuilderClass {
  typealias Entry = FileTable<String, ClassFacts>.Entry

  /// The declarations of the class itself, the nearest first.
  private(set) var declarations: [Entry] = []
  /// All the declarations and extensions that give it members, its superclasses' included.
  private var parts: [ClassFacts] = []
  /// The SDK classes at which its chains of superclasses end.
  private var bases: [SystemClass] = []
  /// Whether it may have members that cannot be seen, as when it inherits from a library's class.
  private var mayHaveAnyMember = false

  /// Longer chains of superclasses are cycles, or generated.
  private static let longestChain = 64

  init(named name: String, from file: RepoPath, index: FactIndex) {
    var pending = [(name: name, file: file)][...]
    var seen = Set<String>()
    while let next = pending.popFirst() {
      guard seen.insert(next.name).inserted else { continue }
      let own = Self.declarations(of: next.name, from: next.file, index: index)
      if next.name == name { declarations = own }
      addParts(of: next.name, declaredBy: own, index: index)
      if own.isEmpty, let base = SystemClass(named: next.name) {
        bases.append(base)
        parts += base.lineage.dropFirst().flatMap { Self.extensions(of: $0, index: index) }
        continue
      }
      let superclasses = own.compactMap { entry in entry.row.superclass.map { (name: $0, file: entry.owner) } }
      // A header alone may be that of a library that comes compiled.
      let hasOnlyHeaders = own.allSatisfy { $0.row.part == .objectiveCInterface }
      if superclasses.isEmpty || hasOnlyHeaders || seen.count > Self.longestChain { mayHaveAnyMember = true }
      if !mayHaveAnyMember { pending += superclasses }
    }
    if bases.isEmpty || parts.contains(where: \.mayHaveAnyMember) { mayHaveAnyMember = true }
  }

  private mutating func addParts(of name: String, declaredBy own: [Entry], index: FactIndex) {
    let names = [name] + own.flatMap { [$0.row.name, $0.row.otherName ?? name] }
    parts += own.map(\.row)
    parts += names.distinct(by: \.self).flatMap { Self.extensions(of: $0, index: index) }
    // An extension in a hidden file may add any member.
    if !own.isEmpty, index.hides(.classExtension(name)) { mayHaveAnyMember = true }
  }

  /// Whether the class certainly lacks the outlet or action that a connection names.
  func lacks(_ connection: ClassUse.Connection) -> Bool {
    guard !mayHaveAnyMember else { return false }
    let mayExposeUnmarked = parts.contains { $0.exposesAll || ($0.adoptsProtocols && connection.kind == .action) }
    if mayExposeUnmarked, hasUnmarkedMember(for: connection) { return false }
    return connection.kind == .outlet ? lacks(outlet: connection.name) : lacks(action: connection.name)
  }

  private func lacks(action selector: String) -> Bool {
    bases.allSatisfy { $0.selectors?.contains(selector) == false }
      && !parts.contains { $0.selectors.contains(selector) }
  }

  private func lacks(outlet name: String) -> Bool {
    // Libraries add outlets such as `emptyDataSetSource` to scroll views, in categories.
    let mayBeFromLibrary = name.ends(with: "Source") || name.ends(with: "Delegate")
    if mayBeFromLibrary, bases.contains(where: { $0.lineage.contains("UIScrollView") }) { return false }
    let setter = "set\(name.uppercasingFirst):"
    return !bases.contains { $0.properties.contains(name) }
      && !parts.contains { $0.properties.contains(name) || $0.selectors.contains(setter) }
  }

  /// Whether Swift has a member of that name which is not exposed to Objective-C.
  func hasUnmarkedMember(for connection: ClassUse.Connection) -> Bool {
    var names = [connection.firstSelectorPart]
    if connection.kind == .action {
      // `tapWithSender:` may be Swift's `tap(sender:)`.
      let words = connection.firstSelectorPart.identifierWords
      names += words.indices.dropFirst().filter { words[$0] == "With" }.map { words[..<$0].joined() }
    }
    return parts.contains { part in names.contains(where: part.hasUnmarkedMember) }
  }

  /// The member that a stale connection's outlet or action may have been renamed to.
  func likelyName(for connection: ClassUse.Connection, besides taken: Set<String>) -> String? {
    let members = parts.flatMap { connection.kind == .outlet ? $0.properties : $0.selectors }
    let free = members.filter { !taken.contains($0) }
    let start = connection.firstSelectorPart
    return free.first { $0.begins(with: start) } ?? connection.name.closest(among: free)
  }

  /// A class's extensions and categories, with those that extend it through a type alias.
  private static func extensions(of name: String, index: FactIndex) -> [ClassFacts] {
    let classes = index.interfaceBuilder.classes
    let rows = classes[name].map(\.row)
    let aliases = rows.filter { $0.part == .alias }.compactMap(\.otherName).distinct(by: \.self)
    return (rows + aliases.flatMap { classes[$0].map(\.row) }).filter { $0.part == .extension }
  }

  /// Prefers the declarations in the file's own module. A header is in no target, so it goes with any implementation.
  private static func declarations(of name: String, from file: RepoPath, index: FactIndex) -> [Entry] {
    let all = index.interfaceBuilder.classes[name].filter { $0.row.part != .extension && $0.row.part != .alias }
    guard all.count > 1 else { return all }
    let home = index.module(of: file)?.name
    let bodies = all.filter { $0.row.part != .objectiveCInterface }
      .preferring { home != nil && index.module(of: $0.owner)?.name == home }
      .sorted { $0.owner.nearness(to: file) > $1.owner.nearness(to: file) }
    let needsHeaders = bodies.isEmpty || bodies.contains { $0.row.part == .objectiveCImplementation }
    return needsHeaders ? bodies + all.filter { $0.row.part == .objectiveCInterface } : bodies
  }
}

extension ClassUse.Connection {
  /// The name up to its first colon.
  fileprivate var firstSelectorPart: String { name.pieces(separatedBy: ":").first ?? "" }
}

import Catalog
import Extraction
import Paths
import PlainText

/// Keeps, of all that files mention, what names a token. A save costs its own file, unless it changes the tokens' names.
struct DesignTokenUses {
  /// How many tokens have each spelling, by its name.
  private var wanted: [UInt64: [Spelling: Int]] = [:]
  private var hasNewSpellings = false

  mutating func replace(_ old: [DesignToken], with new: [DesignToken]) {
    let gone = old.flatMap(\.spellings)
    let come = new.flatMap(\.spellings)
    guard gone != come else { return }
    hasNewSpellings = true
    for (spelling, step) in gone.map({ ($0, -1) }) + come.map({ ($0, 1) }) {
      let count = wanted[spelling.name]?[spelling, default: 0] ?? 0
      wanted[spelling.name, default: [:]][spelling] = count + step == 0 ? nil : count + step
      if wanted[spelling.name]?.isEmpty == true { wanted[spelling.name] = nil }
    }
  }

  mutating func update(_ catalog: inout Catalog, changed: some Sequence<RepoPath>, facts: [RepoPath: FileFacts]) {
    guard hasNewSpellings || !wanted.isEmpty else { return }
    // Nearly every mention is of something else, and this tells so without hashing it again.
    var mayBeWanted = [Bool](repeating: false, count: 1 << 16)
    for name in wanted.keys { mayBeWanted[Int(name & 0xFFFF)] = true }
    func keep(_ path: RepoPath, _ facts: FileFacts?) {
      let found = facts?.mentions.filter { mention in
        mayBeWanted[Int(mention.spelling.name & 0xFFFF)]
          && wanted[mention.spelling.name]?.keys.contains { $0.covers(mention.spelling) } == true
      }.nonEmpty
      if catalog.tokenMentions[path] != found { catalog.tokenMentions[path] = found }
    }
    if hasNewSpellings { for (path, each) in facts where each.image == nil { keep(path, each) } }
    for path in changed where !hasNewSpellings || facts[path] == nil { keep(path, facts[path]) }
    hasNewSpellings = false
  }
}

extension FileFacts {
  fileprivate var mentions: [Mention] {
    guard case .interface(let file) = self else { return source?.mentions ?? [] }
    return (file.mentions.colours + file.mentions.images).map { Mention(Spelling(.quotes, $0.name), line: $0.line) }
  }
}

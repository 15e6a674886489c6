import Catalog
import Extraction
import Paths
import PlainText

/// Finds where design tokens are used: of all that files mention, it keeps what may name a token.
///
/// A save costs only its own file, unless it changes the tokens' names.
struct DesignTokenUses {
  /// How many of the tokens' spellings have each key.
  private var wanted: [UInt64: Int] = [:]
  private var hasNewSpellings = false

  mutating func replace(_ old: [DesignToken], with new: [DesignToken]) {
    let oldSpellings = old.flatMap(\.spellings)
    let newSpellings = new.flatMap(\.spellings)
    guard oldSpellings != newSpellings else { return }
    hasNewSpellings = true
    for spelling in oldSpellings { count(-1, of: spelling) }
    for spelling in newSpellings { count(1, of: spelling) }
  }

  private mutating func count(_ change: Int, of spelling: DesignTokenSpelling) {
    let key = Self.key(of: spelling)
    let count = (wanted[key] ?? 0) + change
    wanted[key] = count == 0 ? nil : count
  }

  mutating func update(_ catalog: inout Catalog, changed: some Sequence<RepoPath>, facts: [RepoPath: FileFacts]) {
    guard hasNewSpellings || !wanted.isEmpty else { return }
    let filter = NameFilter(wanted.keys)
    func isWanted(_ key: UInt64) -> Bool { filter.mayContain(key) && wanted[key] != nil }
    func keepUses(in file: FileFacts?, at path: RepoPath) {
      let mentions = wanted.isEmpty ? nil : file?.mentions(at: path)
      let uses = mentions?.filter { mention in
        let spelling = mention.spelling
        if spelling.form == .declaredPlace || isWanted(Self.key(of: spelling)) { return true }
        // A case or a whole string may be a piece of an asset's name too.
        return (spelling.form == .declaredCase || spelling.form == .quoted) && isWanted(~spelling.name)
      }.nonEmpty
      if catalog.designTokenMentions[path] != uses { catalog.designTokenMentions[path] = uses }
    }
    if hasNewSpellings {
      for (path, file) in facts where file.image == nil { keepUses(in: file, at: path) }
      for path in changed where facts[path] == nil { keepUses(in: nil, at: path) }
    } else {
      for path in changed { keepUses(in: facts[path], at: path) }
    }
    hasNewSpellings = false
  }

  /// The pieces of assets' names are common words, so they are kept apart from the members that are spelled alike.
  private static func key(of spelling: DesignTokenSpelling) -> UInt64 {
    spelling.form == .piece ? ~spelling.name : spelling.name
  }
}

/// Nearly every mention is of something other than a token. This tells so from the low bits of its name's hash,
/// without hashing it again.
private struct NameFilter {
  private static let size: UInt64 = 1 << 16
  private var isTaken = [Bool](repeating: false, count: Int(size))

  init(_ names: some Sequence<UInt64>) {
    for name in names { isTaken[Int(name % Self.size)] = true }
  }

  func mayContain(_ name: UInt64) -> Bool { isTaken[Int(name % Self.size)] }
}

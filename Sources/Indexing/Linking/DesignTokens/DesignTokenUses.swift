import Catalog
import Extraction
import Paths
import PlainText

/// Finds where design tokens are used: of all that files mention, it keeps what names a token.
///
/// A save costs only its own file, unless it changes the tokens' names.
struct DesignTokenUses {
  /// How many tokens have each spelling, by the hash of the spelling's name.
  private var wanted: [UInt64: [DesignTokenSpelling: Int]] = [:]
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
    let count = (wanted[spelling.name]?[spelling] ?? 0) + change
    wanted[spelling.name, default: [:]][spelling] = count == 0 ? nil : count
    if wanted[spelling.name]?.isEmpty == true { wanted[spelling.name] = nil }
  }

  mutating func update(_ catalog: inout Catalog, changed: some Sequence<RepoPath>, facts: [RepoPath: FileFacts]) {
    guard hasNewSpellings || !wanted.isEmpty else { return }
    let filter = NameFilter(wanted.keys)
    func keepUses(in file: FileFacts?, at path: RepoPath) {
      let uses = file?.mentions.filter { filter.mayContain($0.spelling.name) && namesToken($0) }.nonEmpty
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

  private func namesToken(_ mention: DesignTokenMention) -> Bool {
    wanted[mention.spelling.name]?.keys.contains { $0.covers(mention.spelling) } == true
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

extension FileFacts {
  fileprivate var mentions: [DesignTokenMention] {
    guard let file = interfaceBuilderFile else { return source?.designTokens.mentions ?? [] }
    return (file.mentions.colours + file.mentions.images).map {
      DesignTokenMention(DesignTokenSpelling(.quotes, $0.name), line: $0.line)
    }
  }
}

import Catalog
import Machine
import Paths

/// The design tokens in order, and what uses each. It is worked out once for an edition.
package struct DesignTokenListing: Sendable {
  /// The places in one file that name a token.
  package struct User: Sendable {
    package let file: RepoPath
    package fileprivate(set) var lines: [Int]
  }

  package let all: [DesignToken]
  private var users: [DesignToken.Key: [User]] = [:]
  private var possiblyUsed: Set<DesignToken.Key> = []
  /// These are positions in `all`.
  private var dependents: [DesignToken.Key: [Int]] = [:]

  package init(_ catalog: Catalog) {
    all = catalog.orderedDesignTokens
    var named: [UInt64: [Int]] = [:]
    for (position, token) in all.enumerated() {
      for name in Set(token.spellings.map(\.name)) {
        named[name, default: []].append(position)
      }
      for key in token.ingredients { dependents[key, default: []].append(position) }
    }
    let filter = MentionFilter(all)
    let lists = all.isEmpty ? [] : catalog.designTokenMentions.map { (file: $0.key, list: $0.value) }
    let found = lists.mapInParallel(smallestBatch: 64) {
      (file: $0.file, mentions: $0.list.all.filter(filter.mayMatter), isOfTest: $0.list.isOfTest)
    }
    let files = found.filter { !$0.mentions.isEmpty }
    let reader = MentionReader(files.lazy.filter { !$0.isOfTest }.flatMap(\.mentions))
    possiblyUsed = Set(all.filter { $0.needsNoName || reader.mayBeComposed($0) }.map(\.key))
    for (file, mentions, isOfTest) in files.sorted(by: { $0.file < $1.file }) {
      var lines: [Int: [Int]] = [:]
      for mention in mentions {
        for position in named[mention.spelling.name] ?? [] {
          // In `static let brand = Color("brand")`, the name is not a use of the constant.
          let isDeclaration = all[position].file == file && all[position].line == mention.line
          switch isDeclaration ? .somethingElse : reader.verdict(on: mention.spelling, for: all[position]) {
          case .use where !isOfTest: lines[position, default: []].append(mention.line)
          case .use, .possibleUse: possiblyUsed.insert(all[position].key)
          case .somethingElse: break
          }
        }
      }
      for (position, found) in lines {
        users[all[position].key, default: []].append(User(file: file, lines: found.sorted()))
      }
    }
  }

  package var unused: [DesignToken] { all.filter(isUnused) }

  /// The files that name a token, in the order of their paths.
  package func users(of token: DesignToken) -> [User] { users[token.key] ?? [] }

  /// The tokens whose values are made from this one.
  func dependents(of token: DesignToken) -> [DesignToken] { (dependents[token.key] ?? []).map { all[$0] } }

  /// Counts the places that name a token. The count is nil for a token with no spelling to look for.
  func useCount(of token: DesignToken) -> Int? {
    token.spellings.isEmpty ? nil : users(of: token).reduce(0) { $0 + $1.lines.count }
  }

  /// Whether nothing can be using a token.
  func isUnused(_ token: DesignToken) -> Bool {
    useCount(of: token) == 0 && dependents[token.key] == nil && !mayBeUsed(token)
  }

  /// Whether something may name the token in a way that is not counted.
  func mayBeUsed(_ token: DesignToken) -> Bool {
    possiblyUsed.contains(token.key)
  }
}

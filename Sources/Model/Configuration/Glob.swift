import Catalog
import Paths
import PlainText

/// A pattern in the syntax of `.gitignore`. One that names a folder covers everything below it.
package struct Glob: Hashable, Sendable {
  /// The pattern as it was written.
  package let pattern: String
  /// Whether it starts with `!`. That reverses its effect in a list, and does not change what it matches.
  let isNegated: Bool
  /// The leading parts that hold no wildcard, such as `App` in `App/*/Views`. It is the root for a pattern that applies
  /// at any depth.
  let base: RepoPath

  private let whole: Wildcard
  /// Whether the pattern is matched against a path from the root, and not against a name at any depth.
  private let isAnchored: Bool
  private let isForFolders: Bool
  private let isEverything: Bool
  /// The parts before the first `**`, each of which matches exactly one level.
  private let levels: [Wildcard]

  package init(_ pattern: String) {
    self.pattern = pattern
    isNegated = pattern.hasPrefix("!")
    let text = (pattern.removingPrefix("!") ?? pattern).composed
    let path = RepoPath.root.resolving(text) ?? RepoPath(text)
    whole = Wildcard(path.string)
    isAnchored = text.hasPrefix("/") || text.pieces(separatedBy: "/").count > 1
    isForFolders = text.ends(with: "/")
    isEverything = path.isRoot
    let parts = isAnchored ? path.parts : []
    levels = parts.prefix { !$0.contains("**") }.map { Wildcard($0) }
    base = RepoPath(parts.prefix { !$0.contains(where: "*?[\\".contains) }.joined(separator: "/"))
  }

  /// Whether the pattern names this file or a folder above it.
  package func matches(_ path: RepoPath) -> Bool {
    (!isForFolders && names(path)) || covers(folder: path.parent)
  }

  /// Whether the pattern names this folder or one above it.
  func covers(folder: RepoPath) -> Bool {
    isEverything || sequence(first: folder, next: \.parent).lazy.prefix { !$0.isRoot }.contains(where: names)
  }

  /// This is false only when nothing below the folder can match.
  func mayMatch(below folder: RepoPath) -> Bool {
    zip(levels, folder.parts).allSatisfy { $0.matches($1.composed) }
  }

  private func names(_ path: RepoPath) -> Bool { whole.matches((isAnchored ? path.string : path.name).composed) }

  package static func == (left: Glob, right: Glob) -> Bool { left.pattern == right.pattern }

  package func hash(into hasher: inout Hasher) { hasher.combine(pattern) }
}

extension [Glob] {
  /// Whether the list picks the file. As in `.gitignore`, the last pattern that matches decides.
  func selects(_ file: RepoPath) -> Bool { last { $0.matches(file) }?.isNegated == false }
}

import PlainText

/// Which spellings of a path git takes for the same one. On a Mac, git turns both kinds of folding on.
package struct NameFolding: Equatable, Sendable {
  /// Whether `core.ignorecase` is on. As in git, only ASCII letters have a case.
  package let ignoresCase: Bool
  /// Whether `core.precomposeunicode` is on, so that "é" is the same as an "e" with a combining accent.
  package let composesAccents: Bool

  package static let exact = NameFolding(ignoresCase: false, composesAccents: false)

  /// The one spelling that stands for all that equal this path.
  package func folded(_ path: String) -> String {
    let composed = composesAccents ? path.composed : path
    return ignoresCase ? composed.withBytes { String(utf8: $0.map(\.lowercased)) } : composed
  }
}

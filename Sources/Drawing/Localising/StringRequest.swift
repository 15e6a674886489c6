import Paths

/// What code asks its string tables for.
package struct StringRequest: Equatable, Sendable {
  package var key: String
  package var table: String
  /// Nil stands for the language that the app is written in.
  package var language: String?
  /// The file that asks. Its bundle is often not knowable, so the tables nearest to it are taken.
  package var file: RepoPath

  /// - Parameter table: Nil or an empty name stands for `Localizable`.
  package init(key: String, table: String? = nil, language: String? = nil, near file: RepoPath) {
    self.key = key
    self.table = table.flatMap { $0.isEmpty ? nil : $0 } ?? "Localizable"
    self.language = language
    self.file = file
  }
}

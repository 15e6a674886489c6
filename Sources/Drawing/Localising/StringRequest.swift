import Catalog
import Paths

/// What code asks its string tables for.
package struct StringRequest: Equatable, Sendable {
  package var key: String
  package var table: String
  /// Nil stands for the language that the app is written in.
  package var language: String?
  package var asker: ResourceAsker

  /// - Parameter table: Nil or an empty name stands for `Localizable`.
  package init(key: String, table: String? = nil, language: String? = nil, for asker: ResourceAsker) {
    self.key = key
    self.table = table.flatMap { $0.isEmpty ? nil : $0 } ?? "Localizable"
    self.language = language
    self.asker = asker
  }
}

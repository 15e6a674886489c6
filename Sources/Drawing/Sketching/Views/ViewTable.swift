/// Draws one of SwiftUI's views, or applies one of its modifiers.
typealias Entry = @Sendable (Use) throws -> [Node]

/// By the type's name. A new view is one entry in a table of this folder.
let viewTable: [String: Entry] = [stackViews, textViews, shapeViews, listViews, navigationViews, controlViews].reduce(
  into: [:]) {
    $0.merge($1) { first, _ in first }
  }

/// A table from entries that several names may share, written with spaces between.
func table(_ entries: KeyValuePairs<String, Entry>) -> [String: Entry] {
  Dictionary(entries.flatMap { names, entry in names.split(separator: " ").map { (String($0), entry) } }) { first, _ in
    first
  }
}

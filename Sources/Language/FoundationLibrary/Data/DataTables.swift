import Interpreter

/// Bytes, URLs, identifiers, `NSObject` and Foundation's errors.
enum DataTables {
  static let all: [LibraryTable] = [
    Bytes.tables, TextEncodings.tables, URLs.tables, URLParts.tables, UUIDs.tables, FoundationObjects.tables,
    [URLErrors.table],
  ].flatMap(\.self)
}

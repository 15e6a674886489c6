import Interpreter

/// What Foundation adds to strings, and its own types for text.
enum FoundationTextTables {
  static let all: [LibraryTable] = [
    CharacterSets.tables, StringSearching.tables, StringComparing.tables, StringTransforming.tables,
    FormatStrings.tables, Scanners.tables, NSRanges.tables, NSStrings.tables, NSRegularExpressions.tables,
  ].flatMap(\.self)
}

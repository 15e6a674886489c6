import Interpreter

/// Strings, their views and their elements.
enum TextTables {
  static let all: [LibraryTable] = [
    Strings.tables, Substrings.tables, StringViews.tables, StringAlgorithms.tables, Characters.tables,
    UnicodeScalars.tables, Regexes.tables,
  ].flatMap(\.self)
}

import Interpreter

/// `Substring`, which shares its indices with its base.
enum Substrings {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct Substring: StringProtocol, RangeReplaceableCollection, CustomDebugStringConvertible",
      TextCollection(unit: .character, slice: "Substring").entries + TextEditing.entries(of: .character)
        + StringViews.properties(of: "Substring") + StringAlgorithms.shortCuts + members)
  ]

  private static let members: [LibraryTable.Entry] = [
    .source(
      """
      typealias Index = String.Index
      init() { self.init("") }
      init(_ other: Substring) { self = other }
      init(stringLiteral value: String) { self.init(value) }
      init<S: Sequence>(_ characters: S) where S.Element == Character { self.init(String(characters)) }
      var debugDescription: String { description.debugDescription }
      func hash(into hasher: inout Hasher) { hasher.combine(description) }
      """),
    .native("init(_ text: String)", .constantTime) { try $0.slice(0).value },
    .native("init(_ scalars: Substring.UnicodeScalarView)", .constantTime) { $0[0] },
    .native("var base: String", .constantTime) { .string(try $0.slice.base) },
    .native("var description: String", .constantTime) { .string(try $0.text) },
    .native("static func == (lhs: Substring, rhs: Substring) -> Bool") { .bool(try $0.text(0) == $0.text(1)) },
    .native("static func < (lhs: Substring, rhs: Substring) -> Bool") { .bool(try $0.text(0) < $0.text(1)) },
  ]
}

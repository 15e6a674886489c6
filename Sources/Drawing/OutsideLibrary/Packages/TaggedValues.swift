import Interpreter

/// Stands in for swift-tagged, which gives a plain value a type of its own.
enum TaggedValues {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "@dynamicMemberLookup struct Tagged<Tag, RawValue>: RawRepresentable, CustomStringConvertible", of: "Tagged",
      """
      var rawValue: RawValue
      init(rawValue: RawValue) { self.rawValue = rawValue }
      init(_ rawValue: RawValue) { self.rawValue = rawValue }
      var description: String { String(describing: rawValue) }
      subscript<Member>(dynamicMember path: KeyPath<RawValue, Member>) -> Member { rawValue[keyPath: path] }
      """),
    LibraryTable(
      "extension Tagged: Equatable where RawValue: Equatable", of: "Tagged",
      "static func == (lhs: Self, rhs: Self) -> Bool { lhs.rawValue == rhs.rawValue }"),
    LibraryTable(
      "extension Tagged: Hashable where RawValue: Hashable", of: "Tagged",
      "func hash(into hasher: inout Hasher) { hasher.combine(rawValue) }"),
    LibraryTable(
      "extension Tagged: Comparable where RawValue: Comparable", of: "Tagged",
      "static func < (lhs: Self, rhs: Self) -> Bool { lhs.rawValue < rhs.rawValue }"),
    LibraryTable(
      "extension Tagged: Decodable where RawValue: Decodable", of: "Tagged",
      """
      init(from decoder: any Decoder) throws { rawValue = try decoder.singleValueContainer().decode(RawValue.self) }
      """),
    LibraryTable(
      "extension Tagged: ExpressibleByIntegerLiteral where RawValue == Int", of: "Tagged",
      "init(integerLiteral value: Int) { rawValue = value }"),
    LibraryTable(
      "extension Tagged: ExpressibleByStringLiteral where RawValue == String", of: "Tagged",
      "init(stringLiteral value: String) { rawValue = value }"),
    LibraryTable("extension Tagged where RawValue == UUID", of: "Tagged", "init() { rawValue = UUID() }"),
  ]
}

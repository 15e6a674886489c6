import Interpreter

/// The views of a string or a substring as scalars and as code units. A view has the same value as its text.
enum StringViews {
  static let tables: [LibraryTable] =
    ["String", "Substring"].flatMap { owner in
      [
        view("UTF8View", of: owner, .utf8),
        view("UTF16View", of: owner, .utf16),
        view("UnicodeScalarView", of: owner, .scalar, adding: scalarMembers(of: owner)),
      ]
    } + [
      LibraryTable(
        "struct _TextIterator<Element>: IteratorProtocol, Sequence",
        [.native("mutating func next() -> Element?", .constantTime, next)])
    ]

  /// What `String` and `Substring` declare of their views.
  static func properties(of owner: String) -> [LibraryTable.Entry] {
    let described = owner == "String" ? ", CustomStringConvertible" : ""
    return [
      .source(
        """
        struct UTF8View: BidirectionalCollection\(described) {}
        struct UTF16View: BidirectionalCollection\(described) {}
        struct UnicodeScalarView: BidirectionalCollection, RangeReplaceableCollection\(described) {}
        """),
      .native("var utf8: \(owner).UTF8View", .constantTime) { $0.receiver },
      .native("var utf16: \(owner).UTF16View", .constantTime) { $0.receiver },
      .native(
        "var unicodeScalars: \(owner).UnicodeScalarView", .constantTime, get: { $0.receiver },
        set: { $0.receiver = $0[0] }),
    ]
  }

  private static func view(_ name: String, of owner: String, _ unit: TextUnit, adding more: [LibraryTable.Entry] = [])
    -> LibraryTable
  {
    var entries = TextCollection(unit: unit, slice: "Substring.\(name)").entries + more
    entries.append(.source("typealias Index = String.Index"))
    if owner == "String" { entries.append(.native("var description: String", .constantTime) { $0.receiver }) }
    return LibraryTable("extension \(owner).\(name)", entries)
  }

  private static func scalarMembers(of owner: String) -> [LibraryTable.Entry] {
    TextEditing.entries(of: .scalar) + [.source("init() { self = \(owner)().unicodeScalars }")]
  }

  /// An iterator is the slice that it has yet to visit.
  @Sendable private static func next(_ call: NativeCall) throws -> Value {
    let type = call.selfType.parts[0]
    let unit = type.nominal.flatMap { TextUnit(rawValue: $0.name) } ?? .scalar
    let rest = try TextSlice(call.receiver)
    guard let next = try rest.move(rest.start, by: 1, unit, call.budget) else { return .null }
    call.receiver = try rest.slice(from: next, to: rest.end).value
    return try rest.element(at: rest.start, unit, call.budget)
  }
}

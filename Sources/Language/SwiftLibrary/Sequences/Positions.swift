import Interpreter

/// The index of a collection that does not let its users see that it counts its elements from zero.
enum Positions {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct _Position<Owner>: Comparable, Hashable",
      [
        .source(
          """
          let _offset: Int
          static func < (lhs: Self, rhs: Self) -> Bool { lhs._offset < rhs._offset }
          """)
      ])
  ]

  /// The members of a collection that has such an `Index` and its own `count`.
  static let members = LibraryTable.Entry.source(
    """
    var startIndex: Index { Index(_offset: 0) }
    var endIndex: Index { Index(_offset: count) }
    func index(after i: Index) -> Index { index(i, offsetBy: 1) }
    func index(_ i: Index, offsetBy distance: Int) -> Index {
      let offset = i._offset + distance
      if offset < 0 || offset > count { _trap("an index is out of range") }
      return Index(_offset: offset)
    }
    func distance(from start: Index, to end: Index) -> Int { end._offset - start._offset }
    """)
}

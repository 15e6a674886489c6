import Interpreter

/// `IndexPath` and `IndexSet`, with the members that UIKit and SwiftUI add for tables and lists.
enum IndexCollections {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct IndexPath: RandomAccessCollection, Hashable, Comparable, ExpressibleByArrayLiteral, CustomStringConvertible",
      module: "Foundation",
      [
        .source(
          """
          typealias Index = Int
          var _indexes: [Int]
          init() { _indexes = [] }
          init(index: Int) { _indexes = [index] }
          init(indexes: [Int]) { _indexes = indexes }
          init(arrayLiteral indexes: Int...) { _indexes = indexes }
          init(row: Int, section: Int) { _indexes = [section, row] }
          init(item: Int, section: Int) { _indexes = [section, item] }
          var startIndex: Int { 0 }
          var endIndex: Int { _indexes.count }
          subscript(position: Int) -> Int { _indexes[position] }
          var section: Int {
            get { _indexes[0] }
            set { _indexes[0] = newValue }
          }
          var row: Int {
            get { _indexes[1] }
            set { _indexes[1] = newValue }
          }
          var item: Int {
            get { row }
            set { row = newValue }
          }
          var description: String { _indexes.description }
          func appending(_ other: Int) -> IndexPath { IndexPath(indexes: _indexes + [other]) }
          static func < (lhs: IndexPath, rhs: IndexPath) -> Bool { lhs._indexes.lexicographicallyPrecedes(rhs._indexes) }
          """)
      ]),
    LibraryTable(
      "struct IndexSet: Sequence, Hashable, ExpressibleByArrayLiteral", module: "Foundation",
      [
        .source(
          """
          var _sorted: [Int]
          init() { _sorted = [] }
          init(integer: Int) { self.init([integer]) }
          init(integersIn range: Range<Int>) { self.init(range) }
          init(integersIn range: ClosedRange<Int>) { self.init(range) }
          init(arrayLiteral integers: Int...) { self.init(integers) }
          init<S: Sequence>(_ integers: S) where S.Element == Int {
            _sorted = Set(integers).sorted()
            precondition(_sorted.first ?? 0 >= 0, "an index is negative")
          }
          var count: Int { _sorted.count }
          var isEmpty: Bool { _sorted.isEmpty }
          var first: Int? { _sorted.first }
          var last: Int? { _sorted.last }
          func makeIterator() -> IndexingIterator<[Int]> { _sorted.makeIterator() }
          mutating func insert(_ integer: Int) { self = IndexSet(_sorted + [integer]) }
          """)
      ]),
    LibraryTable(
      "extension Array", module: "SwiftUI",
      [
        .source(
          """
          mutating func remove(atOffsets offsets: IndexSet) {
            for offset in offsets._sorted.reversed() { remove(at: offset) }
          }
          mutating func move(fromOffsets source: IndexSet, toOffset destination: Int) {
            let moved = source.map { self[$0] }
            remove(atOffsets: source)
            insert(contentsOf: moved, at: destination - source.count { $0 < destination })
          }
          """)
      ]),
  ]
}

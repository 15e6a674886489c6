import Interpreter

/// `Sequence`, `Collection` and their refinements, with what a conforming type gets for its requirements.
enum SequenceProtocols {
  static let tables = sequences + collections + orderedCollections

  private static let sequences: [LibraryTable] = [
    LibraryTable(
      "protocol IteratorProtocol<Element>", [.source("associatedtype Element\nmutating func next() -> Element?")]),
    LibraryTable(
      "protocol Sequence<Element>",
      [
        .source(
          """
          associatedtype Element
          associatedtype Iterator: IteratorProtocol where Iterator.Element == Element
          func makeIterator() -> Iterator
          var underestimatedCount: Int { get }
          """)
      ]),
    LibraryTable("extension Sequence", [.source("var underestimatedCount: Int { 0 }")]),
    LibraryTable("extension Sequence where Self: IteratorProtocol", [.source("func makeIterator() -> Self { self }")]),
  ]

  private static let collections: [LibraryTable] = [
    LibraryTable(
      "protocol Collection<Element>: Sequence",
      [
        .source(
          """
          associatedtype Index: Comparable
          associatedtype Iterator = IndexingIterator<Self>
          associatedtype SubSequence: Collection = Slice<Self>
          where SubSequence.Element == Element, SubSequence.Index == Index, SubSequence.SubSequence == SubSequence
          associatedtype Indices: Collection
          where Indices.Element == Index, Indices.Index == Index, Indices.SubSequence == Indices
          var startIndex: Index { get }
          var endIndex: Index { get }
          subscript(position: Index) -> Element { get }
          subscript(bounds: Range<Index>) -> SubSequence { get }
          var indices: Indices { get }
          var count: Int { get }
          var isEmpty: Bool { get }
          func index(after i: Index) -> Index
          func formIndex(after i: inout Index)
          func index(_ i: Index, offsetBy distance: Int) -> Index
          func index(_ i: Index, offsetBy distance: Int, limitedBy limit: Index) -> Index?
          func distance(from start: Index, to end: Index) -> Int
          """)
      ]),
    LibraryTable(
      "extension Collection where Iterator == IndexingIterator<Self>",
      [.source("func makeIterator() -> IndexingIterator<Self> { IndexingIterator(self) }")]),
    LibraryTable(
      "extension Collection where SubSequence == Slice<Self>",
      [
        .source(
          """
          subscript(bounds: Range<Index>) -> Slice<Self> {
            _check(bounds)
            return Slice(base: self, bounds: bounds)
          }
          """)
      ]),
    LibraryTable(
      "extension Collection",
      [
        .source(
          """
          var indices: DefaultIndices<Self> { DefaultIndices(self, from: startIndex, to: endIndex) }
          var isEmpty: Bool { startIndex == endIndex }
          var count: Int { distance(from: startIndex, to: endIndex) }
          var underestimatedCount: Int { count }
          func formIndex(after i: inout Index) { i = index(after: i) }
          func index(_ i: Index, offsetBy distance: Int) -> Index {
            var position = i
            for _ in 0..<distance { position = index(after: position) }
            return position
          }
          func index(_ i: Index, offsetBy distance: Int, limitedBy limit: Index) -> Index? {
            var position = i
            for _ in 0..<distance {
              if position == limit { return nil }
              position = index(after: position)
            }
            return position
          }
          func distance(from start: Index, to end: Index) -> Int {
            if end < start { _trap("a collection that only goes forwards is measured backwards") }
            return _steps(from: start, to: end)
          }
          func _steps(from start: Index, to end: Index) -> Int {
            var position = start
            var steps = 0
            while position != end {
              position = index(after: position)
              steps += 1
            }
            return steps
          }
          func _check(_ bounds: Range<Index>) {
            if bounds.lowerBound < startIndex || endIndex < bounds.upperBound { _trap("a range is out of bounds") }
          }
          """)
      ]),
    LibraryTable(
      "struct IndexingIterator<Elements: Collection>: IteratorProtocol, Sequence",
      [
        .source(
          """
          typealias Element = Elements.Element
          let _elements: Elements
          var _position: Elements.Index
          init(_ elements: Elements) {
            _elements = elements
            _position = elements.startIndex
          }
          mutating func next() -> Elements.Element? {
            if _position == _elements.endIndex { return nil }
            let element = _elements[_position]
            _position = _elements.index(after: _position)
            return .some(element)
          }
          """)
      ]),
  ]

  private static let orderedCollections: [LibraryTable] = [
    LibraryTable(
      """
      protocol BidirectionalCollection<Element>: Collection \
      where SubSequence: BidirectionalCollection, Indices: BidirectionalCollection
      """,
      [.source("func index(before i: Index) -> Index\nfunc formIndex(before i: inout Index)")]),
    LibraryTable(
      "extension BidirectionalCollection",
      [
        .source(
          """
          func formIndex(before i: inout Index) { i = index(before: i) }
          func index(_ i: Index, offsetBy distance: Int) -> Index {
            var position = i
            for _ in 0..<abs(distance) { position = distance < 0 ? index(before: position) : index(after: position) }
            return position
          }
          func index(_ i: Index, offsetBy distance: Int, limitedBy limit: Index) -> Index? {
            var position = i
            for _ in 0..<abs(distance) {
              if position == limit { return nil }
              position = distance < 0 ? index(before: position) : index(after: position)
            }
            return position
          }
          func distance(from start: Index, to end: Index) -> Int {
            end < start ? -_steps(from: end, to: start) : _steps(from: start, to: end)
          }
          """)
      ]),
    LibraryTable(
      """
      protocol RandomAccessCollection<Element>: BidirectionalCollection \
      where SubSequence: RandomAccessCollection, Indices: RandomAccessCollection
      """
    ),
    LibraryTable(
      "extension RandomAccessCollection",
      [
        .source(
          """
          func index(_ i: Index, offsetBy distance: Int, limitedBy limit: Index) -> Index? {
            let room = self.distance(from: i, to: limit)
            let passesLimit = distance > 0 ? room >= 0 && room < distance : room <= 0 && distance < room
            return passesLimit ? nil : .some(index(i, offsetBy: distance))
          }
          """)
      ]),
    LibraryTable(
      "extension RandomAccessCollection where Index: Strideable, Index.Stride == Int",
      [
        .source(
          """
          var indices: Range<Index> { startIndex..<endIndex }
          func index(after i: Index) -> Index { _checked(_checked(i).advanced(by: 1)) }
          func index(before i: Index) -> Index { _checked(_checked(i).advanced(by: -1)) }
          func index(_ i: Index, offsetBy distance: Int) -> Index { _checked(i.advanced(by: distance)) }
          func distance(from start: Index, to end: Index) -> Int { _checked(start).distance(to: _checked(end)) }
          func _checked(_ i: Index) -> Index {
            if i < startIndex || endIndex < i { _trap("an index is out of range") }
            return i
          }
          """)
      ]),
  ]
}

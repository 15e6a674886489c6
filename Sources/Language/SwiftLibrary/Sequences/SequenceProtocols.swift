import Interpreter

/// `Sequence`, `Collection` and their refinements, with what a conforming type gets for its requirements.
enum SequenceProtocols {
  static let tables: [LibraryTable] = [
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
          """)
      ]),
    LibraryTable("extension Sequence where Self: IteratorProtocol", [.source("func makeIterator() -> Self { self }")]),
    LibraryTable(
      "protocol Collection<Element>: Sequence",
      [
        .source(
          """
          associatedtype Index: Comparable
          associatedtype Iterator = IndexingIterator<Self>
          associatedtype SubSequence: Collection = Slice<Self>
          where SubSequence.Element == Element, SubSequence.Index == Index, SubSequence.SubSequence == SubSequence
          var startIndex: Index { get }
          var endIndex: Index { get }
          subscript(position: Index) -> Element { get }
          func index(after i: Index) -> Index
          var count: Int { get }
          var isEmpty: Bool { get }
          """)
      ]),
    LibraryTable(
      "extension Collection where Iterator == IndexingIterator<Self>",
      [.source("func makeIterator() -> IndexingIterator<Self> { IndexingIterator(self) }")]),
    LibraryTable(
      "extension Collection",
      [
        .source(
          """
          var isEmpty: Bool { startIndex == endIndex }
          var first: Element? { isEmpty ? nil : .some(self[startIndex]) }
          var count: Int { reduce(0) { count, _ in count + 1 } }
          """)
      ]),
    LibraryTable(
      "struct IndexingIterator<Elements: Collection>: IteratorProtocol, Sequence",
      [
        .source(
          """
          let _elements: Elements
          var _position: Elements.Index
          init(_ elements: Elements) {
            _elements = elements
            _position = elements.startIndex
          }
          mutating func next() -> Elements.Element? {
            guard _position != _elements.endIndex else { return nil }
            defer { _position = _elements.index(after: _position) }
            return .some(_elements[_position])
          }
          """)
      ]),
    LibraryTable(
      "protocol BidirectionalCollection<Element>: Collection", [.source("func index(before i: Index) -> Index")]),
    LibraryTable("protocol RandomAccessCollection<Element>: BidirectionalCollection"),
    LibraryTable(
      "protocol MutableCollection<Element>: Collection", [.source("subscript(position: Index) -> Element { get set }")]),
    LibraryTable(
      "protocol RangeReplaceableCollection<Element>: Collection",
      [
        .source(
          """
          init()
          mutating func replaceSubrange<C: Collection>(_ subrange: Range<Index>, with newElements: C) where C.Element == Element
          """)
      ]),
  ]
}

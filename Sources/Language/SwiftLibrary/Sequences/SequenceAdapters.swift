import Interpreter

/// The sequences that are made from others. The interpreter has short cuts that count on the first stored properties of
/// `EnumeratedSequence` and `Zip2Sequence`.
enum SequenceAdapters {
  static let tables = pairs + parts + joins

  private static let pairs: [LibraryTable] = [
    LibraryTable(
      "struct EnumeratedSequence<Base: Sequence>: Sequence",
      [
        .source(
          """
          typealias Element = (offset: Int, element: Base.Element)
          struct Iterator: IteratorProtocol, Sequence {
            var _rest: Base.Iterator
            var _offset = -1
            init(_ rest: Base.Iterator) { _rest = rest }
            mutating func next() -> (offset: Int, element: Base.Element)? {
              guard let element = _rest.next() else { return nil }
              _offset += 1
              return (offset: _offset, element: element)
            }
          }
          let _base: Base
          init(_ base: Base) { _base = base }
          func makeIterator() -> Iterator { Iterator(_base.makeIterator()) }
          """)
      ]),
    LibraryTable(
      "struct Zip2Sequence<Sequence1: Sequence, Sequence2: Sequence>: Sequence",
      [
        .source(
          """
          typealias Element = (Sequence1.Element, Sequence2.Element)
          struct Iterator: IteratorProtocol {
            var _first: Sequence1.Iterator
            var _second: Sequence2.Iterator
            var _hasEnded = false
            init(_ first: Sequence1.Iterator, _ second: Sequence2.Iterator) {
              _first = first
              _second = second
            }
            mutating func next() -> (Sequence1.Element, Sequence2.Element)? {
              if !_hasEnded, let first = _first.next(), let second = _second.next() { return (first, second) }
              _hasEnded = true
              return nil
            }
          }
          let _first: Sequence1
          let _second: Sequence2
          init(_ first: Sequence1, _ second: Sequence2) {
            _first = first
            _second = second
          }
          func makeIterator() -> Iterator { Iterator(_first.makeIterator(), _second.makeIterator()) }
          """)
      ]),
    LibraryTable(
      globalsOf: "Swift",
      [
        .source(
          """
          func zip<A: Sequence, B: Sequence>(_ first: A, _ second: B) -> Zip2Sequence<A, B> {
            Zip2Sequence(first, second)
          }
          """)
      ]),
  ]

  private static let parts: [LibraryTable] = [
    LibraryTable(
      "struct PrefixSequence<Base: Sequence>: Sequence",
      [
        .source(
          """
          typealias Element = Base.Element
          struct Iterator: IteratorProtocol {
            var _rest: Base.Iterator
            var _remaining: Int
            init(_ rest: Base.Iterator, remaining: Int) {
              _rest = rest
              _remaining = remaining
            }
            mutating func next() -> Base.Element? {
              if _remaining == 0 { return nil }
              _remaining -= 1
              return _rest.next()
            }
          }
          let _base: Base
          let _maxLength: Int
          init(_ base: Base, maxLength: Int) {
            _base = base
            _maxLength = _length(maxLength)
          }
          func makeIterator() -> Iterator { Iterator(_base.makeIterator(), remaining: _maxLength) }
          """)
      ]),
    LibraryTable(
      "struct DropFirstSequence<Base: Sequence>: Sequence",
      [
        .source(
          """
          typealias Element = Base.Element
          let _base: Base
          let _dropped: Int
          init(_ base: Base, dropping limit: Int) {
            _base = base
            _dropped = _length(limit)
          }
          func makeIterator() -> Base.Iterator {
            var rest = _base.makeIterator()
            var remaining = _dropped
            while remaining > 0 && rest.next() != nil { remaining -= 1 }
            return rest
          }
          """)
      ]),
    LibraryTable(
      "struct DropWhileSequence<Base: Sequence>: Sequence, IteratorProtocol",
      [
        .source(
          """
          typealias Element = Base.Element
          var _first: Base.Element?
          var _rest: Base.Iterator
          init(first: Base.Element?, rest: Base.Iterator) {
            _first = first
            _rest = rest
          }
          mutating func next() -> Base.Element? {
            guard let element = _first else { return nil }
            _first = _rest.next()
            return .some(element)
          }
          """)
      ]),
  ]

  private static let joins: [LibraryTable] = [
    LibraryTable(
      "extension Sequence where Element: Sequence",
      [
        .source(
          """
          func joined() -> FlattenSequence<Self> { FlattenSequence(self) }
          func joined<Separator: Sequence>(separator: Separator) -> JoinedSequence<Self>
          where Separator.Element == Element.Element {
            JoinedSequence(self, separator: Array(separator))
          }
          """)
      ]),
    LibraryTable(
      "struct JoinedSequence<Base: Sequence>: Sequence where Base.Element: Sequence",
      [
        .source(
          """
          typealias Element = Base.Element.Element
          let _base: Base
          let _separator: [Base.Element.Element]
          init(_ base: Base, separator: [Base.Element.Element]) {
            _base = base
            _separator = separator
          }
          func makeIterator() -> _JoinedIterator<Base> { _JoinedIterator(_base, separator: _separator) }
          """)
      ]),
    LibraryTable(
      "struct _JoinedIterator<Base: Sequence>: IteratorProtocol, Sequence where Base.Element: Sequence",
      [
        .source(
          """
          typealias Element = Base.Element.Element
          var segments: Base.Iterator
          var segment: Base.Element.Iterator?
          let separator: [Base.Element.Element]
          var separatorOffset: Int
          init(_ base: Base, separator: [Base.Element.Element]) {
            segments = base.makeIterator()
            segment = nil
            self.separator = separator
            separatorOffset = separator.count
          }
          mutating func next() -> Base.Element.Element? {
            while separatorOffset == separator.count {
              if segment != nil, let element = segment!.next() { return .some(element) }
              guard let following = segments.next() else { return nil }
              if segment != nil { separatorOffset = 0 }
              segment = following.makeIterator()
            }
            separatorOffset += 1
            return .some(separator[separatorOffset - 1])
          }
          """)
      ]),
    LibraryTable(
      "struct FlattenSequence<Base: Sequence>: Sequence where Base.Element: Sequence",
      [
        .source(
          """
          typealias Element = Base.Element.Element
          let _base: Base
          init(_ base: Base) { _base = base }
          func makeIterator() -> _JoinedIterator<Base> { _JoinedIterator(_base, separator: []) }
          """)
      ]),
    LibraryTable(
      "extension FlattenSequence: Collection where Base: Collection, Base.Element: Collection",
      [
        .source(
          """
          typealias Index = _NestedIndex<Base.Index, Base.Element.Index>
          var startIndex: Index { _start(from: _base.startIndex) }
          var endIndex: Index { Index(outer: _base.endIndex, inner: nil) }
          subscript(position: Index) -> Base.Element.Element { _base[position.outer][position.inner!] }
          func index(after i: Index) -> Index {
            let segment = _base[i.outer]
            let inner = segment.index(after: i.inner!)
            if inner == segment.endIndex { return _start(from: _base.index(after: i.outer)) }
            return Index(outer: i.outer, inner: inner)
          }
          func _start(from start: Base.Index) -> Index {
            var outer = start
            while outer != _base.endIndex {
              let segment = _base[outer]
              if !segment.isEmpty { return Index(outer: outer, inner: segment.startIndex) }
              outer = _base.index(after: outer)
            }
            return endIndex
          }
          """)
      ]),
    LibraryTable(
      """
      extension FlattenSequence: BidirectionalCollection \
      where Base: BidirectionalCollection, Base.Element: BidirectionalCollection
      """,
      [
        .source(
          """
          func index(before i: Index) -> Index {
            var outer = i.outer
            var inner = i.inner
            while inner == nil || inner! == _base[outer].startIndex {
              outer = _base.index(before: outer)
              inner = _base[outer].endIndex
            }
            return Index(outer: outer, inner: _base[outer].index(before: inner!))
          }
          """)
      ]),
    LibraryTable(
      "struct _NestedIndex<Outer: Comparable, Inner: Comparable>: Comparable",
      [
        .source(
          """
          let outer: Outer
          let inner: Inner?
          static func < (lhs: Self, rhs: Self) -> Bool {
            guard lhs.outer == rhs.outer, let left = lhs.inner, let right = rhs.inner else {
              return lhs.outer < rhs.outer
            }
            return left < right
          }
          """)
      ]),
  ]
}

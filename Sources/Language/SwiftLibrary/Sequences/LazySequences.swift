import Interpreter

/// `lazy`, and the sequences that work out an element only when it is asked for.
enum LazySequences {
  static let tables = protocols + plain + mapped + filtered + cut

  private static let protocols: [LibraryTable] = [
    LibraryTable("extension Sequence", [.source("var lazy: LazySequence<Self> { LazySequence(self) }")]),
    LibraryTable(
      "protocol LazySequenceProtocol: Sequence",
      [
        .source(
          """
          associatedtype Elements: Sequence = Self where Elements.Element == Element
          var elements: Elements { get }
          """)
      ]),
    LibraryTable("extension LazySequenceProtocol where Elements == Self", [.source("var elements: Self { self }")]),
    LibraryTable("extension LazySequenceProtocol", [cuts]),
    // A collection has eager members of the same names, which these must be more specific than.
    LibraryTable("extension LazySequenceProtocol where Self: Collection", [cuts]),
    LibraryTable(
      "extension LazySequenceProtocol",
      [
        .source(
          """
          func map<U>(_ transform: @escaping (Element) -> U) -> LazyMapSequence<Elements, U> {
            LazyMapSequence(elements, transform)
          }
          func filter(_ isIncluded: @escaping (Element) -> Bool) -> LazyFilterSequence<Elements> {
            LazyFilterSequence(elements, isIncluded)
          }
          func compactMap<U>(
            _ transform: @escaping (Element) -> U?
          ) -> LazyMapSequence<LazyFilterSequence<LazyMapSequence<Elements, U?>>, U> {
            let all = LazyMapSequence<Elements, U?>(elements, transform)
            let present = LazyFilterSequence(all) { $0 != nil }
            return LazyMapSequence(present) { $0! }
          }
          func flatMap<S: Sequence>(
            _ transform: @escaping (Element) -> S
          ) -> LazySequence<FlattenSequence<LazyMapSequence<Elements, S>>> {
            LazySequence(FlattenSequence(LazyMapSequence(elements, transform)))
          }
          """)
      ]),
    LibraryTable(
      "extension LazySequenceProtocol where Element: Sequence",
      [
        .source(
          """
          func joined() -> LazySequence<FlattenSequence<Elements>> { LazySequence(FlattenSequence(elements)) }
          """)
      ]),
    LibraryTable("extension Slice: LazySequenceProtocol where Base: LazySequenceProtocol"),
    LibraryTable("extension ReversedCollection: LazySequenceProtocol where Base: LazySequenceProtocol"),
  ]

  private static let cuts = LibraryTable.Entry.source(
    """
    func prefix(while predicate: @escaping (Element) -> Bool) -> LazyPrefixWhileSequence<Elements> {
      LazyPrefixWhileSequence(elements, predicate)
    }
    func drop(while predicate: @escaping (Element) -> Bool) -> LazyDropWhileSequence<Elements> {
      LazyDropWhileSequence(elements, predicate)
    }
    """)

  private static let plain: [LibraryTable] =
    Slices.traversals(of: "LazySequence") + [
      LibraryTable(
        "struct LazySequence<Base: Sequence>: LazySequenceProtocol",
        [
          .source(
            """
            typealias Element = Base.Element
            let _base: Base
            init(_ base: Base) { _base = base }
            var elements: Base { _base }
            func makeIterator() -> Base.Iterator { _base.makeIterator() }
            """)
        ]),
      LibraryTable(
        "extension LazySequence: Collection where Base: Collection",
        [
          Slices.stepsOfBase, boundsOfBase,
          .source("subscript(position: Base.Index) -> Base.Element { _base[position] }"),
        ]),
    ]

  private static let mapped: [LibraryTable] =
    Slices.traversals(of: "LazyMapSequence") + [
      LibraryTable(
        "struct LazyMapSequence<Base: Sequence, Element>: LazySequenceProtocol",
        [
          .source(
            """
            let _base: Base
            let _transform: (Base.Element) -> Element
            init(_ base: Base, _ transform: @escaping (Base.Element) -> Element) {
              _base = base
              _transform = transform
            }
            func makeIterator() -> _MapIterator<Base.Iterator, Element> {
              _MapIterator(rest: _base.makeIterator(), transform: _transform)
            }
            """)
        ]),
      LibraryTable(
        "struct _MapIterator<Base: IteratorProtocol, Element>: IteratorProtocol, Sequence",
        [
          .source(
            """
            var rest: Base
            let transform: (Base.Element) -> Element
            mutating func next() -> Element? {
              guard let element = rest.next() else { return nil }
              return .some(transform(element))
            }
            """)
        ]),
      LibraryTable(
        "extension LazyMapSequence: Collection where Base: Collection",
        [
          Slices.stepsOfBase, boundsOfBase,
          .source(
            """
            typealias SubSequence = LazyMapSequence<Base.SubSequence, Element>
            subscript(position: Base.Index) -> Element { _transform(_base[position]) }
            subscript(bounds: Range<Base.Index>) -> SubSequence { SubSequence(_base[bounds], _transform) }
            """),
        ]),
    ]

  private static let filtered: [LibraryTable] = [
    withPredicate("LazyFilterSequence", iterator: "_FilterIterator"),
    LibraryTable(
      "struct _FilterIterator<Base: IteratorProtocol>: IteratorProtocol, Sequence",
      [
        .source(
          """
          typealias Element = Base.Element
          var rest: Base
          let predicate: (Base.Element) -> Bool
          mutating func next() -> Base.Element? {
            while let element = rest.next() {
              if predicate(element) { return .some(element) }
            }
            return nil
          }
          """)
      ]),
    LibraryTable(
      "extension LazyFilterSequence: Collection where Base: Collection",
      [
        .source(
          """
          typealias Index = Base.Index
          typealias SubSequence = LazyFilterSequence<Base.SubSequence>
          var startIndex: Base.Index { _firstIncluded(from: _base.startIndex) }
          var endIndex: Base.Index { _base.endIndex }
          var underestimatedCount: Int { 0 }
          subscript(position: Base.Index) -> Base.Element { _base[position] }
          subscript(bounds: Range<Base.Index>) -> SubSequence { SubSequence(_base[bounds], _predicate) }
          func index(after i: Base.Index) -> Base.Index {
            if i == endIndex { _trap("an index is out of range") }
            return _firstIncluded(from: _base.index(after: i))
          }
          func _firstIncluded(from start: Base.Index) -> Base.Index {
            var position = start
            while position != endIndex && !_predicate(_base[position]) { position = _base.index(after: position) }
            return position
          }
          """)
      ]),
    LibraryTable(
      "extension LazyFilterSequence: BidirectionalCollection where Base: BidirectionalCollection",
      [
        .source(
          """
          func index(before i: Base.Index) -> Base.Index {
            var position = _base.index(before: i)
            while !_predicate(_base[position]) { position = _base.index(before: position) }
            return position
          }
          """)
      ]),
  ]

  private static let cut: [LibraryTable] = [
    withPredicate("LazyPrefixWhileSequence", iterator: "_PrefixWhileIterator"),
    withPredicate("LazyDropWhileSequence", iterator: "_DropWhileIterator"),
    LibraryTable(
      "extension LazyDropWhileSequence: Collection where Base: Collection",
      [
        Slices.stepsOfBase,
        .source(
          """
          typealias Index = Base.Index
          var startIndex: Base.Index { _base.firstIndex { !_predicate($0) } ?? endIndex }
          var endIndex: Base.Index { _base.endIndex }
          subscript(position: Base.Index) -> Base.Element { _base[position] }
          """),
      ]),
    LibraryTable(
      "struct _PrefixWhileIterator<Base: IteratorProtocol>: IteratorProtocol, Sequence",
      [
        .source(
          """
          typealias Element = Base.Element
          var rest: Base
          let predicate: (Base.Element) -> Bool
          var hasEnded = false
          mutating func next() -> Base.Element? {
            if !hasEnded, let element = rest.next(), predicate(element) { return .some(element) }
            hasEnded = true
            return nil
          }
          """)
      ]),
    LibraryTable(
      "struct _DropWhileIterator<Base: IteratorProtocol>: IteratorProtocol, Sequence",
      [
        .source(
          """
          typealias Element = Base.Element
          var rest: Base
          let predicate: (Base.Element) -> Bool
          var isDropping = true
          mutating func next() -> Base.Element? {
            while let element = rest.next() {
              isDropping = isDropping && predicate(element)
              if !isDropping { return .some(element) }
            }
            return nil
          }
          """)
      ]),
  ]

  private static let boundsOfBase = LibraryTable.Entry.source(
    """
    typealias Index = Base.Index
    typealias Indices = Base.Indices
    var startIndex: Base.Index { _base.startIndex }
    var endIndex: Base.Index { _base.endIndex }
    var indices: Base.Indices { _base.indices }
    var count: Int { _base.count }
    """)

  private static func withPredicate(_ name: String, iterator: String) -> LibraryTable {
    LibraryTable(
      "struct \(name)<Base: Sequence>: LazySequenceProtocol",
      [
        .source(
          """
          typealias Element = Base.Element
          let _base: Base
          let _predicate: (Base.Element) -> Bool
          init(_ base: Base, _ predicate: @escaping (Base.Element) -> Bool) {
            _base = base
            _predicate = predicate
          }
          func makeIterator() -> \(iterator)<Base.Iterator> {
            \(iterator)(rest: _base.makeIterator(), predicate: _predicate)
          }
          """)
      ])
  }
}

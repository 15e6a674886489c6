import Interpreter

/// The collections that are views of another: its slices, its indices and its reverse.
enum Slices {
  static let tables = slice + indices + reversed

  /// The members of a collection that has the indices of its `_base`.
  static let stepsOfBase = LibraryTable.Entry.source(
    """
    func index(after i: Base.Index) -> Base.Index { _base.index(after: i) }
    func index(_ i: Base.Index, offsetBy distance: Int) -> Base.Index { _base.index(i, offsetBy: distance) }
    func index(_ i: Base.Index, offsetBy distance: Int, limitedBy limit: Base.Index) -> Base.Index? {
      _base.index(i, offsetBy: distance, limitedBy: limit)
    }
    func distance(from start: Base.Index, to end: Base.Index) -> Int { _base.distance(from: start, to: end) }
    """)

  /// Lets a view with the indices of its `_base` go backwards and jump, if that can.
  static func traversals(of name: String) -> [LibraryTable] {
    [
      LibraryTable(
        "extension \(name): BidirectionalCollection where Base: BidirectionalCollection",
        [.source("func index(before i: Base.Index) -> Base.Index { _base.index(before: i) }")]),
      LibraryTable("extension \(name): RandomAccessCollection where Base: RandomAccessCollection"),
    ]
  }

  private static let slice: [LibraryTable] =
    traversals(of: "Slice") + [
      LibraryTable(
        "struct Slice<Base: Collection>: Collection",
        [
          stepsOfBase,
          .source(
            """
            typealias Element = Base.Element
            typealias Index = Base.Index
            typealias Indices = Base.Indices
            typealias SubSequence = Slice<Base>
            var _base: Base
            var startIndex: Base.Index
            var endIndex: Base.Index
            init(base: Base, bounds: Range<Base.Index>) {
              _base = base
              startIndex = bounds.lowerBound
              endIndex = bounds.upperBound
            }
            var base: Base { _base }
            var indices: Base.Indices { _base.indices[startIndex..<endIndex] }
            subscript(position: Base.Index) -> Base.Element { _base[_inside(position)] }
            subscript(bounds: Range<Base.Index>) -> Slice<Base> { _narrowed(to: bounds) }
            func _inside(_ position: Base.Index) -> Base.Index {
              guard startIndex <= position && position < endIndex else { _trap("an index is out of range") }
              return position
            }
            func _narrowed(to bounds: Range<Base.Index>) -> Slice<Base> {
              _check(bounds)
              return Slice(base: _base, bounds: bounds)
            }
            """),
        ]),
      LibraryTable(
        "extension Slice: MutableCollection where Base: MutableCollection",
        [
          .source(
            """
            subscript(position: Base.Index) -> Base.Element {
              get { _base[_inside(position)] }
              set { _base[_inside(position)] = newValue }
            }
            subscript(bounds: Range<Base.Index>) -> Slice<Base> {
              get { _narrowed(to: bounds) }
              set { _overwrite(bounds, with: Array(newValue)) }
            }
            """)
        ]),
      LibraryTable(
        "extension Slice: RangeReplaceableCollection where Base: RangeReplaceableCollection",
        [
          .source(
            """
            init() {
              let base = Base()
              self.init(base: base, bounds: base.startIndex..<base.endIndex)
            }
            mutating func replaceSubrange<C: Collection>(_ subrange: Range<Base.Index>, with newElements: C)
            where C.Element == Base.Element {
              _check(subrange)
              let offset = _base.distance(from: _base.startIndex, to: startIndex)
              let length = count - distance(from: subrange.lowerBound, to: subrange.upperBound) + newElements.count
              _base.replaceSubrange(subrange, with: newElements)
              startIndex = _base.index(_base.startIndex, offsetBy: offset)
              endIndex = _base.index(startIndex, offsetBy: length)
            }
            """)
        ]),
    ]

  private static let indices: [LibraryTable] =
    traversals(of: "DefaultIndices") + [
      LibraryTable(
        "struct DefaultIndices<Base: Collection>: Collection",
        [
          stepsOfBase,
          .source(
            """
            typealias Element = Base.Index
            typealias Index = Base.Index
            typealias Indices = DefaultIndices<Base>
            typealias SubSequence = DefaultIndices<Base>
            let _base: Base
            let startIndex: Base.Index
            let endIndex: Base.Index
            init(_ base: Base, from start: Base.Index, to end: Base.Index) {
              _base = base
              startIndex = start
              endIndex = end
            }
            var indices: DefaultIndices<Base> { self }
            subscript(position: Base.Index) -> Base.Index { position }
            subscript(bounds: Range<Base.Index>) -> DefaultIndices<Base> {
              DefaultIndices(_base, from: bounds.lowerBound, to: bounds.upperBound)
            }
            """),
        ])
    ]

  private static let reversed: [LibraryTable] = [
    LibraryTable(
      "struct ReversedCollection<Base: BidirectionalCollection>: BidirectionalCollection",
      [
        .source(
          """
          typealias Element = Base.Element
          struct Index: Comparable {
            let base: Base.Index
            init(_ base: Base.Index) { self.base = base }
            static func == (lhs: Index, rhs: Index) -> Bool { lhs.base == rhs.base }
            static func < (lhs: Index, rhs: Index) -> Bool { rhs.base < lhs.base }
          }
          let _base: Base
          init(_ base: Base) { _base = base }
          var startIndex: Index { Index(_base.endIndex) }
          var endIndex: Index { Index(_base.startIndex) }
          subscript(position: Index) -> Base.Element { _base[_base.index(before: position.base)] }
          func index(after i: Index) -> Index { Index(_base.index(before: i.base)) }
          func index(before i: Index) -> Index { Index(_base.index(after: i.base)) }
          func index(_ i: Index, offsetBy distance: Int) -> Index { Index(_base.index(i.base, offsetBy: -distance)) }
          func index(_ i: Index, offsetBy distance: Int, limitedBy limit: Index) -> Index? {
            _base.index(i.base, offsetBy: -distance, limitedBy: limit.base).map { Index($0) }
          }
          func distance(from start: Index, to end: Index) -> Int { _base.distance(from: end.base, to: start.base) }
          func reversed() -> Base { _base }
          """)
      ]),
    LibraryTable("extension ReversedCollection: RandomAccessCollection where Base: RandomAccessCollection"),
  ]
}

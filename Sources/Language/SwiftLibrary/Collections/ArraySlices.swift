import Interpreter

/// `ArraySlice` and `ContiguousArray`, which each hold an array. A slice holds all of the one that it was taken from.
enum ArraySlices {
  static let tables: [LibraryTable] =
    conformances(of: "ArraySlice") + conformances(of: "ContiguousArray") + [
      LibraryTable(
        "struct ArraySlice<Element>: \(protocols)",
        [
          Arrays.steps, SequenceAlgorithms.filter,
          .source(
            """
            var _base: [Element]
            var startIndex: Int
            var endIndex: Int
            init() { self = [Element]()[0..<0] }
            init<S: Sequence>(_ elements: S) where S.Element == Element {
              let base = Array(elements)
              self = base[0..<base.count]
            }
            var indices: Range<Int> { startIndex..<endIndex }
            var count: Int { endIndex - startIndex }
            var isEmpty: Bool { startIndex == endIndex }
            var first: Element? { isEmpty ? nil : .some(_base[startIndex]) }
            mutating func popFirst() -> Element? { isEmpty ? nil : .some(removeFirst()) }
            @discardableResult mutating func removeFirst() -> Element {
              let element = self[startIndex]
              startIndex += 1
              return element
            }
            subscript(index: Int) -> Element {
              get { _base[_inside(index)] }
              set { _base[_inside(index)] = newValue }
            }
            subscript(bounds: Range<Int>) -> ArraySlice<Element> {
              get {
                _check(bounds)
                return _base[bounds]
              }
              set { replaceSubrange(bounds, with: newValue) }
            }
            mutating func replaceSubrange<C: Collection>(_ subrange: Range<Int>, with newElements: C)
            where C.Element == Element {
              _check(subrange)
              _base.removeSubrange(endIndex..<_base.count)
              _base.replaceSubrange(subrange, with: newElements)
              endIndex = _base.count
            }
            func _inside(_ index: Int) -> Int {
              if index < startIndex || index >= endIndex { _trap("an index is out of range") }
              return index
            }
            """),
        ]),
      LibraryTable(
        "struct ContiguousArray<Element>: \(protocols)",
        [
          Arrays.steps, SequenceAlgorithms.filter,
          .source(
            """
            var _base: [Element]
            init() { _base = [] }
            init<S: Sequence>(_ elements: S) where S.Element == Element { _base = Array(elements) }
            var startIndex: Int { 0 }
            var endIndex: Int { _base.count }
            var indices: Range<Int> { _base.indices }
            subscript(index: Int) -> Element {
              get { _base[index] }
              set { _base[index] = newValue }
            }
            subscript(bounds: Range<Int>) -> ArraySlice<Element> {
              get { _base[bounds] }
              set { _base[bounds] = newValue }
            }
            mutating func replaceSubrange<C: Collection>(_ subrange: Range<Int>, with newElements: C)
            where C.Element == Element {
              _base.replaceSubrange(subrange, with: newElements)
            }
            """),
        ]),
    ]

  private static let protocols = "RandomAccessCollection, MutableCollection, RangeReplaceableCollection"

  private static func conformances(of name: String) -> [LibraryTable] {
    [
      LibraryTable(
        "extension \(name): ExpressibleByArrayLiteral",
        [.source("init(arrayLiteral elements: Element...) { self.init(elements) }")]),
      Arrays.descriptions(of: name),
      LibraryTable(
        "extension \(name): Equatable where Element: Equatable",
        [.source("static func == (lhs: Self, rhs: Self) -> Bool { Array(lhs) == Array(rhs) }")]),
      LibraryTable("extension \(name): Hashable where Element: Hashable", [Arrays.hashing]),
    ]
  }
}

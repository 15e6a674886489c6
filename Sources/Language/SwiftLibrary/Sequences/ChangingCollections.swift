import Interpreter

/// `MutableCollection` and `RangeReplaceableCollection`, with their algorithms.
enum ChangingCollections {
  static let tables = mutable + rangeReplaceable

  private static let mutable: [LibraryTable] = [
    LibraryTable(
      "protocol MutableCollection<Element>: Collection where SubSequence: MutableCollection",
      [
        .source(
          """
          subscript(position: Index) -> Element { get set }
          subscript(bounds: Range<Index>) -> SubSequence { get set }
          mutating func swapAt(_ i: Index, _ j: Index)
          """)
      ]),
    LibraryTable(
      "extension MutableCollection where SubSequence == Slice<Self>",
      [
        .source(
          """
          subscript(bounds: Range<Index>) -> Slice<Self> {
            get {
              _check(bounds)
              return Slice(base: self, bounds: bounds)
            }
            set { _overwrite(bounds, with: Array(newValue)) }
          }
          """)
      ]),
    LibraryTable(
      "extension MutableCollection",
      [
        .source(
          """
          subscript<R: RangeExpression>(range: R) -> SubSequence where R.Bound == Index {
            get { self[range.relative(to: self)] }
            set { self[range.relative(to: self)] = newValue }
          }
          subscript(all: UnboundedRange) -> SubSequence {
            get { self[startIndex..<endIndex] }
            set { self[startIndex..<endIndex] = newValue }
          }
          mutating func swapAt(_ i: Index, _ j: Index) {
            if i == j { return }
            let held = self[i]
            self[i] = self[j]
            self[j] = held
          }
          mutating func _overwrite(_ bounds: Range<Index>, with elements: [Element]) {
            _check(bounds)
            if distance(from: bounds.lowerBound, to: bounds.upperBound) != elements.count {
              _trap("a slice is replaced by one of another length")
            }
            var position = bounds.lowerBound
            for element in elements {
              self[position] = element
              position = index(after: position)
            }
          }
          """)
      ]),
    LibraryTable(
      "extension MutableCollection where Self: BidirectionalCollection",
      [
        .source(
          """
          mutating func reverse() { _overwrite(startIndex..<endIndex, with: Array(reversed())) }
          mutating func partition(by belongsInSecond: (Element) throws -> Bool) rethrows -> Index {
            var low = startIndex
            var high = endIndex
            while true {
              while low < high, try !belongsInSecond(self[low]) { low = index(after: low) }
              if low == high { return low }
              high = index(before: high)
              while low < high, try belongsInSecond(self[high]) { high = index(before: high) }
              if low == high { return low }
              swapAt(low, high)
              low = index(after: low)
            }
          }
          """)
      ]),
    LibraryTable(
      "extension MutableCollection where Self: RandomAccessCollection",
      [
        .source(
          """
          mutating func sort(by isOrdered: (Element, Element) throws -> Bool) rethrows {
            var elements = Array(self)
            defer { _overwrite(startIndex..<endIndex, with: elements) }
            try elements.sort(by: isOrdered)
          }
          """)
      ]),
    LibraryTable(
      "extension MutableCollection where Self: RandomAccessCollection, Element: Comparable",
      [.source("mutating func sort() { _overwrite(startIndex..<endIndex, with: sorted()) }")]),
  ]

  private static let rangeReplaceable: [LibraryTable] = [
    LibraryTable(
      "protocol RangeReplaceableCollection<Element>: Collection where SubSequence: RangeReplaceableCollection",
      [
        .source(
          """
          init()
          init(repeating repeatedValue: Element, count: Int)
          init<S: Sequence>(_ elements: S) where S.Element == Element
          mutating func replaceSubrange<C: Collection>(_ subrange: Range<Index>, with newElements: C)
          where C.Element == Element
          mutating func reserveCapacity(_ n: Int)
          mutating func append(_ newElement: Element)
          mutating func append<S: Sequence>(contentsOf newElements: S) where S.Element == Element
          mutating func insert(_ newElement: Element, at i: Index)
          mutating func insert<C: Collection>(contentsOf newElements: C, at i: Index) where C.Element == Element
          @discardableResult mutating func remove(at i: Index) -> Element
          mutating func removeSubrange(_ bounds: Range<Index>)
          @discardableResult mutating func removeFirst() -> Element
          mutating func removeFirst(_ k: Int)
          mutating func removeAll(keepingCapacity keepCapacity: Bool)
          mutating func removeAll(where shouldBeRemoved: (Element) throws -> Bool) rethrows
          """)
      ]),
    LibraryTable(
      "extension RangeReplaceableCollection",
      [
        .source(
          """
          init(repeating repeatedValue: Element, count: Int) {
            self.init()
            append(contentsOf: Array(repeating: repeatedValue, count: count))
          }
          init<S: Sequence>(_ elements: S) where S.Element == Element {
            self.init()
            append(contentsOf: elements)
          }
          mutating func replaceSubrange<C: Collection, R: RangeExpression>(_ subrange: R, with newElements: C)
          where C.Element == Element, R.Bound == Index {
            replaceSubrange(subrange.relative(to: self), with: newElements)
          }
          mutating func reserveCapacity(_ n: Int) {}
          mutating func append(_ newElement: Element) { insert(newElement, at: endIndex) }
          mutating func append<S: Sequence>(contentsOf newElements: S) where S.Element == Element {
            for element in newElements { append(element) }
          }
          mutating func insert(_ newElement: Element, at i: Index) {
            replaceSubrange(i..<i, with: CollectionOfOne(newElement))
          }
          mutating func insert<C: Collection>(contentsOf newElements: C, at i: Index) where C.Element == Element {
            replaceSubrange(i..<i, with: newElements)
          }
          @discardableResult mutating func remove(at i: Index) -> Element {
            let element = self[i]
            replaceSubrange(i..<index(after: i), with: [Element]())
            return element
          }
          mutating func removeSubrange(_ bounds: Range<Index>) { replaceSubrange(bounds, with: [Element]()) }
          mutating func removeSubrange<R: RangeExpression>(_ bounds: R) where R.Bound == Index {
            removeSubrange(bounds.relative(to: self))
          }
          @discardableResult mutating func removeFirst() -> Element {
            guard let element = first else { _trap("an element is removed from an empty collection") }
            removeFirst(1)
            return element
          }
          mutating func removeFirst(_ k: Int) { removeSubrange(startIndex..<_index(removingFirst: k)) }
          mutating func removeAll(keepingCapacity keepCapacity: Bool = false) {
            if keepCapacity { replaceSubrange(startIndex..<endIndex, with: [Element]()) } else { self = Self() }
          }
          mutating func removeAll(where shouldBeRemoved: (Element) throws -> Bool) rethrows {
            self = try filter { try !shouldBeRemoved($0) }
          }
          func filter(_ isIncluded: (Element) throws -> Bool) rethrows -> Self {
            var result = Self()
            for element in self where try isIncluded(element) { result.append(element) }
            return result
          }

          static func + <Other: Sequence>(lhs: Self, rhs: Other) -> Self where Other.Element == Element {
            var result = lhs
            result.append(contentsOf: rhs)
            return result
          }
          @_disfavoredOverload
          static func + <Other: Sequence>(lhs: Other, rhs: Self) -> Self where Other.Element == Element {
            var result = Self()
            result.append(contentsOf: lhs)
            result.append(contentsOf: rhs)
            return result
          }
          static func + <Other: RangeReplaceableCollection>(lhs: Self, rhs: Other) -> Self
          where Other.Element == Element {
            var result = lhs
            result.append(contentsOf: rhs)
            return result
          }
          static func += <Other: Sequence>(lhs: inout Self, rhs: Other) where Other.Element == Element {
            lhs.append(contentsOf: rhs)
          }
          """)
      ]),
    LibraryTable(
      "extension RangeReplaceableCollection where Self: MutableCollection",
      [
        .source(
          """
          mutating func removeAll(where shouldBeRemoved: (Element) throws -> Bool) rethrows {
            guard var end = try firstIndex(where: shouldBeRemoved) else { return }
            var position = index(after: end)
            while position != endIndex {
              if try !shouldBeRemoved(self[position]) {
                swapAt(end, position)
                end = index(after: end)
              }
              position = index(after: position)
            }
            removeSubrange(end..<endIndex)
          }
          """)
      ]),
    LibraryTable(
      "extension RangeReplaceableCollection where Self: BidirectionalCollection",
      [
        .source(
          """
          mutating func popLast() -> Element? { isEmpty ? nil : .some(removeLast()) }
          @discardableResult mutating func removeLast() -> Element { remove(at: _index(removingLast: 1)) }
          mutating func removeLast(_ k: Int) { removeSubrange(_index(removingLast: k)..<endIndex) }
          """)
      ]),
    // A slice that loses elements at either end keeps the indices of the others.
    LibraryTable(
      "extension RangeReplaceableCollection where SubSequence == Self",
      [
        .source(
          """
          @discardableResult mutating func removeFirst() -> Element { _sliceOffFirst() }
          mutating func removeFirst(_ k: Int) { _sliceOffFirst(k) }
          """)
      ]),
    LibraryTable(
      "extension RangeReplaceableCollection where Self: BidirectionalCollection, SubSequence == Self",
      [
        .source(
          """
          mutating func popLast() -> Element? { isEmpty ? nil : .some(removeLast()) }
          @discardableResult mutating func removeLast() -> Element { _sliceOffLast() }
          mutating func removeLast(_ k: Int) { self = self[startIndex..<_index(removingLast: k)] }
          """)
      ]),
  ]
}

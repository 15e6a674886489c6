import Interpreter

/// The algorithms that read a collection through its indices.
enum CollectionAlgorithms {
  static let tables = forwards + backwards

  private static let forwards: [LibraryTable] = [
    LibraryTable(
      "extension Collection",
      [
        .source(
          """
          var first: Element? {
            let start = startIndex
            return start == endIndex ? nil : .some(self[start])
          }
          func firstIndex(where predicate: (Element) throws -> Bool) rethrows -> Index? {
            var position = startIndex
            while position != endIndex {
              if try predicate(self[position]) { return position }
              position = index(after: position)
            }
            return nil
          }
          func formIndex(_ i: inout Index, offsetBy distance: Int) { i = index(i, offsetBy: distance) }
          func formIndex(_ i: inout Index, offsetBy distance: Int, limitedBy limit: Index) -> Bool {
            let moved = index(i, offsetBy: distance, limitedBy: limit)
            i = moved ?? limit
            return moved != nil
          }

          subscript<R: RangeExpression>(range: R) -> SubSequence where R.Bound == Index {
            self[range.relative(to: self)]
          }
          subscript(all: UnboundedRange) -> SubSequence { self[startIndex..<endIndex] }
          func prefix(upTo end: Index) -> SubSequence { self[startIndex..<end] }
          func prefix(through position: Index) -> SubSequence { self[startIndex..<index(after: position)] }
          func suffix(from start: Index) -> SubSequence { self[start..<endIndex] }
          func prefix(_ maxLength: Int) -> SubSequence { self[startIndex..<_index(afterFirst: maxLength)] }
          func dropFirst(_ k: Int = 1) -> SubSequence { self[_index(afterFirst: k)..<endIndex] }
          func suffix(_ maxLength: Int) -> SubSequence { dropFirst(Swift.max(0, count - _length(maxLength))) }
          func dropLast(_ k: Int = 1) -> SubSequence { prefix(Swift.max(0, count - _length(k))) }
          func prefix(while predicate: (Element) throws -> Bool) rethrows -> SubSequence {
            self[startIndex..<(try firstIndex { try !predicate($0) } ?? endIndex)]
          }
          func drop(while predicate: (Element) throws -> Bool) rethrows -> SubSequence {
            self[(try firstIndex { try !predicate($0) } ?? endIndex)..<endIndex]
          }
          func _index(afterFirst length: Int) -> Index {
            index(startIndex, offsetBy: _length(length), limitedBy: endIndex) ?? endIndex
          }

          func split(
            maxSplits: Int = Int.max, omittingEmptySubsequences: Bool = true,
            whereSeparator isSeparator: (Element) throws -> Bool
          ) rethrows -> [SubSequence] {
            let limit = _length(maxSplits)
            var pieces: [SubSequence] = []
            var start = startIndex
            var position = start
            while position != endIndex && pieces.count < limit {
              let next = index(after: position)
              if try isSeparator(self[position]) {
                if start != position || !omittingEmptySubsequences { pieces.append(self[start..<position]) }
                start = next
              }
              position = next
            }
            if start != endIndex || !omittingEmptySubsequences { pieces.append(self[start..<endIndex]) }
            return pieces
          }
          """)
      ]),
    LibraryTable(
      "extension Collection where Element: Equatable",
      [
        .source(
          """
          func firstIndex(of element: Element) -> Index? { firstIndex { $0 == element } }
          func split(
            separator: Element, maxSplits: Int = Int.max, omittingEmptySubsequences: Bool = true
          ) -> [SubSequence] {
            split(maxSplits: maxSplits, omittingEmptySubsequences: omittingEmptySubsequences) { $0 == separator }
          }
          """)
      ]),
    LibraryTable(
      "extension Collection where SubSequence == Self",
      [
        .source(
          """
          mutating func popFirst() -> Element? { isEmpty ? nil : .some(removeFirst()) }
          @discardableResult mutating func removeFirst() -> Element { _sliceOffFirst() }
          mutating func removeFirst(_ k: Int) { _sliceOffFirst(k) }
          mutating func _sliceOffFirst() -> Element {
            guard let element = first else { _trap("an element is removed from an empty collection") }
            self = self[index(after: startIndex)..<endIndex]
            return element
          }
          mutating func _sliceOffFirst(_ k: Int) { self = self[_index(removingFirst: k)..<endIndex] }
          """)
      ]),
    LibraryTable(
      "extension Collection",
      [
        .source(
          """
          func _index(removingFirst k: Int) -> Index {
            guard let end = index(startIndex, offsetBy: _length(k), limitedBy: endIndex) else {
              _trap("more elements are removed than there are")
            }
            return end
          }
          """)
      ]),
    LibraryTable(
      globalsOf: "Swift",
      [
        .source(
          """
          func _length(_ count: Int) -> Int {
            if count < 0 { _trap("a count is negative") }
            return count
          }
          """)
      ]),
  ]

  private static let backwards: [LibraryTable] = [
    LibraryTable(
      "extension BidirectionalCollection",
      [
        .source(
          """
          var last: Element? { isEmpty ? nil : .some(self[index(before: endIndex)]) }
          func last(where predicate: (Element) throws -> Bool) rethrows -> Element? {
            guard let position = try lastIndex(where: predicate) else { return nil }
            return .some(self[position])
          }
          func lastIndex(where predicate: (Element) throws -> Bool) rethrows -> Index? {
            var position = endIndex
            while position != startIndex {
              position = index(before: position)
              if try predicate(self[position]) { return position }
            }
            return nil
          }
          func reversed() -> ReversedCollection<Self> { ReversedCollection(self) }
          func suffix(_ maxLength: Int) -> SubSequence { self[_index(beforeLast: maxLength)..<endIndex] }
          func dropLast(_ k: Int = 1) -> SubSequence { self[startIndex..<_index(beforeLast: k)] }
          func _index(beforeLast length: Int) -> Index {
            index(endIndex, offsetBy: -_length(length), limitedBy: startIndex) ?? startIndex
          }
          func _index(removingLast k: Int) -> Index {
            guard let start = index(endIndex, offsetBy: -_length(k), limitedBy: startIndex) else {
              _trap("more elements are removed than there are")
            }
            return start
          }
          """)
      ]),
    LibraryTable(
      "extension BidirectionalCollection where Element: Equatable",
      [.source("func lastIndex(of element: Element) -> Index? { lastIndex { $0 == element } }")]),
    LibraryTable(
      "extension BidirectionalCollection where SubSequence == Self",
      [
        .source(
          """
          mutating func popLast() -> Element? { isEmpty ? nil : .some(removeLast()) }
          @discardableResult mutating func removeLast() -> Element { _sliceOffLast() }
          mutating func removeLast(_ k: Int) { self = self[startIndex..<_index(removingLast: k)] }
          mutating func _sliceOffLast() -> Element {
            guard let element = last else { _trap("an element is removed from an empty collection") }
            self = self[startIndex..<index(before: endIndex)]
            return element
          }
          """)
      ]),
  ]
}

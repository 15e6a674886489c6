import Interpreter

/// `OrderedSet` and `OrderedDictionary` of swift-collections, which keep the order of insertion.
enum OrderedCollections {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct OrderedSet<Element: Hashable>: RandomAccessCollection, Hashable", of: "OrderedCollections",
      """
      typealias Index = Int
      var _elements: [Element] = []
      var _members: Set<Element> = []
      init() {}
      init<S: Sequence>(_ elements: S) where S.Element == Element { append(contentsOf: elements) }
      var elements: [Element] { _elements }
      var startIndex: Int { 0 }
      var endIndex: Int { _elements.count }
      subscript(position: Int) -> Element { _elements[position] }
      func index(after position: Int) -> Int { position + 1 }
      func index(before position: Int) -> Int { position - 1 }
      func contains(_ element: Element) -> Bool { _members.contains(element) }
      @discardableResult
      mutating func insert(_ item: Element, at index: Int) -> (inserted: Bool, index: Int) {
        guard _members.insert(item).inserted else { return (false, _elements.firstIndex(of: item)!) }
        _elements.insert(item, at: index)
        return (true, index)
      }
      @discardableResult
      mutating func append(_ item: Element) -> (inserted: Bool, index: Int) { insert(item, at: endIndex) }
      mutating func append<S: Sequence>(contentsOf elements: S) where S.Element == Element {
        for element in elements { append(element) }
      }
      @discardableResult
      mutating func remove(at index: Int) -> Element {
        _members.remove(_elements[index])
        return _elements.remove(at: index)
      }
      @discardableResult
      mutating func remove(_ member: Element) -> Element? {
        guard let index = _elements.firstIndex(of: member) else { return nil }
        return remove(at: index)
      }
      mutating func removeAll(keepingCapacity: Bool = false) { self = OrderedSet() }
      mutating func removeAll(where isRemoved: (Element) throws -> Bool) rethrows {
        self = OrderedSet(try _elements.filter { try !isRemoved($0) })
      }
      mutating func sort(by isBefore: (Element, Element) throws -> Bool) rethrows {
        try _elements.sort(by: isBefore)
      }
      func union<S: Sequence>(_ other: S) -> OrderedSet<Element> where S.Element == Element {
        OrderedSet(_elements + Array(other))
      }
      func intersection<S: Sequence>(_ other: S) -> OrderedSet<Element> where S.Element == Element {
        let others = Set(other)
        return OrderedSet(_elements.filter { others.contains($0) })
      }
      func subtracting<S: Sequence>(_ other: S) -> OrderedSet<Element> where S.Element == Element {
        let others = Set(other)
        return OrderedSet(_elements.filter { !others.contains($0) })
      }
      static func == (lhs: Self, rhs: Self) -> Bool { lhs._elements == rhs._elements }
      func hash(into hasher: inout Hasher) { hasher.combine(_elements) }
      """),
    LibraryTable(
      "extension OrderedSet: ExpressibleByArrayLiteral", of: "OrderedCollections",
      "init(arrayLiteral elements: Element...) { self.init(elements) }"),
    LibraryTable(
      "struct OrderedDictionary<Key: Hashable, Value>: Sequence", of: "OrderedCollections",
      """
      typealias Element = (key: Key, value: Value)
      var keys = OrderedSet<Key>()
      var _values: [Key: Value] = [:]
      init() {}
      init<S: Sequence>(uniqueKeysWithValues pairs: S) where S.Element == (Key, Value) {
        for (key, value) in pairs { self[key] = value }
      }
      init<S: Sequence>(grouping values: S, by keyOf: (S.Element) throws -> Key) rethrows
      where Value == [S.Element] {
        for value in values { self[try keyOf(value), default: []].append(value) }
      }
      var values: [Value] { keys.map { _values[$0]! } }
      var elements: [(key: Key, value: Value)] { keys.map { (key: $0, value: _values[$0]!) } }
      var count: Int { keys.count }
      var isEmpty: Bool { keys.isEmpty }
      func makeIterator() -> IndexingIterator<[(key: Key, value: Value)]> { elements.makeIterator() }
      func index(forKey key: Key) -> Int? { keys.firstIndex(of: key) }
      subscript(key: Key) -> Value? {
        get { _values[key] }
        set {
          guard let newValue else {
            removeValue(forKey: key)
            return
          }
          if !keys.contains(key) { keys.append(key) }
          _values[key] = .some(newValue)
        }
      }
      subscript(key: Key, default usual: @autoclosure () -> Value) -> Value {
        get { _values[key] ?? usual() }
        set { self[key] = .some(newValue) }
      }
      @discardableResult
      mutating func updateValue(_ value: Value, forKey key: Key) -> Value? {
        let earlier = _values[key]
        self[key] = .some(value)
        return earlier
      }
      @discardableResult
      mutating func removeValue(forKey key: Key) -> Value? {
        keys.remove(key)
        return _values.removeValue(forKey: key)
      }
      mutating func removeAll(keepingCapacity: Bool = false) { self = OrderedDictionary() }
      func mapValues<T>(_ transform: (Value) throws -> T) rethrows -> OrderedDictionary<Key, T> {
        var mapped = OrderedDictionary<Key, T>()
        mapped.keys = keys
        mapped._values = try _values.mapValues(transform)
        return mapped
      }
      """),
    LibraryTable(
      "extension OrderedDictionary: ExpressibleByDictionaryLiteral", of: "OrderedCollections",
      "init(dictionaryLiteral elements: (Key, Value)...) { self.init(uniqueKeysWithValues: elements) }"),
    LibraryTable(
      "extension OrderedDictionary: Equatable where Value: Equatable", of: "OrderedCollections",
      "static func == (lhs: Self, rhs: Self) -> Bool { lhs.keys == rhs.keys && lhs._values == rhs._values }"),
  ]
}

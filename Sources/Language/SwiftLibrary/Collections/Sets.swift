import Interpreter
import SwiftProgram

enum Sets {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct Set<Element: Hashable>: Collection, SetAlgebra, Hashable",
      [basics, Positions.members] + HashedCollections.members + natives + algebra),
    Arrays.descriptions(of: "Set"),
  ]

  private static let basics = LibraryTable.Entry.source(
    """
    typealias Index = _Position<Set<Element>>
    init(arrayLiteral elements: Element...) { self.init(elements) }
    @discardableResult mutating func update(with newMember: Element) -> Element? {
      let old = remove(newMember)
      insert(newMember)
      return old
    }
    @discardableResult mutating func removeFirst() -> Element { remove(at: startIndex) }
    mutating func popFirst() -> Element? { isEmpty ? nil : .some(removeFirst()) }
    static func == (lhs: Set<Element>, rhs: Set<Element>) -> Bool {
      lhs.count == rhs.count && lhs.isSuperset(of: rhs)
    }
    func hash(into hasher: inout Hasher) { hasher.combine(reduce(0) { $0 &+ $1.hashValue }) }
    """)

  private static let natives: [LibraryTable.Entry] = [
    .native("init<S: Sequence>(_ sequence: S) where S.Element == Element", .constantTime) { call in
      if call.type(of: 0) === call.selfType { return call[0] }
      let table = HashTable()
      let type = call.selfType.parts[0]
      try call.type(of: 0).forEach(in: call[0]) { element in
        try table.set(.void, for: element, type)
        return true
      }
      return .table(table)
    },
    .native("subscript(position: Index) -> Element", .constantTime) {
      try $0.receiver.asTable.keys[HashedCollections.offset($0)]
    },
    .native("func contains(_ member: Element) -> Bool", .constantTime) {
      .bool(try $0.receiver.asTable.index(of: $0[0], $0.type(of: 0)) != nil)
    },
    .native("func firstIndex(of member: Element) -> Index?", .constantTime, HashedCollections.index),
    .native(
      "@discardableResult mutating func insert(_ newMember: Element) -> (inserted: Bool, memberAfterInsert: Element)",
      .constantTime
    ) { call in
      try call.receiver.changeTable(call.budget) { table in
        let (index, isNew) = try table.findOrInsert(call[0], call.type(of: 0)) { .void }
        return .fields(.bool(isNew), table.keys[index])
      }
    },
    .native("@discardableResult mutating func remove(_ member: Element) -> Element?", .constantTime) {
      .optional(try HashedCollections.removeEntry($0)?.key)
    },
    .native("@discardableResult mutating func remove(at position: Index) -> Element", .constantTime) {
      try HashedCollections.removeEntry(at: HashedCollections.offset($0), $0).key
    },
    .native("func filter(_ isIncluded: (Element) throws -> Bool) rethrows -> Set<Element>") { call in
      let isIncluded = try call[0].asFunction
      return try HashedCollections.compactMap(call) { try isIncluded($0).asBool ? $1 : nil }
    },
  ]

  /// Each operation takes any sequence. It also takes a set, as `SetAlgebra` demands.
  private static let algebra: [LibraryTable.Entry] = [
    operations(generics: "", other: "Set<Element>", condition: ""),
    operations(generics: "<S: Sequence>", other: "S", condition: "where S.Element == Element"),
  ]

  private static func operations(generics: String, other: String, condition: String) -> LibraryTable.Entry {
    .source(
      """
      mutating func formUnion\(generics)(_ other: \(other)) \(condition) {
        for element in other { insert(element) }
      }
      mutating func subtract\(generics)(_ other: \(other)) \(condition) {
        for element in other { remove(element) }
      }
      mutating func formIntersection\(generics)(_ other: \(other)) \(condition) { self = intersection(other) }
      mutating func formSymmetricDifference\(generics)(_ other: \(other)) \(condition) {
        for element in Set(other) where remove(element) == nil { insert(element) }
      }
      func union\(generics)(_ other: \(other)) -> Set<Element> \(condition) {
        var result = self
        result.formUnion(other)
        return result
      }
      func subtracting\(generics)(_ other: \(other)) -> Set<Element> \(condition) {
        var result = self
        result.subtract(other)
        return result
      }
      func intersection\(generics)(_ other: \(other)) -> Set<Element> \(condition) {
        let others = Set(other)
        return filter { others.contains($0) }
      }
      func symmetricDifference\(generics)(_ other: \(other)) -> Set<Element> \(condition) {
        var result = self
        result.formSymmetricDifference(other)
        return result
      }
      func isSuperset\(generics)(of other: \(other)) -> Bool \(condition) { other.allSatisfy { contains($0) } }
      func isSubset\(generics)(of other: \(other)) -> Bool \(condition) { Set(other).isSuperset(of: self) }
      func isStrictSuperset\(generics)(of other: \(other)) -> Bool \(condition) {
        let others = Set(other)
        return count > others.count && isSuperset(of: others)
      }
      func isStrictSubset\(generics)(of other: \(other)) -> Bool \(condition) {
        Set(other).isStrictSuperset(of: self)
      }
      func isDisjoint\(generics)(with other: \(other)) -> Bool \(condition) { other.allSatisfy { !contains($0) } }
      """)
  }
}

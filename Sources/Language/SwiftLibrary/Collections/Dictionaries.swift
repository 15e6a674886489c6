import Interpreter
import SwiftProgram

/// `Dictionary` and its views. The interpreter has short cuts for the two subscripts that take a key.
enum Dictionaries {
  static let tables: [LibraryTable] =
    views + [pairs] + [
      LibraryTable(
        "struct Dictionary<Key: Hashable, Value>: Collection, ExpressibleByDictionaryLiteral",
        [basics, Positions.members] + HashedCollections.members + making + changing + transforming),
      LibraryTable(
        "extension Dictionary: CustomStringConvertible, CustomDebugStringConvertible",
        [
          .source("var debugDescription: String { description }"),
          .native("var description: String") { call in
            let table = try call.receiver.asTable
            let types = call.selfType.parts
            let entries = try zip(table.keys, table.values).map {
              try types[0].describe($0, isDebug: true) + ": " + types[1].describe($1, isDebug: true)
            }
            return .string(entries.isEmpty ? "[:]" : "[\(entries.joined(separator: ", "))]")
          },
        ]),
      LibraryTable(
        "extension Dictionary: Equatable where Value: Equatable",
        [
          .source(
            """
            static func == (lhs: [Key: Value], rhs: [Key: Value]) -> Bool {
              guard lhs.count == rhs.count else { return false }
              for (key, value) in lhs {
                guard let other = rhs[key], value == other else { return false }
              }
              return true
            }
            """)
        ]),
      LibraryTable(
        "extension Dictionary: Hashable where Value: Hashable",
        [
          .source(
            """
            func hash(into hasher: inout Hasher) {
              var sum = 0
              for (key, value) in self { sum &+= key.hashValue &* 31 ^ value.hashValue }
              hasher.combine(sum)
            }
            """)
        ]),
    ]

  private static let basics = LibraryTable.Entry.source(
    """
    typealias Element = (key: Key, value: Value)
    typealias Index = _Position<Dictionary<Key, Value>>
    init(dictionaryLiteral elements: (Key, Value)...) { self.init(uniqueKeysWithValues: elements) }
    subscript(key: Key) -> Value? {
      get { self[key] }
      set { self[key] = newValue }
    }
    subscript(key: Key, default fallback: @autoclosure () -> Value) -> Value {
      get { self[key, default: fallback()] }
      set { self[key] = newValue }
    }
    subscript(position: Index) -> (key: Key, value: Value) { (_key(at: position), _value(at: position)) }
    var keys: Keys { Keys(self) }
    var values: Values {
      get { Values(self) }
      set { self = newValue._base }
    }
    mutating func popFirst() -> (key: Key, value: Value)? { isEmpty ? nil : remove(at: startIndex) }
    func merging(
      _ other: [Key: Value], uniquingKeysWith combine: (Value, Value) throws -> Value
    ) rethrows -> [Key: Value] {
      var result = self
      try result.merge(other, uniquingKeysWith: combine)
      return result
    }
    func merging<S: Sequence>(
      _ other: S, uniquingKeysWith combine: (Value, Value) throws -> Value
    ) rethrows -> [Key: Value] where S.Element == (Key, Value) {
      var result = self
      try result.merge(other, uniquingKeysWith: combine)
      return result
    }
    """)

  private static let making: [LibraryTable.Entry] = [
    .native("init<S: Sequence>(uniqueKeysWithValues pairs: S) where S.Element == (Key, Value)") { call in
      let table = HashTable()
      try merge(call, into: table) { _, _ in throw Halt.trap("a dictionary is made with the same key twice") }
      return .table(table)
    },
    .native(
      """
      init<S: Sequence>(_ pairs: S, uniquingKeysWith combine: (Value, Value) throws -> Value) rethrows \
      where S.Element == (Key, Value)
      """
    ) { call in
      let table = HashTable()
      let combine = try call[1].asFunction
      try merge(call, into: table) { try combine($0, $1) }
      return .table(table)
    },
    .native(
      """
      init<S: Sequence>(grouping values: S, by keyForValue: (S.Element) throws -> Key) rethrows \
      where Value == [S.Element]
      """
    ) { call in
      let table = HashTable()
      let keyForValue = try call[1].asFunction
      let keyType = call.selfType.parts[0]
      try call.type(of: 0).forEach(in: call[0]) { element in
        let index = try table.findOrInsert(keyForValue(element), keyType) { .array([]) }.index
        try table.values[index].changeArray(call.budget) { $0.append(element) }
        return true
      }
      return .table(table)
    },
  ]

  private static let changing: [LibraryTable.Entry] = [
    .native("@discardableResult mutating func remove(at index: Index) -> (key: Key, value: Value)", .constantTime) {
      call in
      let entry = try HashedCollections.removeEntry(at: HashedCollections.offset(call), call)
      return .fields(entry.key, entry.value)
    },
    .native(
      "@discardableResult mutating func updateValue(_ value: Value, forKey key: Key) -> Value?",
      [.constantTime, .storesArguments]
    ) { call in
      if let cause = call[1].unknown { throw Abandon(cause) }
      return .optional(
        try call.receiver.changeTable(call.budget) { try $0.set(call[0], for: call[1], call.type(of: 1)) })
    },
    .native("@discardableResult mutating func removeValue(forKey key: Key) -> Value?", .constantTime) {
      .optional(try HashedCollections.removeEntry($0)?.value)
    },
    .native(
      "mutating func merge(_ other: [Key: Value], uniquingKeysWith combine: (Value, Value) throws -> Value) rethrows",
      .constantTime, mergeIntoReceiver),
    .native(
      """
      mutating func merge<S: Sequence>(_ other: S, uniquingKeysWith combine: (Value, Value) throws -> Value) rethrows \
      where S.Element == (Key, Value)
      """,
      .constantTime, mergeIntoReceiver),
  ]

  private static let transforming: [LibraryTable.Entry] = [
    .native("func index(forKey key: Key) -> Index?", .constantTime, HashedCollections.index),
    .native("func _key(at position: Index) -> Key", .constantTime) {
      try $0.receiver.asTable.keys[HashedCollections.offset($0)]
    },
    .native("func _value(at position: Index) -> Value", .constantTime) {
      try $0.receiver.asTable.values[HashedCollections.offset($0)]
    },
    .native("func mapValues<T>(_ transform: (Value) throws -> T) rethrows -> [Key: T]") { call in
      let transform = try call[0].asFunction
      var result = call.receiver
      try result.changeTable(call.budget) { $0.values = try $0.values.map { try transform($0) } }
      return result
    },
    .native("func compactMapValues<T>(_ transform: (Value) throws -> T?) rethrows -> [Key: T]") { call in
      let transform = try call[0].asFunction
      return try HashedCollections.compactMap(call) { try transform($1).asOptional }
    },
    .native("func filter(_ isIncluded: (Element) throws -> Bool) rethrows -> [Key: Value]") { call in
      let isIncluded = try call[0].asFunction
      return try HashedCollections.compactMap(call) { try isIncluded(.fields($0, $1)).asBool ? $1 : nil }
    },
  ]

  /// The interpreter's short cuts for loops count on the dictionary being the first stored property of each view.
  private static let views: [LibraryTable] = [
    LibraryTable(
      "extension Dictionary",
      [
        .source(
          """
          struct Keys: Collection, Equatable {
            typealias Element = Key
            \(viewMembers)
            subscript(position: Index) -> Key { _base._key(at: position) }
            func contains(_ element: Key) -> Bool { _base.index(forKey: element) != nil }
            static func == (lhs: Keys, rhs: Keys) -> Bool {
              lhs.count == rhs.count && lhs.allSatisfy { rhs.contains($0) }
            }
          }
          struct Values: MutableCollection {
            typealias Element = Value
            \(viewMembers)
            subscript(position: Index) -> Value {
              get { _base._value(at: position) }
              set { _base.updateValue(newValue, forKey: _base._key(at: position)) }
            }
          }
          """)
      ]),
    Arrays.descriptions(of: "Dictionary.Keys"),
    Arrays.descriptions(of: "Dictionary.Values"),
  ]

  private static let pairs = LibraryTable(
    "struct KeyValuePairs<Key, Value>: RandomAccessCollection, ExpressibleByDictionaryLiteral, CustomStringConvertible",
    [
      GeneratedSequences.fromZero,
      .source(
        """
        typealias Element = (key: Key, value: Value)
        let _pairs: [(Key, Value)]
        init(dictionaryLiteral elements: (Key, Value)...) { _pairs = elements }
        var count: Int { _pairs.count }
        subscript(position: Int) -> (key: Key, value: Value) { (_pairs[position].0, _pairs[position].1) }
        var description: String {
          let entries = _pairs.map { String(reflecting: $0.0) + ": " + String(reflecting: $0.1) }
          return isEmpty ? "[:]" : "[" + entries.joined(separator: ", ") + "]"
        }
        """),
    ])

  private static let viewMembers = """
    typealias Index = _Position<Dictionary<Key, Value>>
    var _base: [Key: Value]
    init(_ base: [Key: Value]) { _base = base }
    var count: Int { _base.count }
    var startIndex: Index { _base.startIndex }
    var endIndex: Index { _base.endIndex }
    func index(after i: Index) -> Index { _base.index(after: i) }
    """

  @Sendable private static func mergeIntoReceiver(_ call: NativeCall) throws -> Value {
    let combine = try call[1].asFunction
    try call.receiver.changeTable(call.budget) { table in try merge(call, into: table) { try combine($0, $1) } }
    return .void
  }

  /// Adds the pairs of the call's first argument.
  private static func merge(_ call: NativeCall, into table: HashTable, _ combine: (Value, Value) throws -> Value) throws
  {
    let keyType = call.selfType.parts[0]
    try call.type(of: 0).forEach(in: call[0]) { pair in
      let value = try pair.field(1)
      let (index, isNew) = try table.findOrInsert(pair.field(0), keyType) { value }
      if !isNew { table.values[index] = try combine(table.values[index], value) }
      return true
    }
  }
}

import Interpreter

enum CollectionTables {
  static let all: [LibraryTable] = [
    LibraryTable(
      "struct Dictionary<Key: Hashable, Value>: Sequence, ExpressibleByDictionaryLiteral",
      [
        .source(
          """
          typealias Element = (key: Key, value: Value)
          subscript(key: Key) -> Value? { get { self[key] } set { self[key] = newValue } }
          subscript(key: Key, default fallback: @autoclosure () -> Value) -> Value {
            get { self[key, default: fallback()] }
            set { self[key] = newValue }
          }
          """)
      ])
  ]
}

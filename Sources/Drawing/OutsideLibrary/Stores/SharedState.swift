import Interpreter

/// Stands in for swift-sharing. Values with one key are one value, and no file holds one yet.
enum SharedState {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "protocol SharedReaderKey<Value>", of: "Sharing",
      """
      associatedtype Value
      var _name: String { get }
      var _usual: (() -> Value)? { get }
      """),
    LibraryTable(
      "extension SharedReaderKey", of: "Sharing",
      #"""
      typealias Default = _DefaultedKey<Self>
      var _usual: (() -> Value)? { nil }
      static func inMemory<Stored>(_ key: String) -> Self where Self == InMemoryKey<Stored> {
        InMemoryKey<Stored>("memory " + key)
      }
      static func appStorage<Stored>(
        _ key: String, store: _Outside = 0
      ) -> Self where Self == AppStorageKey<Stored> {
        AppStorageKey<Stored>("defaults " + key)
      }
      static func fileStorage<Stored>(_ url: URL) -> Self where Self == FileStorageKey<Stored> {
        FileStorageKey<Stored>(_isKnown(url) ? "file \(url)" : "file of \(Stored.self)")
      }
      """#),
    LibraryTable(
      "struct InMemoryKey<Value>: SharedReaderKey", of: "Sharing",
      """
      let _name: String
      init(_ name: String) { _name = name }
      """),
    LibraryTable(
      "struct AppStorageKey<Value>: SharedReaderKey", of: "Sharing",
      """
      let _name: String
      init(_ name: String) { _name = name }
      """),
    LibraryTable(
      "struct FileStorageKey<Value>: SharedReaderKey", of: "Sharing",
      """
      let _name: String
      init(_ name: String) { _name = name }
      """),
    LibraryTable(
      "struct _DefaultedKey<Base: SharedReaderKey>: SharedReaderKey", of: "Sharing",
      """
      typealias Value = Base.Value
      let _name: String
      let _usual: (() -> Base.Value)?
      static subscript(base: Base, default usual: @autoclosure @escaping () -> Base.Value) -> _DefaultedKey<Base> {
        _DefaultedKey<Base>(_name: base._name, _usual: usual)
      }
      """),
    LibraryTable("enum _SharedValues", of: "Sharing", "static var byKey: [String: Any] = [:]"),
    LibraryTable(
      "protocol _KeyedShared", of: "Sharing",
      """
      associatedtype Value
      init(value: Value)
      """),
    LibraryTable(
      "extension _KeyedShared", of: "Sharing",
      """
      /// Inside `Shared`, this would make a memberwise initialiser take a plain value for `@Shared var count: Int`.
      init<Key: SharedReaderKey>(wrappedValue first: @autoclosure () -> Value, _ key: Key) where Key.Value == Value {
        self = _SharedValues.byKey[key._name] as? Self ?? Self(value: first())
        _SharedValues.byKey[key._name] = self
      }
      """),
    LibraryTable(
      "@propertyWrapper @dynamicMemberLookup struct Shared<Value>: _KeyedShared", of: "Sharing",
      """
      let _binding: Binding<Value>
      init(_binding: Binding<Value>) { self._binding = _binding }
      init(value: Value) {
        let storage = _Storage<Value>(value)
        _binding = Binding<Value>(get: { storage.value }, set: { storage.value = $0 })
      }
      init(projectedValue: Shared<Value>) { self = projectedValue }
      init<Key: SharedReaderKey>(_ key: Key) where Key.Value == Value {
        self.init(wrappedValue: key._usual?() ?? _unknown("a shared value has no default"), key)
      }
      var wrappedValue: Value {
        get { _binding.wrappedValue }
        nonmutating set { _binding.wrappedValue = newValue }
      }
      var projectedValue: Shared<Value> {
        get { self }
        set { self = newValue }
      }
      @discardableResult func withLock<Result>(_ change: (inout Value) throws -> Result) rethrows -> Result {
        try change(&wrappedValue)
      }
      subscript<Member>(dynamicMember path: WritableKeyPath<Value, Member>) -> Shared<Member> {
        Shared<Member>(_binding: _binding[dynamicMember: path])
      }
      """),
    LibraryTable(
      "extension Shared: Equatable where Value: Equatable", of: "Sharing",
      "static func == (lhs: Self, rhs: Self) -> Bool { lhs.wrappedValue == rhs.wrappedValue }"),
    LibraryTable(
      "extension Shared: Identifiable where Value: Identifiable", of: "Sharing", "var id: Value.ID { wrappedValue.id }"),
    LibraryTable(
      "extension Array", of: "Sharing",
      """
      init<Values: MutableCollection>(_ shared: Shared<Values>) where Element == Shared<Values.Element> {
        self = shared._binding._elements.map { Shared<Values.Element>(_binding: $0) }
      }
      """),
    LibraryTable("extension Binding", of: "Sharing", "init(_ shared: Shared<Value>) { self = shared._binding }"),
    LibraryTable(
      globalsOf: "Sharing",
      source:
        """
        typealias SharedKey = SharedReaderKey
        typealias SharedReader = Shared
        """),
  ]
}

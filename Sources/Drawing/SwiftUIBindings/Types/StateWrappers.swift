import Interpreter

/// `@State`, `@Binding` and the other wrappers that hold a view's data. See `StateStore` for how they are kept.
enum StateWrappers {
  static let tables: [LibraryTable] = [
    .swiftUI("protocol DynamicProperty"),
    .swiftUI("protocol _KeptProperty: DynamicProperty"),
    .swiftUI("protocol _ObjectObserver"),
    // Its `_input` is what a view depends on through it, or nil if that cannot be said.
    .swiftUI("protocol _ComparedProperty"),
    .swiftUI(
      "@_observed final class _Storage<Value>", source: storage),
    .swiftUI("@propertyWrapper @dynamicMemberLookup struct Binding<Value>: _ComparedProperty", source: binding),
    .swiftUI(
      "extension Binding: Identifiable where Value: Identifiable", source: "var id: Value.ID { wrappedValue.id }"),
    .swiftUI("extension Binding where Value: MutableCollection", source: boundElements),
    state("State", initialisers: "init(initialValue value: Value) { self.init(wrappedValue: value) }"),
    state("GestureState", initialisers: "init(initialValue value: Value) { self.init(wrappedValue: value) }"),
    state(
      "SceneStorage", initialisers: "init(wrappedValue value: Value, _ key: String) { self.init(wrappedValue: value) }"),
    .swiftUI(
      "@propertyWrapper struct AppStorage<Value>: _EnvironmentReader, _ComparedProperty, _Announcing",
      source: appStorage),
    focusState("FocusState"), focusState("AccessibilityFocusState"),
    .swiftUI("@propertyWrapper struct StateObject<ObjectType>: _KeptProperty, _ObjectObserver", source: stateObject),
    .swiftUI("@propertyWrapper struct ObservedObject<ObjectType>: _ObjectObserver", source: observedObject),
    .swiftUI("@propertyWrapper @dynamicMemberLookup struct Bindable<Value>", source: bindable),
    .swiftUI(
      "@propertyWrapper struct Namespace",
      source: "struct ID: Hashable { init() {} }\ninit() {}\nvar wrappedValue: ID { ID() }"),
    LibraryTable(
      globalsOf: "SwiftUI",
      [
        .native("func _lasting<Value>(_ fresh: _Storage<Value>) -> _Storage<Value>") { call in
          let storage = try call.builder.states.storage(startingAs: call[0])
          call.interpreter.heap.noteLasting(storage)
          return storage
        },
        .native("func _isSame<Value>(_ first: Value, _ second: Value) -> Bool", .storesArguments) {
          .bool($0[0].isSame(as: $0[1]))
        },
        .native("func _observe(_ object: Any)", [.storesArguments, .constantTime]) { call in
          call.interpreter.heap.noteObserving(call[0])
          return .void
        },
        .native("func _selecting<Part>(_ read: () -> Part) -> Part") {
          try $0.interpreter.heap.selecting($0[0].asFunction)
        },
      ]),
  ]

  private static let storage = """
    var value: Value
    init(_ value: Value) { self.value = value }
    /// Assigning the same value is no change.
    func update(to next: Value) { if !_isSame(value, next) { value = next } }
    """

  private static let binding = """
    let _get: () -> Value
    let _set: (Value) -> Void
    /// The object that holds the value, and the names that lead to it.
    var _input: (holder: Any, path: String)? = nil
    func _leading(to path: AnyKeyPath, from start: (holder: Any, path: String)?) -> Binding<Value> {
      var placed = self
      if let start, let name = path._name { placed._input = (start.holder, start.path + "." + name) }
      return placed
    }
    init(get: @escaping () -> Value, set: @escaping (Value) -> Void) {
      _get = get
      _set = set
    }
    @_disfavoredOverload init(get: @escaping () -> Value, set: @escaping (Value, Transaction) -> Void) {
      self.init(get: get, set: { value in set(value, Transaction()) })
    }
    init(projectedValue: Binding<Value>) { self = projectedValue }
    init?(_ base: Binding<Value?>) {
      guard let first = base.wrappedValue else { return nil }
      self.init(get: { base.wrappedValue ?? first }, set: { base.wrappedValue = $0 })
    }
    static func constant(_ value: Value) -> Binding<Value> { Binding(get: { value }, set: { _ in }) }
    var wrappedValue: Value {
      get { _get() }
      nonmutating set { _set(newValue) }
    }
    var projectedValue: Binding<Value> { self }
    func animation(_ animation: Animation? = nil) -> Binding<Value> { self }
    var transaction: Transaction { Transaction() }
    func transaction(_ transaction: Transaction) -> Binding<Value> { self }
    subscript<Subject>(dynamicMember path: WritableKeyPath<Value, Subject>) -> Binding<Subject> {
      Binding<Subject>(get: { self.wrappedValue[keyPath: path] }, set: { self.wrappedValue[keyPath: path] = $0 })
        ._leading(to: path, from: _input)
    }
    subscript<Element>(position: Int) -> Binding<Element> where Value == [Element] {
      Binding<Element>(get: { self.wrappedValue[position] }, set: { self.wrappedValue[position] = $0 })
    }
    """

  private static let boundElements = """
    var _elements: [Binding<Value.Element>] {
      wrappedValue.indices.map { index in
        Binding<Value.Element>(get: { self.wrappedValue[index] }, set: { self.wrappedValue[index] = $0 })
      }
    }
    """

  private static let storedValue = """
    let _storage: _Storage<Value>
    var wrappedValue: Value {
      get { _storage.value }
      nonmutating set { _storage.update(to: newValue) }
    }
    """

  private static func state(_ name: String, initialisers: String) -> LibraryTable {
    let source = """
      \(storedValue)
      init(wrappedValue value: Value) { _storage = _lasting(_Storage(value)) }
      \(initialisers)
      var projectedValue: Binding<Value> {
        var binding = Binding<Value>(get: { self._storage.value }, set: { self._storage.update(to: $0) })
        binding._input = (_storage, "")
        return binding
      }
      """
    return .swiftUI("@propertyWrapper struct \(name)<Value>: _KeptProperty", source: source)
  }

  private static let appStorage = """
    var _values = EnvironmentValues()
    let _key: String
    let _store: UserDefaults?
    let _read: (Any?) -> Value
    let _write: (Value) -> Any?
    init(wrappedValue usual: Value, _ key: String, store: UserDefaults? = nil) {
      _key = key
      _store = store
      _read = { stored in stored.flatMap { $0 as? Value } ?? usual }
      _write = { $0 }
    }
    init(wrappedValue usual: Value, _ key: String, store: UserDefaults? = nil) where Value: RawRepresentable {
      _key = key
      _store = store
      _read = { stored in stored.flatMap { $0 as? Value.RawValue }.flatMap { Value(rawValue: $0) } ?? usual }
      _write = { $0.rawValue }
    }
    func _announce(through publisher: ObservableObjectPublisher) {
      (_store ?? _values._defaults)._revision(ofKey: _key).publishers.append(publisher)
    }
    var _input: (String, UserDefaults)? { (_key, _store ?? _values._defaults) }
    var wrappedValue: Value {
      get { _read((_store ?? _values._defaults)._observedObject(forKey: _key)) }
      nonmutating set { (_store ?? _values._defaults).set(_write(newValue), forKey: _key) }
    }
    var projectedValue: Binding<Value> { Binding(get: { self.wrappedValue }, set: { self.wrappedValue = $0 }) }
    """

  private static func focusState(_ name: String) -> LibraryTable {
    let source = """
      \(storedValue)
      @propertyWrapper struct Binding {
        \(storedValue)
        init(_storage: _Storage<Value>) { self._storage = _storage }
        var projectedValue: Binding { self }
      }
      init() { _storage = _Storage(Self._unfocused) }
      var projectedValue: Binding { Binding(_storage: _storage) }
      """
    let unfocused = Binding.native("static var _unfocused: Value") {
      $0.resultType.wrapped == nil ? .bool(false) : .null
    }
    return .swiftUI("@propertyWrapper struct \(name)<Value>: _KeptProperty", [.source(source), unfocused])
  }

  /// The object is made when its view is first built, so that a view which is built again does not make a second one.
  private static let stateObject = """
    let _storage = _Storage<ObjectType?>(nil)
    let _make: () -> ObjectType
    let _isMade = _Storage(false)
    init(wrappedValue make: @autoclosure @escaping () -> ObjectType) { _make = make }
    var wrappedValue: ObjectType {
      if !_isMade.value {
        _storage.value = _make()
        _isMade.value = true
      }
      return _storage.value!
    }
    var projectedValue: Bindable<ObjectType> { Bindable(wrappedValue) }
    var _observed: ObjectType? { wrappedValue }
    """

  private static let observedObject = """
    typealias Wrapper = Bindable<ObjectType>
    var wrappedValue: ObjectType
    init(wrappedValue: ObjectType) { self.wrappedValue = wrappedValue }
    init(initialValue: ObjectType) { wrappedValue = initialValue }
    var _observed: ObjectType? { wrappedValue }
    var projectedValue: Bindable<ObjectType> { Bindable(wrappedValue) }
    """

  private static let bindable = """
    var wrappedValue: Value
    init(wrappedValue: Value) { self.wrappedValue = wrappedValue }
    init(_ wrappedValue: Value) { self.wrappedValue = wrappedValue }
    var projectedValue: Bindable<Value> { self }
    subscript<Subject>(dynamicMember path: ReferenceWritableKeyPath<Value, Subject>) -> Binding<Subject> {
      let object = wrappedValue
      let read = { () -> Subject in
        _observe(object)
        return object[keyPath: path]
      }
      return Binding<Subject>(get: read, set: { object[keyPath: path] = $0 })._leading(to: path, from: (object, ""))
    }
    """
}

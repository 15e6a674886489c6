import Interpreter

/// Stands in for swift-dependencies. A dependency has the value that it has in a preview or in a test, unless the
/// story overrides it.
enum DependencyInjection {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "protocol TestDependencyKey", of: "Dependencies",
      """
      associatedtype Value = Self
      static var previewValue: Value { get }
      static var testValue: Value { get }
      static var _liveValue: Value { get }
      """),
    LibraryTable(
      "extension TestDependencyKey", of: "Dependencies",
      """
      static var previewValue: Value { testValue }
      static var _liveValue: Value { testValue }
      static func _value(in context: DependencyContext) -> Value {
        switch context {
        case .live: _liveValue
        case .preview: previewValue
        case .test: testValue
        }
      }
      """),
    LibraryTable(
      "protocol DependencyKey: TestDependencyKey", of: "Dependencies", "static var liveValue: Value { get }"),
    LibraryTable(
      "extension DependencyKey", of: "Dependencies",
      """
      static var previewValue: Value { liveValue }
      static var testValue: Value { previewValue }
      static var _liveValue: Value { liveValue }
      """),
    LibraryTable("enum DependencyContext", of: "Dependencies", "case live, preview, test"),
    LibraryTable(
      "struct DependencyValues", of: "Dependencies",
      """
      static let _local = TaskLocal(wrappedValue: DependencyValues())
      static var _current: DependencyValues { _local.get() }
      /// These are the values that keys have made, and those that `prepareDependencies` has set.
      static var _defaults: [String: Any] = [:]
      /// Each value is in a `_Storage`, so that one which is not known leaves the others known.
      var _overrides: [String: Any] = [:]
      init() {}
      subscript<Key: TestDependencyKey>(key: Key.Type) -> Key.Value {
        get { _value(named: EnvironmentValues._name(of: key)) { Key._value(in: context) } }
        set { _overrides[EnvironmentValues._name(of: key)] = _Storage<Key.Value>(newValue) }
      }
      func _value<Value>(named name: String, or make: () -> Value) -> Value {
        if let stored = (_overrides[name] ?? Self._defaults[name]) as? _Storage<Value> { return stored.value }
        let made = _Storage<Value>(make())
        Self._defaults[name] = made
        return made.value
      }
      func _overridden(by other: DependencyValues) -> DependencyValues {
        var result = self
        for (name, value) in other._overrides { result._overrides[name] = value }
        return result
      }
      func _apply<Result>(to operation: () throws -> Result) rethrows -> Result {
        try Self._local.withValue(self, operation: operation)
      }
      """),
    LibraryTable(
      "@propertyWrapper struct Dependency<Value>", of: "Dependencies",
      """
      let _inherited = DependencyValues._current
      let _read: (DependencyValues) -> Value
      init(_ path: KeyPath<DependencyValues, Value>) { _read = { $0[keyPath: path] } }
      init<Key: TestDependencyKey>(_ key: Key.Type) where Key.Value == Value { _read = { $0[key] } }
      var wrappedValue: Value {
        let values = _inherited._overridden(by: DependencyValues._current)
        return values._apply { _read(values) }
      }
      """),
    LibraryTable(
      globalsOf: "Dependencies",
      source:
        """
        @discardableResult
        func withDependencies<R>(
          _ update: (inout DependencyValues) throws -> Void, operation: () throws -> R
        ) rethrows -> R {
          var values = DependencyValues._current
          try update(&values)
          return try values._apply(to: operation)
        }
        @discardableResult
        func withDependencies<R>(
          _ update: (inout DependencyValues) async throws -> Void, operation: () async throws -> R
        ) async rethrows -> R {
          var values = DependencyValues._current
          try await update(&values)
          return try await DependencyValues._local.withValue(values, operation: operation)
        }
        @discardableResult
        func withDependencies<Model, R>(
          from model: Model, _ update: (inout DependencyValues) throws -> Void = { _ in }, operation: () throws -> R
        ) rethrows -> R {
          var values = _dependencies(of: model)._overridden(by: DependencyValues._current)
          try update(&values)
          return try values._apply(to: operation)
        }
        func _dependencies(of model: Any) -> DependencyValues {
          let holders = Mirror(reflecting: model).children.compactMap { $0.value as? any _DependencyHolder }
          return holders.first?._inherited ?? DependencyValues()
        }
        @discardableResult
        func prepareDependencies<R>(_ update: (inout DependencyValues) throws -> R) rethrows -> R {
          var values = DependencyValues()
          let result = try update(&values)
          for (name, value) in values._overrides { DependencyValues._defaults[name] = value }
          return result
        }
        """),
    LibraryTable(
      "extension PreviewTrait", of: "Dependencies",
      #"""
      static func dependencies(_ update: (inout DependencyValues) throws -> Void) -> PreviewTrait<T> {
        try? prepareDependencies(update)
        return PreviewTrait<T>()
      }
      static func dependency<Value>(_ path: WritableKeyPath<DependencyValues, Value>, _ value: Value) -> PreviewTrait<T> {
        dependencies { $0[keyPath: path] = value }
      }
      static func dependency<Key: TestDependencyKey>(_ value: Key) -> PreviewTrait<T> where Key.Value == Key {
        dependencies { $0[Key.self] = value }
      }
      """#),
    LibraryTable("protocol _DependencyHolder", of: "Dependencies", "var _inherited: DependencyValues { get }"),
    LibraryTable("extension Dependency: _DependencyHolder", of: "Dependencies"),
  ]
}

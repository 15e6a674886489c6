import Interpreter

/// `@TaskLocal`. A task starts with the values of the code that made it, unless it is detached.
enum TaskLocals {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "enum _TaskLocals",
      [
        .source(
          """
          static var outsideTasks: [ObjectIdentifier: AnyObject] = [:]
          static var current: [ObjectIdentifier: AnyObject] {
            get { _Scheduler.currentState?.locals ?? outsideTasks }
            set {
              if let state = _Scheduler.currentState { state.locals = newValue } else { outsideTasks = newValue }
            }
          }
          """)
      ]),
    LibraryTable(
      "@propertyWrapper final class TaskLocal<Value>",
      [
        .source(
          """
          let _default: Value
          init(wrappedValue: Value) { _default = wrappedValue }
          var wrappedValue: Value { get() }
          var projectedValue: TaskLocal<Value> { self }
          func get() -> Value { (_TaskLocals.current[ObjectIdentifier(self)] as? TaskLocal<Value> ?? self)._default }
          func _bind(_ value: Value) { _TaskLocals.current[ObjectIdentifier(self)] = TaskLocal(wrappedValue: value) }
          @discardableResult func withValue<R>(_ value: Value, operation: () throws -> R) rethrows -> R {
            let outer = _TaskLocals.current
            _bind(value)
            defer { _TaskLocals.current = outer }
            return try operation()
          }
          @discardableResult func withValue<R>(_ value: Value, operation: () async throws -> R) async rethrows -> R {
            let outer = _TaskLocals.current
            _bind(value)
            defer { _TaskLocals.current = outer }
            return try await operation()
          }
          """)
      ]),
  ]
}

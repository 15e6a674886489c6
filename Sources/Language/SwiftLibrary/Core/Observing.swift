import Interpreter

/// The Observation module, and Combine's `@Published` without its publisher. The interpreter itself tracks the stored
/// properties of `@Observable` classes.
enum Observing {
  static let tables: [LibraryTable] = [
    LibraryTable("protocol ObservableObject: AnyObject", module: "Combine"),
    LibraryTable(
      "@propertyWrapper final class Published<Value>", module: "Combine",
      [
        .source(
          """
          var wrappedValue: Value
          init(wrappedValue: Value) { self.wrappedValue = wrappedValue }
          init(initialValue: Value) { wrappedValue = initialValue }
          """)
      ]),
    LibraryTable(
      globalsOf: "Observation",
      [
        .native("func withObservationTracking<T>(_ apply: () -> T, onChange: @escaping () -> Void) -> T") { call in
          let escapes = call.interpreter.heap.escapeCount
          let result = try call.interpreter.observation.track(
            call[0].asFunction.callAsFunction, onChange: call[1].asFunction)
          guard call.interpreter.heap.escapeCount == escapes else {
            throw Abandon("what an observer watches is not known")
          }
          return result
        }
      ]),
  ]
}

import Interpreter

/// The Observation module, and Combine's `@Published` without its publisher. The interpreter itself tracks the stored
/// properties of `@Observable` classes.
enum Observing {
  static let tables: [LibraryTable] = [
    LibraryTable("protocol ObservableObject: AnyObject", module: "Combine"),
    LibraryTable(
      "@_observed @propertyWrapper final class Published<Value>", module: "Combine",
      [
        .source(
          """
          var wrappedValue: Value {
            willSet { Self._tell(_observer, newValue) }
          }
          /// A library that has publishers sets this.
          var _observer: ((Value) -> Void)? = nil
          init(wrappedValue: Value) { self.wrappedValue = wrappedValue }
          init(initialValue: Value) { wrappedValue = initialValue }
          """),
        // An observer that is not known belongs to an object that code which was not run has already seen.
        .native("static func _tell(_ observer: ((Value) -> Void)?, _ value: Value)", [.storesArguments, .constantTime])
        {
          if case .function(let observer) = $0[0] { _ = try observer($0[1]) }
          return .void
        },
      ]),
    // A property that the class keeps elsewhere counts as a change of the whole object.
    LibraryTable(
      "extension Observable", module: "Observation",
      [
        .native("func _noteAccess()", .constantTime) { call in
          call.interpreter.heap.noteObserving(call.receiver)
          return .void
        },
        .native("func _noteMutation()", .constantTime) { call in
          try call.receiver.asObject.announcements += 1
          return .void
        },
        .source(
          """
          func access<Member>(keyPath: KeyPath<Self, Member>) { _noteAccess() }
          func withMutation<Member, T>(keyPath: KeyPath<Self, Member>, _ mutation: () throws -> T) rethrows -> T {
            _noteMutation()
            return try mutation()
          }
          """),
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

import Interpreter

/// What holds a local variable that is lazy, computed or observed. The type checker writes the code that uses these.
enum LocalVariables {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "final class _LazyLocal<Value>",
      [
        .source(
          """
          let make: () -> Value
          var made: Value?
          init(_ make: @escaping () -> Value) { self.make = make }
          var value: Value {
            get {
              if let made { return made }
              self.value = make()
              return made!
            }
            set { made = .some(newValue) }
          }
          """)
      ]),
    LibraryTable(
      "final class _LocalAccessors<Value>",
      [
        .source(
          """
          let read: () -> Value
          let write: (Value) -> Void
          init(get: @escaping () -> Value, set: @escaping (Value) -> Void = { _ in }) {
            read = get
            write = set
          }
          init(
            value: Value, didSet: @escaping (Value, inout Value) -> Void = { _, _ in },
            willSet: @escaping (Value, inout Value) -> Void = { _, _ in }
          ) {
            var stored = value
            read = { stored }
            write = { new in
              let old = stored
              willSet(new, &stored)
              stored = new
              didSet(old, &stored)
            }
          }
          var value: Value {
            get { read() }
            set { write(newValue) }
          }
          """)
      ]),
  ]
}

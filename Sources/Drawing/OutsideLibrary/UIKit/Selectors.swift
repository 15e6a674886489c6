import Interpreter

/// Selectors. They can be made and passed on, but the method that one names is never called.
enum Selectors {
  static let tables: [LibraryTable] = [
    LibraryTable("struct Selector", of: "ObjectiveC", "init(_ name: String) {}"),
    LibraryTable(
      globalsOf: "Swift",
      source:
        """
        func _macro_selector(_ method: @autoclosure () -> _Outside) -> Selector { Selector("") }
        """),
    LibraryTable(
      globalsOf: "Foundation",
      source:
        """
        func NSSelectorFromString(_ name: String) -> Selector { Selector(name) }
        """),
  ]
}

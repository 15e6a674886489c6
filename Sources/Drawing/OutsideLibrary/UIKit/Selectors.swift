import Interpreter

/// Selectors and the key paths of Objective-C. Selectors can be made and passed on, but the method that one names is never called.
enum Selectors {
  static let tables: [LibraryTable] = [
    LibraryTable("struct Selector", of: "ObjectiveC", "let _name: String\ninit(_ name: String) { _name = name }"),
    LibraryTable(
      globalsOf: "Swift",
      source:
        """
        func _macro_selector(_ path: String) -> Selector { Selector(path.components(separatedBy: ".").last!) }
        func _macro_keyPath(_ path: String) -> String {
          path.components(separatedBy: ".").drop { $0.first?.isUppercase == true }.joined(separator: ".")
        }
        """),
    LibraryTable(
      globalsOf: "Foundation",
      source:
        """
        func NSSelectorFromString(_ name: String) -> Selector { Selector(name) }
        """),
  ]
}

import Interpreter

/// Selectors and the key paths of Objective-C. A selector finds a method by its name alone.
enum Selectors {
  static let tables: [LibraryTable] = [
    LibraryTable("struct Selector", of: "ObjectiveC", "let _name: String\ninit(_ name: String) { _name = name }"),
    .uiKit(
      "extension NSObject",
      "@discardableResult func perform(_ action: Selector, with object: Any? = nil) -> Any? { _perform(action._name, object as? NSObject) }",
      natives: [.native("func _perform(_ name: String, _ sender: NSObject?) -> Any?", [], perform)]),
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

  @Sendable private static func perform(_ call: NativeCall) throws -> Value {
    let target = try Instance(call).object
    let name = try call[0].asString.prefix { $0 != ":" && $0 != "(" }
    guard let method = ["()", "(_:)", "(sender:)"].map({ name + $0 }).map(String.init).first(where: target.has) else {
      throw Abandon("the method that a selector names is not known")
    }
    _ = try method.hasSuffix("()") ? target.call(method) : target.call(method, call[1])
    return .null
  }
}

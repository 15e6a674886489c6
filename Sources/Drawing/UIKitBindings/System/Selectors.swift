import Interpreter

/// Selectors and the key paths of Objective-C. A selector finds a method by its name alone.
enum Selectors {
  static let tables: [LibraryTable] = [
    LibraryTable("struct Selector", of: "ObjectiveC", "let _name: String\ninit(_ name: String) { _name = name }"),
    LibraryTable(
      globalsOf: "UIKit", [.native("func _perform(_ name: String, on target: Any, with sender: Any?)", [], perform)]),
    .uiKit(
      "extension NSObject",
      """
      @discardableResult func perform(_ action: Selector, with object: Any? = nil) -> Any? {
        _perform(action._name, on: self, with: object)
        return nil
      }
      """),
    LibraryTable(
      "extension NotificationCenter", of: "Foundation",
      """
      func addObserver(_ target: Any, selector: Selector, name: Notification.Name?, object: Any?) {
        let observer = _Observer(name: name, sender: object) { note in
          _attempt { _perform(selector._name, on: target, with: note) }
        }
        observer.target = target as? AnyObject
        _add(observer)
      }
      """),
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

  /// The method gets the sender if it has a parameter.
  @Sendable private static func perform(_ call: NativeCall) throws -> Value {
    let program = call.interpreter.program
    let name = String(try call[0].asString.prefix { $0 != ":" && $0 != "(" })
    let target = call.argument(1).content
    let methods = (target?.type.lineage ?? []).compactMap(\.nominal).flatMap { program.members(of: $0, named: name) }
    let shapes = methods.filter { $0.kind == .function }.map { program.signature(of: $0).parameters }
    guard let target, let parameters = shapes.first(where: { $0.count <= 1 }) else {
      throw Abandon("the method that a selector names is not known")
    }
    let arguments = try parameters.map { parameter in
      guard let sender = try call.type(of: 2).cast(call[2], to: call.interpreter.type(parameter.type)) else {
        throw Abandon("the method that a selector names takes another sender")
      }
      return sender
    }
    if let sender = arguments.first {
      _ = try target.call("\(name)(\(parameters[0].label ?? "_"):)", sender)
    } else {
      _ = try target.call(name + "()")
    }
    return .void
  }
}

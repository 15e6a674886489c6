import Interpreter

/// Key paths. The interpreter makes them, with these three stored properties, and calls their getters and setters.
enum KeyPaths {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "class AnyKeyPath: Hashable",
      [
        .source("let _name: String?\nlet _getter: () -> Void\nlet _setter: (() -> Void)?"),
        .source("func hash(into hasher: inout Hasher) { hasher.combine(_name) }"),
        .native("static func == (lhs: AnyKeyPath, rhs: AnyKeyPath) -> Bool") { call in
          let sides = try [call[0], call[1]].map { path in
            guard let name = try call.selfType.get("_name", of: path).asOptional else {
              throw Abandon("key paths with subscripts are compared")
            }
            return (name: try name.asString, root: try call.selfType.opened(path).type.parts.first)
          }
          return .bool(sides[0].name == sides[1].name && sides[0].root === sides[1].root)
        },
      ]),
    LibraryTable("class PartialKeyPath<Root>: AnyKeyPath"),
    LibraryTable("class KeyPath<Root, Value>: PartialKeyPath<Root>", [appending("KeyPath", to: "KeyPath")]),
    LibraryTable(
      "class WritableKeyPath<Root, Value>: KeyPath<Root, Value>", [appending("WritableKeyPath", to: "WritableKeyPath")]),
    LibraryTable(
      "class ReferenceWritableKeyPath<Root, Value>: WritableKeyPath<Root, Value>",
      [appending("WritableKeyPath", to: "ReferenceWritableKeyPath")]),
    LibraryTable(
      globalsOf: "Swift",
      [
        .native("func _keyPath<Path: AnyKeyPath, Getter, Setter>(_ name: String?, get: Getter, set: Setter) -> Path") {
          try $0.resultType.makeObject([$0[0], $0[1], $0[2]])
        }
      ]),
  ]

  private static func appending(_ other: String, to own: String) -> LibraryTable.Entry {
    let setter =
      own == "KeyPath" ? "()" : "{ (root: inout Root, value: Last) in root[keyPath: self][keyPath: path] = value }"
    return .source(
      """
      func appending<Last>(path: \(other)<Value, Last>) -> \(own)<Root, Last> {
        let name = _name.flatMap { first in path._name.map { first + $0 } }
        return _keyPath(name, get: { (root: Root) in root[keyPath: self][keyPath: path] }, set: \(setter))
      }
      """)
  }
}

import Interpreter

/// Turns what Core Data keeps into the type that a property is declared with. A number may be read as any number, and
/// the objects of a relationship as any set or array.
enum ManagedValues {
  static let tables: [LibraryTable] =
    [
      LibraryTable("protocol _ManagedValue", of: "CoreData", "static func _make(from kept: Any?) -> Any"),
      LibraryTable(
        "protocol _ManagedCollection: _ManagedValue", of: "CoreData", "var _objects: [NSManagedObject] { get }"),
      LibraryTable(
        globalsOf: "CoreData",
        source:
          """
          func _converted<Value>(_ kept: Any?) -> Value {
            if let convertible = Value.self as? any _ManagedValue.Type { return convertible._make(from: kept) as! Value }
            return kept.flatMap { $0 as? Value } ?? _unknown("a property of Core Data has no value of its type")
          }
          """),
      LibraryTable(
        globalsOf: "Foundation",
        source:
          """
          typealias NSSet = Set<AnyHashable>
          typealias NSOrderedSet = Array<AnyHashable>
          """),
      value("Bool", "(kept.flatMap(_KeyedValues.number) ?? 0) != 0"),
      value("String", #"kept.map { $0 as! String } ?? """#),
      collection("Set"),
      collection("Array"),
      LibraryTable(
        "extension Set where Element == AnyHashable", of: "Foundation",
        """
        init<Object: Hashable>(array: [Object]) { self.init(array.map { AnyHashable($0) }) }
        init<Object: Hashable>(object: Object) { self.init(array: [object]) }
        var allObjects: [Any] { map { $0.base } }
        """),
      LibraryTable(
        "extension Array where Element == AnyHashable", of: "Foundation",
        """
        init<Object: Hashable>(array: [Object]) { self = array.map { AnyHashable($0) } }
        var array: [Any] { map { $0.base } }
        var firstObject: Any? { first?.base }
        var lastObject: Any? { last?.base }
        """),
      LibraryTable(
        "extension NSNumber: _ManagedValue", of: "CoreData",
        """
        static func _make(from kept: Any?) -> Any {
          if let kept, _isObject(kept) { return kept }
          return NSDecimalNumber(value: kept.flatMap(_KeyedValues.number) ?? 0)
        }
        """),
    ]
    + ["Int", "Int16", "Int32", "Int64", "Float", "Double"].map { name in
      value(
        name,
        """
        if let kept, !_isObject(kept), let exact = kept as? \(name) { return exact }
        return \(name)(kept.flatMap(_KeyedValues.number) ?? 0)
        """)
    }

  private static func value(_ type: String, _ made: String) -> LibraryTable {
    LibraryTable(
      "extension \(type): _ManagedValue", of: "CoreData", "static func _make(from kept: Any?) -> Any {\n\(made)\n}")
  }

  private static func collection(_ type: String) -> LibraryTable {
    LibraryTable(
      "extension \(type): _ManagedCollection", of: "CoreData",
      """
      var _objects: [NSManagedObject] { map { (($0 as? AnyHashable)?.base ?? $0) as! NSManagedObject } }
      static func _make(from kept: Any?) -> Any {
        guard let kept else { return \(type)<Element>() }
        return kept as? \(type)<Element> ?? \(type)<Element>((kept as! [NSManagedObject]).map { $0 as! Element })
      }
      """)
  }
}

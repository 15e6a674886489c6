import Interpreter

/// `NSPredicate` and `NSSortDescriptor`, which read properties by name.
enum KeyedQueries {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "enum _KeyedValues", of: "Foundation",
      #"""
      static func value(at path: String, of object: Any) -> Any? {
        path.components(separatedBy: ".").reduce(object as Any?) { found, key in found.flatMap { value(for: key, of: $0) } }
      }
      /// A key of a collection gives the values of all its elements.
      static func value(for key: String, of object: Any) -> Any? {
        if key.uppercased() == "SELF" { return object }
        if let all = elements(of: object) { return key == "@count" ? all.count as Any : all.compactMap { value(for: key, of: $0) } }
        if let managed = object as? NSManagedObject { return managed.value(forKey: key) }
        guard let child = Mirror(reflecting: object).children.first(where: { $0.label == key }) else {
          return _unknown("the value for the key `\(key)` is not known")
        }
        return _content(of: child.value)
      }
      static func elements(of value: Any) -> [Any]? {
        guard value is any _ManagedCollection else { return nil }
        return Mirror(reflecting: value).children.map { ($0.value as? AnyHashable)?.base ?? $0.value }
      }
      static func number(_ value: Any) -> Double? {
        if _isObject(value) { return (value as? NSNumber)?.doubleValue }
        return switch value {
        case let flag as Bool: flag ? 1 : 0
        case let number as Int: Double(number)
        case let number as Int16: Double(number)
        case let number as Int32: Double(number)
        case let number as Int64: Double(number)
        case let number as Float: Double(number)
        case let number as Double: number
        case let date as Date: date.timeIntervalSinceReferenceDate
        default: nil
        }
      }
      static func text(_ value: Any) -> String? { (value as? UUID)?.uuidString ?? (value as? String) }
      static func order<Value: Comparable>(between first: Value, _ second: Value) -> ComparisonResult {
        first < second ? .orderedAscending : second < first ? .orderedDescending : .orderedSame
      }
      /// Nil comes first.
      static func order(_ first: Any?, _ second: Any?) -> ComparisonResult {
        guard let left = first, let right = second else {
          return order(between: first == nil ? 0 : 1, second == nil ? 0 : 1)
        }
        if let one = number(left), let other = number(right) { return order(between: one, other) }
        if let one = text(left), let other = text(right) { return order(between: one, other) }
        return _unknown("the order of two values of a query is not known")
      }
      """#),
    LibraryTable(globalsOf: "Foundation", source: "typealias NSDate = Date\ntypealias NSUUID = UUID"),
    LibraryTable("extension Date: CVarArg", of: "Foundation"),
    LibraryTable("extension UUID: CVarArg", of: "Foundation"),
    LibraryTable(
      "class NSSortDescriptor: NSObject", of: "Foundation",
      """
      let ascending: Bool
      let _read: (Any) -> Any?
      init(key: String?, ascending: Bool) {
        self.ascending = ascending
        _read = { object in key == nil ? object : _KeyedValues.value(at: key!, of: object) }
        super.init()
      }
      init(key: String, ascending: Bool, selector: Selector?) {
        self.ascending = ascending
        let name = selector?._name ?? "compare"
        _read = { object in
          let value = _KeyedValues.value(at: key, of: object)
          if name == "compare" { return value }
          if name.lowercased().hasSuffix("caseinsensitivecompare") { return (value as? String)?.lowercased() }
          return _unknown("the order that a selector gives is not known")
        }
        super.init()
      }
      init<Root, Value>(keyPath: KeyPath<Root, Value>, ascending: Bool) {
        self.ascending = ascending
        _read = { _content(of: ($0 as! Root)[keyPath: keyPath]) }
        super.init()
      }
      func compare(_ first: Any, to second: Any) -> ComparisonResult {
        ascending ? _KeyedValues.order(_read(first), _read(second)) : _KeyedValues.order(_read(second), _read(first))
      }
      """),
    LibraryTable(
      "class NSPredicate: NSObject", of: "Foundation",
      """
      let _test: (Any) -> Bool
      init(_test: @escaping (Any) -> Bool) {
        self._test = _test
        super.init()
      }
      convenience init(value: Bool) { self.init(_test: { _ in value }) }
      convenience init(format: String, _ arguments: Any...) { self.init(format: format, argumentArray: arguments) }
      convenience init(format: String, argumentArray arguments: [Any]?) {
        self.init(_test: { object in
          var reader = _PredicateReader(format, arguments: arguments ?? [], object: object)
          return reader.evaluate()
        })
      }
      func evaluate(with object: Any?) -> Bool { object.map(_test) ?? _unknown("a predicate is evaluated with nil") }
      """),
    LibraryTable(
      "class NSCompoundPredicate: NSPredicate", of: "Foundation",
      """
      enum LogicalType { case not, and, or }
      init(type: LogicalType, subpredicates parts: [NSPredicate]) {
        super.init(_test: { object in
          if type == .and { return parts.allSatisfy { $0._test(object) } }
          return parts.contains { $0._test(object) } == (type == .or)
        })
      }
      convenience init(andPredicateWithSubpredicates parts: [NSPredicate]) {
        self.init(type: .and, subpredicates: parts)
      }
      convenience init(orPredicateWithSubpredicates parts: [NSPredicate]) {
        self.init(type: .or, subpredicates: parts)
      }
      convenience init(notPredicateWithSubpredicate part: NSPredicate) {
        self.init(type: .not, subpredicates: [part])
      }
      """),
  ]
}

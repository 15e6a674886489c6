import Interpreter

/// `NSPredicate` and `NSSortDescriptor`, which read stored properties by name. A format is understood only if
/// it is made of plain comparisons joined by `AND`. Any other is unknown, but only once it is evaluated.
enum KeyedQueries {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "enum _KeyedValues", of: "Foundation",
      #"""
      static func unwrapped(_ value: Any) -> Any? {
        let mirror = Mirror(reflecting: value)
        return mirror.displayStyle == .optional ? mirror.children.first?.value : value
      }
      static func value(at path: String, of object: Any) -> Any? {
        var current = object
        for key in path.components(separatedBy: ".") {
          let stored = Mirror(reflecting: current).children.first { $0.label == key }?.value
          guard let child = stored ?? (current as? NSManagedObject)?._managed[key] else {
            return _unknown("the value for the key `\(path)` is not known")
          }
          guard let next = unwrapped(child) else { return nil }
          current = next
        }
        return current
      }
      static func number(_ value: Any) -> Double? {
        switch value {
        case let flag as Bool: flag ? 1 : 0
        case let number as Int: Double(number)
        case let number as Int16: Double(number)
        case let number as Int32: Double(number)
        case let number as Int64: Double(number)
        case let number as Float: Double(number)
        case let number as Double: number
        case let date as Date: date.timeIntervalSinceReferenceDate
        case is String, is UUID: nil
        case let number as NSNumber: number.doubleValue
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
      init(key: String?, ascending: Bool, selector: Selector?) {
        self.ascending = ascending
        _read = { _ in _unknown("the order that a selector gives is not known") }
        super.init()
      }
      init<Root, Value>(keyPath: KeyPath<Root, Value>, ascending: Bool) {
        self.ascending = ascending
        _read = { _KeyedValues.unwrapped(($0 as! Root)[keyPath: keyPath]) }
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
          var reader = _PredicateReader(object: object, arguments: arguments ?? [])
          return reader.holds(format)
        })
      }
      func evaluate(with object: Any?) -> Bool { object.map(_test) ?? _PredicateReader.giveUp() }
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
    LibraryTable(
      "struct _PredicateReader", of: "Foundation",
      """
      let object: Any
      var arguments: [Any]
      static func giveUp() -> Bool { _unknown("a predicate cannot be evaluated") }
      mutating func holds(_ format: String) -> Bool {
        let words = format.split(separator: " ").map { String($0) }
        let clauses = words.split(whereSeparator: { $0.uppercased() == "AND" || $0 == "&&" }).map { Array($0) }
        guard clauses.allSatisfy({ $0.count == 3 }), !format.contains("(") else { return Self.giveUp() }
        for clause in clauses {
          let left = operand(clause[0])
          let right = operand(clause[2])
          if !compares(left, clause[1], right) { return false }
        }
        return true
      }
      mutating func operand(_ word: String) -> Any? {
        switch word.uppercased() {
        case "NIL", "NULL": return nil
        case "YES", "TRUE": return true
        case "NO", "FALSE": return false
        case "%K": return _KeyedValues.value(at: arguments.removeFirst() as! String, of: object)
        case "%@", "%D", "%I", "%LD", "%LLD", "%F": return _KeyedValues.unwrapped(arguments.removeFirst())
        default: break
        }
        if let number = Double(word) { return number }
        if word.count > 1, word.hasPrefix("'"), word.hasSuffix("'") { return String(word.dropFirst().dropLast()) }
        return _KeyedValues.value(at: word, of: object)
      }
      func compares(_ left: Any?, _ sign: String, _ right: Any?) -> Bool {
        let arePresent = left != nil && right != nil
        switch sign {
        case "==", "=": return isSame(left, right)
        case "!=", "<>": return !isSame(left, right)
        case "<": return arePresent && _KeyedValues.order(left, right) == .orderedAscending
        case ">": return arePresent && _KeyedValues.order(left, right) == .orderedDescending
        case "<=": return arePresent && _KeyedValues.order(left, right) != .orderedDescending
        case ">=": return arePresent && _KeyedValues.order(left, right) != .orderedAscending
        default: return Self.giveUp()
        }
      }
      func isSame(_ left: Any?, _ right: Any?) -> Bool {
        if let left, let right, Mirror(reflecting: left).displayStyle == .class, let one = left as? NSManagedObject {
          return one === (right as? NSManagedObject)
        }
        return _KeyedValues.order(left, right) == .orderedSame
      }
      """),
  ]
}

import Interpreter

/// Reads the format of an `NSPredicate` and evaluates it for one object, in a single pass. A format that is not
/// understood, such as one with `LIKE`, `MATCHES` or a subquery, is unknown.
enum PredicateFormats {
  static let tables: [LibraryTable] = [
    LibraryTable("struct _PredicateReader", of: "Foundation", reading),
    LibraryTable("extension _PredicateReader", of: "Foundation", comparing),
  ]

  private static let reading = #"""
    let object: Any
    var arguments: [Any]
    var words: [String]
    init(_ format: String, arguments: [Any], object: Any) {
      self.object = object
      self.arguments = arguments
      words = format.matches(of: #/'[^']*'|"[^"]*"|\[\w+\]|[\w.%@#-]+|[=!<>&|]+|\S/#).map { String($0.output) }
    }
    static func giveUp() -> Bool { _unknown("a predicate cannot be evaluated") }
    mutating func take(_ spellings: String...) -> Bool {
      guard let next = words.first, spellings.contains(next.uppercased()) else { return false }
      words.removeFirst()
      return true
    }
    mutating func evaluate() -> Bool {
      let holds = alternatives()
      return words.isEmpty ? holds : Self.giveUp()
    }
    mutating func alternatives() -> Bool {
      var all = [conditions()]
      while take("OR", "||") { all.append(conditions()) }
      return all.contains(true)
    }
    mutating func conditions() -> Bool {
      var all = [condition()]
      while take("AND", "&&") { all.append(condition()) }
      return !all.contains(false)
    }
    mutating func condition() -> Bool {
      if take("NOT", "!") { return !condition() }
      if take("TRUEPREDICATE") { return true }
      if take("FALSEPREDICATE") { return false }
      guard take("(") else { return comparison() }
      let holds = alternatives()
      return take(")") ? holds : Self.giveUp()
    }
    mutating func comparison() -> Bool {
      let isAboutAny = take("ANY", "SOME")
      let isAboutAll = take("ALL")
      let isAboutNone = take("NONE")
      let left = operand()
      guard words.count > 1 else { return Self.giveUp() }
      let sign = words.removeFirst().uppercased()
      let options = words[0].hasPrefix("[") ? words.removeFirst() : ""
      let right = operand()
      guard isAboutAny || isAboutAll || isAboutNone else { return compares(left, sign, right, options) }
      let outcomes = (left.flatMap(_KeyedValues.elements) ?? []).map { compares($0, sign, right, options) }
      return isAboutAll ? !outcomes.contains(false) : outcomes.contains(true) == isAboutAny
    }
    mutating func operand() -> Any? {
      if take("NIL", "NULL") { return nil }
      if take("YES", "TRUE") { return true }
      if take("NO", "FALSE") { return false }
      if take("%K") { return _KeyedValues.value(at: arguments.removeFirst() as! String, of: object) }
      if take("%@", "%D", "%I", "%LD", "%LLD", "%F") { return _content(of: arguments.removeFirst()) }
      if take("{") {
        var listed: [Any] = []
        repeat { if let next = operand() { listed.append(next) } } while take(",")
        return take("}") ? listed as Any : Self.giveUp() as Any
      }
      guard !words.isEmpty else { return Self.giveUp() }
      let word = words.removeFirst()
      if let number = Double(word) { return number }
      if word.hasPrefix("'") || word.hasPrefix("\"") { return String(word.dropFirst().dropLast()) }
      return _KeyedValues.value(at: word, of: object)
    }
    """#

  private static let comparing = """
    func compares(_ first: Any?, _ sign: String, _ second: Any?, _ options: String) -> Bool {
      let left = folded(first, options)
      let right = folded(second, options)
      if sign == "==" || sign == "=" { return isSame(left, right) }
      if sign == "!=" || sign == "<>" { return !isSame(left, right) }
      guard let left, let right else { return false }
      switch sign {
      case "<": return _KeyedValues.order(left, right) == .orderedAscending
      case ">": return _KeyedValues.order(left, right) == .orderedDescending
      case "<=", "=<": return _KeyedValues.order(left, right) != .orderedDescending
      case ">=", "=>": return _KeyedValues.order(left, right) != .orderedAscending
      case "BEGINSWITH": return (left as! String).hasPrefix(right as! String)
      case "ENDSWITH": return (left as! String).hasSuffix(right as! String)
      case "IN": return compares(right, "CONTAINS", left, options)
      case "CONTAINS":
        guard let all = _KeyedValues.elements(of: left) else { return (left as! String).contains(right as! String) }
        return all.contains { isSame(folded($0, options), right) }
      case "BETWEEN":
        guard let bounds = _KeyedValues.elements(of: right), bounds.count == 2 else { return Self.giveUp() }
        return compares(left, ">=", bounds[0], options) && compares(left, "<=", bounds[1], options)
      default: return Self.giveUp()
      }
    }
    /// The options `[c]` and `[d]` make a comparison blind to case and to accents.
    func folded(_ value: Any?, _ options: String) -> Any? {
      guard !options.isEmpty, let value, var text = value as? String else { return value }
      if options.contains("c") { text = text.lowercased() }
      if options.contains("d") { text = text.folding(options: .diacriticInsensitive, locale: nil) }
      return text
    }
    func isSame(_ left: Any?, _ right: Any?) -> Bool {
      if let left, let right, _isObject(left), let one = left as? NSManagedObject {
        return one === (right as? NSManagedObject)
      }
      return _KeyedValues.order(left, right) == .orderedSame
    }
    """
}

import Foundation
import Interpreter

/// `NSNumber` and `NSDecimalNumber`.
enum NumberObjects {
  static let tables: [LibraryTable] =
    [
      LibraryTable("enum _BoxedNumber", module: "Foundation", [.source(box)] + boxNatives),
      LibraryTable(
        """
        class NSNumber: NSObject, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral, ExpressibleByBooleanLiteral
        """, module: "Foundation", [.source(number)] + conversions),
      LibraryTable("class NSDecimalNumber: NSNumber", module: "Foundation", [.source(decimalNumber)]),
    ]
    + accessors.map { type, accessor in
      LibraryTable(
        "extension \(type)", module: "Foundation",
        [.source("init(truncating number: NSNumber) { self = \(type)(number.\(accessor)) }")])
    }

  private static let accessors: KeyValuePairs<String, String> = [
    "Int": "intValue", "Int64": "int64Value", "Double": "doubleValue", "Float": "floatValue", "CGFloat": "doubleValue",
    "Bool": "boolValue",
  ]

  /// The cases are those of `BoxedNumber`, in order.
  private static let box = """
    case integer(Int)
    case double(Double)
    case float(Float)
    case decimal(Decimal)
    """

  private static let boxNatives: [LibraryTable.Entry] = [
    boxProperty("text: String") { try $0.text },
    boxProperty("asInteger: Int") { try $0.integer },
    boxProperty("asDouble: Double") { $0.double },
    boxProperty("asDecimal: Decimal") { try $0.decimal },
    .native("func order(_ other: _BoxedNumber) -> Int") { call in
      try call.budget.charge(400)
      return .int(try BoxedNumber(call.receiver).order(BoxedNumber(call[0])))
    },
    .native("static func unsigned(_ value: UInt64) -> _BoxedNumber") { call in
      guard try call[0].asInt >= 0 else { throw Abandon("an `NSNumber` holds more than an `Int` does") }
      return .enumCase(0, payload: Record.make([call[0]]))
    },
  ]

  private static let number = """
    let _box: _BoxedNumber
    init(_box: _BoxedNumber) {
      self._box = _box
      super.init()
    }
    convenience init(integerLiteral value: Int) { self.init(value: value) }
    convenience init(floatLiteral value: Double) { self.init(value: value) }
    convenience init(booleanLiteral value: Bool) { self.init(value: value) }
    convenience init(_bridging value: Decimal) { self.init(_box: .decimal(value)) }
    convenience init(_bridging value: CGFloat) { self.init(value: Double(value)) }
    var intValue: Int { _box.asInteger }
    var doubleValue: Double { _box.asDouble }
    var floatValue: Float { Float(doubleValue) }
    var boolValue: Bool { doubleValue != 0 }
    var decimalValue: Decimal { _box.asDecimal }
    var stringValue: String { _box.text }
    override var description: String { stringValue }
    override var hash: Int { floatValue.hashValue }
    override func isEqual(_ object: Any?) -> Bool { (object as? NSNumber).map { isEqual(to: $0) } ?? false }
    func isEqual(to other: NSNumber) -> Bool { _box.order(other._box) == 0 }
    func compare(_ other: NSNumber) -> ComparisonResult {
      let order = _box.order(other._box)
      return order < 0 ? .orderedAscending : order > 0 ? .orderedDescending : .orderedSame
    }
    """

  private static let conversions: [LibraryTable.Entry] =
    ["Int", "Int8", "Int16", "Int32", "Int64", "UInt8", "UInt16", "UInt32"].map { boxing($0, ".integer(Int(value))") }
    + ["UInt", "UInt64"].map { boxing($0, ".unsigned(UInt64(value))") }
    + [boxing("Double", ".double(value)"), boxing("Float", ".float(value)"), boxing("Bool", ".integer(value ? 1 : 0)")]
    + ["Int16", "Int32", "Int64", "UInt", "UInt32", "UInt64"].map {
      .source("var \($0.lowercased())Value: \($0) { \($0)(truncatingIfNeeded: intValue) }")
    }

  /// On iOS a result that is not a number raises an exception, which ends the app.
  private static let decimalNumber = """
    enum RoundingMode: UInt, Sendable { \(Decimal.RoundingMode.caseDeclarations) }
    override init(_box: _BoxedNumber) { super.init(_box: .decimal(_box.asDecimal)) }
    convenience init(decimal: Decimal) { self.init(_box: .decimal(decimal)) }
    convenience init(string: String?) { self.init(string: string, locale: nil) }
    convenience init(string: String?, locale: Locale?) {
      self.init(decimal: string.flatMap { Decimal(string: $0, locale: locale) } ?? .nan)
    }
    convenience init(mantissa: UInt64, exponent: Int16, isNegative: Bool) {
      let size = Decimal(sign: .plus, exponent: Int(exponent), significand: Decimal(mantissa))
      self.init(decimal: isNegative ? -size : size)
    }
    static var zero: NSDecimalNumber { NSDecimalNumber(decimal: 0) }
    static var one: NSDecimalNumber { NSDecimalNumber(decimal: 1) }
    static let notANumber = NSDecimalNumber(decimal: .nan)
    func adding(_ other: NSDecimalNumber) -> NSDecimalNumber { _result(decimalValue + other.decimalValue) }
    func subtracting(_ other: NSDecimalNumber) -> NSDecimalNumber { _result(decimalValue - other.decimalValue) }
    func multiplying(by other: NSDecimalNumber) -> NSDecimalNumber { _result(decimalValue * other.decimalValue) }
    func dividing(by other: NSDecimalNumber) -> NSDecimalNumber { _result(decimalValue / other.decimalValue) }
    func raising(toPower power: Int) -> NSDecimalNumber { _result(pow(decimalValue, power)) }
    func multiplying(byPowerOf10 power: Int16) -> NSDecimalNumber {
      multiplying(by: NSDecimalNumber(mantissa: 1, exponent: power, isNegative: false))
    }
    func _result(_ number: Decimal) -> NSDecimalNumber {
      if number.isNaN { _trap("arithmetic on an `NSDecimalNumber` raises an exception") }
      return NSDecimalNumber(decimal: number)
    }
    """

  private static func boxing(_ type: String, _ box: String) -> LibraryTable.Entry {
    .source(
      """
      convenience init(value: \(type)) { self.init(_box: \(box)) }
      convenience init(_bridging value: \(type)) { self.init(value: value) }
      """)
  }

  private static func boxProperty(
    _ declaration: String, _ get: @escaping @Sendable (BoxedNumber) throws -> any HostResult
  )
    -> LibraryTable.Entry
  {
    .native("var " + declaration) { call in
      let number = try BoxedNumber(call.receiver)
      if case .decimal = number { try call.budget.charge(400) }
      return try get(number).asValue
    }
  }
}

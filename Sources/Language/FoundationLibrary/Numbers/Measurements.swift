import Interpreter

/// `Measurement` and the common units.
///
/// Foundation has rounded the sizes of some units, such as the mile, in different ways over the years. Those have no
/// coefficient here, so a conversion from or to one of them is unknown.
enum Measurements {
  private struct Unit {
    let name: String
    let symbol: String
    let coefficient: Double?
    let constant: Double

    init(_ name: String, _ symbol: String, _ coefficient: Double?, plus constant: Double = 0) {
      self.name = name
      self.symbol = symbol
      self.coefficient = coefficient
      self.constant = constant
    }
  }

  static let tables = basics + dimensions

  private static let basics = [
    FormatStyles.table(
      "class Unit: NSObject",
      """
      let symbol: String
      init(symbol: String) {
        self.symbol = symbol
        super.init()
      }
      override var hash: Int { symbol.hashValue }
      override func isEqual(_ object: Any?) -> Bool {
        (object as? Unit).map { type(of: $0) == type(of: self) && $0.symbol == symbol } ?? false
      }
      """),
    LibraryTable(
      "class Dimension: Unit", module: "Foundation",
      [
        .source(
          """
          let _coefficient: Double?
          let _constant: Double
          init(_symbol: String, _ coefficient: Double?, _ constant: Double) {
            _coefficient = coefficient
            _constant = constant
            super.init(symbol: _symbol)
          }
          var _base: Dimension { self }
          func _toBase(_ value: Double) -> Double { value * Dimension._known(_coefficient) + _constant }
          func _fromBase(_ value: Double) -> Double { (value - _constant) / Dimension._known(_coefficient) }
          """),
        .native("static func _known(_ coefficient: Double?) -> Double") { call in
          guard let known = try call[0].asOptional else { throw Abandon("the exact size of a unit is not known") }
          return known
        },
      ]),
    FormatStyles.table(
      "struct Measurement<UnitType: Unit>: Hashable, Comparable, CustomStringConvertible, CustomDebugStringConvertible",
      """
      let unit: UnitType
      var value: Double
      init(value: Double, unit: UnitType) {
        self.value = value
        self.unit = unit
      }
      var description: String { "\\(value) \\(unit.symbol)" }
      var debugDescription: String { description }
      func _valuesInOneUnit(_ other: Self) -> (Double, Double) {
        if unit == other.unit { return (value, other.value) }
        guard let left = unit as? Dimension, let right = other.unit as? Dimension, left._base == right._base else {
          return (value, Dimension._known(nil))
        }
        return (left._toBase(value), right._toBase(other.value))
      }
      func _combined(with other: Self, by operation: (Double, Double) -> Double) -> Self {
        let (left, right) = _valuesInOneUnit(other)
        let shared = unit == other.unit ? unit : (unit as! Dimension)._base as! UnitType
        return Measurement(value: operation(left, right), unit: shared)
      }
      func hash(into hasher: inout Hasher) {}
      static func == (lhs: Self, rhs: Self) -> Bool {
        let (left, right) = lhs._valuesInOneUnit(rhs)
        return left == right
      }
      static func < (lhs: Self, rhs: Self) -> Bool {
        let (left, right) = lhs._valuesInOneUnit(rhs)
        return left < right
      }
      static func + (lhs: Self, rhs: Self) -> Self { lhs._combined(with: rhs) { $0 + $1 } }
      static func - (lhs: Self, rhs: Self) -> Self { lhs._combined(with: rhs) { $0 - $1 } }
      static func * (lhs: Self, rhs: Double) -> Self { Measurement(value: lhs.value * rhs, unit: lhs.unit) }
      static func * (lhs: Double, rhs: Self) -> Self { rhs * lhs }
      static func / (lhs: Self, rhs: Double) -> Self { Measurement(value: lhs.value / rhs, unit: lhs.unit) }
      """),
    FormatStyles.table(
      "extension Measurement where UnitType: Dimension",
      """
      func converted(to other: UnitType) -> Self {
        Measurement(value: unit == other ? value : other._fromBase(unit._toBase(value)), unit: other)
      }
      mutating func convert(to other: UnitType) { self = converted(to: other) }
      """),
  ]

  private static let dimensions: [LibraryTable] = [
    dimension(
      "UnitLength",
      [
        Unit("meters", "m", 1), Unit("kilometers", "km", 1000), Unit("centimeters", "cm", 0.01),
        Unit("millimeters", "mm", 0.001), Unit("inches", "in", 0.0254), Unit("feet", "ft", 0.3048),
        Unit("yards", "yd", 0.9144), Unit("miles", "mi", nil),
      ]),
    dimension(
      "UnitMass",
      [
        Unit("kilograms", "kg", 1), Unit("grams", "g", 0.001), Unit("milligrams", "mg", 0.000_001),
        Unit("metricTons", "t", 1000), Unit("ounces", "oz", nil), Unit("pounds", "lb", nil),
      ]),
    dimension(
      "UnitDuration",
      [
        Unit("seconds", "s", 1), Unit("milliseconds", "ms", 0.001), Unit("minutes", "min", 60),
        Unit("hours", "hr", 3600),
      ]),
    dimension(
      "UnitTemperature",
      [
        Unit("kelvin", "K", 1), Unit("celsius", "°C", 1, plus: 273.15),
        Unit("fahrenheit", "°F", 0.55555555555556, plus: 255.37222222222427),
      ]),
    dimension(
      "UnitSpeed",
      [
        Unit("metersPerSecond", "m/s", 1), Unit("kilometersPerHour", "km/h", nil),
        Unit("milesPerHour", "mph", 0.44704),
      ]),
    dimension("UnitVolume", [Unit("liters", "L", 1), Unit("milliliters", "mL", 0.001), Unit("gallons", "gal", nil)]),
    dimension(
      "UnitEnergy", [Unit("joules", "J", 1), Unit("kilojoules", "kJ", 1000), Unit("kilowattHours", "kWh", 3.6e6)]),
    dimension("UnitPower", [Unit("watts", "W", 1), Unit("kilowatts", "kW", 1000)]),
    dimension("UnitAngle", [Unit("degrees", "°", 1), Unit("radians", "rad", nil)]),
  ]

  /// The first unit is the base.
  private static func dimension(_ name: String, _ units: [Unit]) -> LibraryTable {
    let constants = units.map { unit in
      let arguments = "\"\(unit.symbol)\", \(unit.coefficient?.description ?? "nil"), \(unit.constant)"
      return "static let \(unit.name) = \(name)(_symbol: \(arguments))"
    }
    return FormatStyles.table(
      "final class \(name): Dimension",
      """
      \(constants.joined(separator: "\n"))
      static func baseUnit() -> \(name) { \(units[0].name) }
      override var _base: Dimension { \(name).baseUnit() }
      """)
  }
}

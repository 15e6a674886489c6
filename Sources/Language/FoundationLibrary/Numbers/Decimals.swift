import Foundation
import Interpreter

/// `Decimal`, whose value and arithmetic are the toolchain's own.
enum Decimals {
  static let tables = [
    LibraryTable(
      """
      struct Decimal: Hashable, Strideable, SignedNumeric, ExpressibleByFloatLiteral, Sendable, CustomStringConvertible
      """, module: "Foundation", initializers + properties + operators + [.source(members)]),
    LibraryTable(globalsOf: "Foundation", globals),
  ]

  private static let operationSteps = 200

  private static let initializers: [LibraryTable.Entry] =
    ["Int", "Int8", "Int16", "Int32", "Int64", "UInt8", "UInt16", "UInt32"].map { type in
      .native("init(_ value: \(type))") { Decimal(try $0[0].asInt).asValue }
    }
    + ["UInt", "UInt64"].map { type in
      .native("init(_ value: \(type))") { Decimal(UInt(bitPattern: try $0[0].asInt)).asValue }
    } + otherInitializers

  private static let otherInitializers: [LibraryTable.Entry] = [
    .native("init(_ value: Double)") { call in
      try call.budget.charge(operationSteps)
      return try Decimal(checking: call[0].asDouble).asValue
    },
    .native("init?(string: String, locale: Locale? = nil)") { call in
      let text = try call.argument(0, as: String.self)
      try call.budget.charge(operationSteps + 20 * text.utf8.count)
      return Decimal(string: text, locale: try call.argument(1)).asValue
    },
    .native("init(sign: FloatingPointSign, exponent: Int, significand: Decimal)") { call in
      let significand = try call.argument(2, as: Decimal.self)
      guard case .enumCase(let sign, _) = call[0], try call[1].asInt.magnitude <= 60, significand >= 0,
        significand.exponent.magnitude <= 60
      else { throw Abandon("the `Decimal` with these parts is not known") }
      return Decimal(sign: sign == 0 ? .plus : .minus, exponent: try call[1].asInt, significand: significand).asValue
    },
    .native("static var nan: Decimal") { _ in Decimal.nan.asValue },
    .native("static var pi: Decimal") { _ in Decimal.pi.asValue },
    .native("static var greatestFiniteMagnitude: Decimal") { _ in Decimal.greatestFiniteMagnitude.asValue },
  ]

  private static let properties: [LibraryTable.Entry] = [
    property("isNaN: Bool") { $0.isNaN },
    property("isZero: Bool") { $0.isZero },
    property("isSignMinus: Bool") { $0.isSignMinus },
    property("exponent: Int") { $0.exponent },
    property("significand: Decimal") { $0.significand },
    property("magnitude: Decimal") { $0.magnitude },
    .member("var description: String", of: Decimal.self, steps: 2 * operationSteps) { number, _ in number.description },
    .member("var _double: Double", of: Decimal.self, steps: 20) { number, _ in number.nearbyDouble },
    .member("func _rounded(_ scale: Int, _ mode: RoundingMode) -> Decimal", of: Decimal.self, steps: 1000) {
      try $0.rounded(scale: $1.argument(0), $1.argument(1))
    },
    .member("func _raised(to power: Int) -> Decimal", of: Decimal.self) { number, call in
      let power = try call[0].asInt
      guard (0...1000).contains(power) else { throw Abandon("a `Decimal` is raised to a negative or a huge power") }
      let size = abs(number.nearbyDouble)
      try Decimal.requireModerate(pow(size, Double(power)), isZero: number.isZero)
      try call.budget.charge(4 * operationSteps * (power.bitWidth - power.leadingZeroBitCount))
      return pow(number, power)
    },
  ]

  private static let operators: [LibraryTable.Entry] = [
    operation("+") { $0 + $1 }, operation("-") { $0 - $1 }, operation("*") { $0 * $1 }, operation("/") { $0 / $1 },
    operation("==", result: "Bool") { $0 == $1 }, operation("<", result: "Bool") { $0 < $1 },
  ]

  private static let members = """
    typealias Magnitude = Decimal
    typealias Stride = Decimal
    typealias RoundingMode = NSDecimalNumber.RoundingMode
    init() { self.init(0) }
    init(integerLiteral value: Int) { self.init(value) }
    init(floatLiteral value: Double) { self.init(value) }
    init(_bridging number: NSDecimalNumber) { self = number.decimalValue }
    init?<T: BinaryInteger>(exactly source: T) { self = source < 0 ? Decimal(Int(source)) : Decimal(UInt(source)) }
    var isFinite: Bool { !isNaN }
    var isInfinite: Bool { false }
    var isNormal: Bool { !isNaN && !isZero }
    var sign: FloatingPointSign { isSignMinus ? .minus : .plus }
    func isEqual(to other: Decimal) -> Bool { self == other }
    func isLess(than other: Decimal) -> Bool { self < other }
    func distance(to other: Decimal) -> Decimal { other - self }
    func advanced(by amount: Decimal) -> Decimal { self + amount }
    func hash(into hasher: inout Hasher) { hasher.combine(isNaN ? 0 : Float(_double)) }
    static func *= (lhs: inout Decimal, rhs: Decimal) { lhs = lhs * rhs }
    static func /= (lhs: inout Decimal, rhs: Decimal) { lhs = lhs / rhs }
    """

  private static let globals: [LibraryTable.Entry] = [
    .source(
      """
      func pow(_ x: Decimal, _ y: Int) -> Decimal { x._raised(to: y) }
      func NSDecimalRound(
        _ result: inout Decimal, _ number: inout Decimal, _ scale: Int, _ mode: Decimal.RoundingMode
      ) {
        result = number._rounded(scale, mode)
      }
      """)
  ]

  private static func property(_ declaration: String, _ get: @escaping @Sendable (Decimal) -> any HostResult)
    -> LibraryTable.Entry
  {
    .member("var " + declaration, of: Decimal.self) { number, _ in get(number) }
  }

  private static func operation(
    _ sign: String, result: String = "Decimal", _ apply: @escaping @Sendable (Decimal, Decimal) -> any HostResult
  ) -> LibraryTable.Entry {
    .native("static func \(sign) (lhs: Decimal, rhs: Decimal) -> \(result)") { call in
      try call.budget.charge(operationSteps)
      let operands: [Decimal] = try [call.argument(0), call.argument(1)]
      for operand in operands where result == "Decimal" {
        try Decimal.requireModerate(operand.nearbyDouble, isZero: operand.isZero)
      }
      return apply(operands[0], operands[1]).asValue
    }
  }
}

extension Decimal: HostValue {
  init(checking number: Double) throws {
    guard number.isNaN || number == 0 || (1e-100...1e100).contains(abs(number)) else {
      throw Abandon("a number is too large or too small for a `Decimal`")
    }
    self.init(number)
  }

  /// The toolchain's arithmetic may trap when an exponent leaves its eight bits, so it gets no number near that.
  fileprivate static func requireModerate(_ number: Double, isZero: Bool) throws {
    guard isZero || number.isNaN || (1e-24...1e40).contains(abs(number)) else {
      throw Abandon("a `Decimal` is too large or too small to compute with")
    }
  }

  /// This is Foundation's conversion, which does not always give the nearest `Double`.
  var nearbyDouble: Double { NSDecimalNumber(decimal: self).doubleValue }

  func rounded(scale: Int, _ mode: RoundingMode) throws -> Decimal {
    guard scale.magnitude <= 100 else { throw Abandon("a `Decimal` is rounded to too many places") }
    var number = self
    var result = Decimal()
    NSDecimalRound(&result, &number, scale, mode)
    return result
  }
}

extension Decimal.RoundingMode: HostChoice {
  static var choices: KeyValuePairs<String, Self> { ["plain": .plain, "down": .down, "up": .up, "bankers": .bankers] }
}

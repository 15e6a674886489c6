import Interpreter
import SwiftProgram

/// The ten integer types. Their members are written once, and work on an `Int128`, which holds any of their values.
enum Integers {
  static let tables: [LibraryTable] =
    types + [
      LibraryTable(
        "protocol BinaryInteger: Hashable, Numeric, Strideable, CustomStringConvertible where Stride == Int, Magnitude: BinaryInteger"
      ),
      LibraryTable("protocol SignedInteger: BinaryInteger, SignedNumeric"),
      LibraryTable("protocol UnsignedInteger: BinaryInteger"),
      LibraryTable("protocol FixedWidthInteger: BinaryInteger, LosslessStringConvertible"),
      LibraryTable("extension BinaryInteger", initializers + properties + arithmetic + comparisons + shifts),
      LibraryTable("extension FixedWidthInteger", widthMembers + wrappingArithmetic),
    ]

  private static let types = ["", "8", "16", "32", "64"].flatMap { width in
    ["Int": "SignedInteger", "UInt": "UnsignedInteger"].map { name, proto in
      LibraryTable(
        "struct \(name)\(width): FixedWidthInteger, \(proto)", [.source("typealias Magnitude = UInt\(width)")])
    }
  }

  private static let overflow = Halt.trap("arithmetic overflows")

  private static let initializers: [LibraryTable.Entry] = [
    .source("init() { self = 0 }\ninit(integerLiteral value: Self) { self = value }"),
    .native("init<T: BinaryInteger>(_ source: T)") { call in
      guard let value = try call.selfType.exactly(call.integer(0)) else {
        throw Halt.trap("a number does not fit `\(call.selfType.type)`")
      }
      return value
    },
    .native("init?<T: BinaryInteger>(exactly source: T)") { .optional(try $0.selfType.exactly($0.integer(0))) },
    .native("init<T: BinaryInteger>(truncatingIfNeeded source: T)") { try $0.selfType.truncating($0.integer(0)) },
    .native("init<T: BinaryInteger>(bitPattern source: T)") { try $0.selfType.truncating($0.integer(0)) },
    .native("init<T: BinaryInteger>(clamping source: T)") { call in
      let range = try call.selfType.format.range
      return try call.selfType.truncating(min(max(call.integer(0), range.lowerBound), range.upperBound))
    },
    .native("init<T: BinaryFloatingPoint>(_ source: T)") { call in
      let whole = Int128(exactly: try call[0].asDouble.rounded(.towardZero))
      guard let value = try whole.flatMap(call.selfType.exactly) else {
        throw Halt.trap("a number does not fit `\(call.selfType.type)`")
      }
      return value
    },
    .native("init?<T: BinaryFloatingPoint>(exactly source: T)") { call in
      .optional(try Int128(exactly: call[0].asDouble).flatMap(call.selfType.exactly))
    },
  ]

  private static let properties: [LibraryTable.Entry] = [
    .native("static var isSigned: Bool") { .bool(try $0.selfType.format.isSigned) },
    .native("var bitWidth: Int") { .int(try $0.selfType.format.bits) },
    .native("var magnitude: Magnitude") { try $0.resultType.truncating(abs($0.ownInteger)) },
    .native("var trailingZeroBitCount: Int") {
      .int(try min($0.ownInteger.trailingZeroBitCount, $0.selfType.format.bits))
    },
    .native("func signum() -> Self") { .int(Int(try $0.ownInteger.signum())) },
    .native("func isMultiple(of other: Self) -> Bool") { .bool(try $0.ownInteger.isMultiple(of: $0.integer(0))) },
    .native("func distance(to other: Self) -> Int") { try checked($0.integer(0) - $0.ownInteger, $0.resultType) },
    .native("func advanced(by n: Int) -> Self") { try checked($0.ownInteger + $0.integer(0), $0.resultType) },
    .native("static prefix func ~ (x: Self) -> Self") { try $0.selfType.truncating(~$0.integer(0)) },
    .source(
      """
      var description: String { "\\(self)" }
      func hash(into hasher: inout Hasher) { hasher.combine(self) }
      func quotientAndRemainder(dividingBy rhs: Self) -> (quotient: Self, remainder: Self) { (self / rhs, self % rhs) }
      """),
  ]

  private static let arithmetic: [LibraryTable.Entry] = [
    operation("+") { try checked($0 + $1, $2) },
    operation("-") { try checked($0 - $1, $2) },
    operation("*") { left, right, type in
      let (product, isTooLarge) = left.multipliedReportingOverflow(by: right)
      guard !isTooLarge else { throw overflow }
      return try checked(product, type)
    },
    operation("/") { try checked($0 / divisor($1), $2) },
    operation("%") { left, right, type in
      _ = try checked(left / divisor(right), type)
      return try checked(left % right, type)
    },
    operation("&") { try $2.truncating($0 & $1) },
    operation("|") { try $2.truncating($0 | $1) },
    operation("^") { try $2.truncating($0 ^ $1) },
  ].flatMap(\.self)

  private static let wrappingArithmetic: [LibraryTable.Entry] = [
    operation("&+") { try $2.truncating($0 &+ $1) },
    operation("&-") { try $2.truncating($0 &- $1) },
    operation("&*") { try $2.truncating($0 &* $1) },
    operation("&<<", other: "some BinaryInteger") { try $2.truncating($0 << ($1 & Int128($2.format.bits - 1))) },
    operation("&>>", other: "some BinaryInteger") { try $2.truncating($0 >> ($1 & Int128($2.format.bits - 1))) },
  ].flatMap(\.self)

  private static let shifts: [LibraryTable.Entry] = [
    operation("<<", other: "some BinaryInteger") { try $2.truncating($0 << $1) },
    operation(">>", other: "some BinaryInteger") { try $2.truncating($0 >> $1) },
  ].flatMap(\.self)

  private static let comparisons: [LibraryTable.Entry] = [
    comparison("==") { $0 == $1 }, comparison("!=") { $0 != $1 }, comparison("<") { $0 < $1 },
    comparison("<=") { $0 <= $1 }, comparison(">") { $0 > $1 }, comparison(">=") { $0 >= $1 },
  ].flatMap(\.self)

  private static let widthMembers: [LibraryTable.Entry] = [
    .native("static var bitWidth: Int") { .int(try $0.selfType.format.bits) },
    .native("static var min: Self") { try $0.selfType.truncating($0.selfType.format.range.lowerBound) },
    .native("static var max: Self") { try $0.selfType.truncating($0.selfType.format.range.upperBound) },
    .native("var nonzeroBitCount: Int") { .int(try bitPattern($0).nonzeroBitCount) },
    .native("var leadingZeroBitCount: Int") {
      .int(try bitPattern($0).leadingZeroBitCount - (128 - $0.selfType.format.bits))
    },
    .native("var byteSwapped: Self") {
      try $0.selfType.truncating(bitPattern($0).byteSwapped >> (128 - $0.selfType.format.bits))
    },
    .source("var bigEndian: Self { byteSwapped }\nvar littleEndian: Self { self }"),
    .native("init?(_ description: String)") { try parse($0[0].asString, radix: 10, as: $0.selfType) },
    .native("init?<S: StringProtocol>(_ text: S, radix: Int = 10)") { call in
      try parse(call.type(of: 0).describe(call[0]), radix: call[1].asInt, as: call.selfType)
    },
    reportingOverflow("addingReportingOverflow(_") { $0.addingReportingOverflow($1) },
    reportingOverflow("subtractingReportingOverflow(_") { $0.subtractingReportingOverflow($1) },
    reportingOverflow("multipliedReportingOverflow(by") { $0.multipliedReportingOverflow(by: $1) },
    reportingOverflow("dividedReportingOverflow(by") { $0.dividedReportingOverflow(by: $1) },
  ]

  /// Gives an operator and the one that assigns its result.
  private static func operation(
    _ sign: String, other: String = "Self", _ apply: @escaping @Sendable (Int128, Int128, RuntimeType) throws -> Value
  ) -> [LibraryTable.Entry] {
    [
      .native("static func \(sign) (lhs: Self, rhs: \(other)) -> Self", .constantTime) {
        try apply($0.integer(0), $0.integer(1), $0.selfType)
      },
      .native("static func \(sign)= (lhs: inout Self, rhs: \(other))", .constantTime) { call in
        call[0] = try apply(call.integer(0), call.integer(1), call.selfType)
        return .void
      },
    ]
  }

  /// Integers of different types can be compared too.
  private static func comparison(_ sign: String, _ holds: @escaping @Sendable (Int128, Int128) -> Bool) -> [LibraryTable
    .Entry]
  {
    let declarations = [
      "static func \(sign) (lhs: Self, rhs: Self) -> Bool",
      "@_disfavoredOverload static func \(sign) (lhs: Self, rhs: some BinaryInteger) -> Bool",
    ]
    return declarations.map { .native($0, .constantTime) { .bool(holds(try $0.integer(0), try $0.integer(1))) } }
  }

  private static func reportingOverflow(
    _ start: String, _ apply: @escaping @Sendable (Int128, Int128) -> (partialValue: Int128, overflow: Bool)
  ) -> LibraryTable.Entry {
    .native("func \(start) rhs: Self) -> (partialValue: Self, overflow: Bool)") { call in
      let (result, failed) = apply(try call.ownInteger, try call.integer(0))
      return .fields(try call.selfType.truncating(result), .bool(try failed || call.selfType.exactly(result) == nil))
    }
  }

  private static func checked(_ number: Int128, _ type: RuntimeType) throws -> Value {
    guard let value = try type.exactly(number) else { throw overflow }
    return value
  }

  private static func divisor(_ number: Int128) throws -> Int128 {
    guard number != 0 else { throw Halt.trap("a number is divided by zero") }
    return number
  }

  private static func bitPattern(_ call: NativeCall) throws -> Int128 {
    try call.ownInteger & ((1 << call.selfType.format.bits) - 1)
  }

  private static func parse(_ text: String, radix: Int, as type: RuntimeType) throws -> Value {
    guard (2...36).contains(radix) else { throw Halt.trap("a radix is not between 2 and 36") }
    return .optional(try Int128(text, radix: radix).flatMap(type.exactly))
  }
}

extension RuntimeType {
  /// The width and sign of one of the ten integer types. A user's own `BinaryInteger` is not run.
  package var format: IntegerFormat {
    get throws {
      guard let integer else { throw Abandon("the integer type `\(type)` is not known") }
      return integer
    }
  }

  package func exactly(_ number: Int128) throws -> Value? { try format.stored(exactly: number).map(Value.int) }

  package func truncating(_ number: Int128) throws -> Value { .int(try format.stored(truncating: number)) }
}

extension NativeCall {
  /// An argument of any integer type.
  package func integer(_ position: Int) throws -> Int128 {
    try type(of: position).format.number(from: self[position].asInt)
  }

  /// The receiver, of any integer type.
  package var ownInteger: Int128 { get throws { try selfType.format.number(from: receiver.asInt) } }
}

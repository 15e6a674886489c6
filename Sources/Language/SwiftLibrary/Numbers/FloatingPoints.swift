import Interpreter
import SwiftProgram

/// `Double`, `Float` and `CGFloat`. A `Float` is worked on as a `Double` and then rounded, which is exact for these
/// operations, since a `Double` has more than twice its digits.
enum FloatingPoints {
  static let tables: [LibraryTable] = [
    type("Double", module: "Swift"),
    type("Float", module: "Swift"),
    type("CGFloat", module: "CoreGraphics"),
    LibraryTable(globalsOf: "Swift", [.source("typealias Float64 = Double\ntypealias Float32 = Float")]),
    LibraryTable("protocol FloatingPoint: Hashable, SignedNumeric, Strideable where Magnitude == Self"),
    LibraryTable("protocol BinaryFloatingPoint: FloatingPoint, ExpressibleByFloatLiteral"),
    LibraryTable("extension FloatingPoint", constants + properties + arithmetic + comparisons + methods),
    LibraryTable("extension BinaryFloatingPoint", conversions),
    LibraryTable("enum FloatingPointSign: Int", [.source("case plus, minus")]),
    LibraryTable(
      "enum FloatingPointRoundingRule",
      [.source("case toNearestOrAwayFromZero, toNearestOrEven, up, down, towardZero, awayFromZero")]),
  ]

  /// These are in the order of the library's cases.
  private static let roundingRules: [FloatingPointRoundingRule] = [
    .toNearestOrAwayFromZero, .toNearestOrEven, .up, .down, .towardZero, .awayFromZero,
  ]

  private static func type(_ name: String, module: String) -> LibraryTable {
    LibraryTable(
      "struct \(name): BinaryFloatingPoint, LosslessStringConvertible, CustomDebugStringConvertible", module: module,
      [
        .source(
          """
          typealias Stride = \(name)
          typealias Magnitude = \(name)
          init(integerLiteral value: Int) { self.init(value) }
          init(floatLiteral value: Double) { self.init(value) }
          var description: String { "\\(self)" }
          var debugDescription: String { "\\(self)" }
          init?<S: StringProtocol>(_ text: S) { self.init("\\(text)") }
          """),
        .native("init?(_ description: String)") { call in
          let text = try call[0].asString
          return .optional(
            (call.selfType.builtin == .float ? Float(text).map(Double.init) : Double(text)).map(Value.double))
        },
      ])
  }

  private static let constants: [LibraryTable.Entry] = [
    constant("pi", .pi, .pi), constant("infinity", .infinity, .infinity), constant("nan", .nan, .nan),
    constant("greatestFiniteMagnitude", .greatestFiniteMagnitude, .greatestFiniteMagnitude),
    constant("leastNormalMagnitude", .leastNormalMagnitude, .leastNormalMagnitude),
    constant("leastNonzeroMagnitude", .leastNonzeroMagnitude, .leastNonzeroMagnitude),
    constant("ulpOfOne", .ulpOfOne, .ulpOfOne),
  ]

  private static let properties: [LibraryTable.Entry] = [
    .native("var isNaN: Bool") { .bool(try $0.receiver.asDouble.isNaN) },
    .native("var isFinite: Bool") { .bool(try $0.receiver.asDouble.isFinite) },
    .native("var isInfinite: Bool") { .bool(try $0.receiver.asDouble.isInfinite) },
    .native("var isZero: Bool") { .bool(try $0.receiver.asDouble.isZero) },
    .native("var isNormal: Bool") { call in
      let number = try call.receiver.asDouble
      return .bool(call.selfType.builtin == .float ? Float(number).isNormal : number.isNormal)
    },
    .native("var sign: FloatingPointSign") { .enumCase(try $0.receiver.asDouble.sign.rawValue, payload: nil) },
    .native("var magnitude: Self") { .double(abs(try $0.receiver.asDouble)) },
    step("ulp", \.ulp, \.ulp), step("nextUp", \.nextUp, \.nextUp), step("nextDown", \.nextDown, \.nextDown),
  ]

  private static let arithmetic: [LibraryTable.Entry] = [
    operation("+") { $0 + $1 }, operation("-") { $0 - $1 }, operation("*") { $0 * $1 }, operation("/") { $0 / $1 },
    [.native("static prefix func - (operand: Self) -> Self", .constantTime) { .double(-(try $0[0].asDouble)) }],
  ].flatMap(\.self)

  private static let comparisons: [LibraryTable.Entry] = [
    comparison("==") { $0 == $1 }, comparison("<") { $0 < $1 }, comparison("<=") { $0 <= $1 },
    comparison(">") { $0 > $1 }, comparison(">=") { $0 >= $1 },
  ]

  private static let methods: [LibraryTable.Entry] = [
    .native("func squareRoot() -> Self") { $0.selfType.real(try $0.receiver.asDouble.squareRoot()) },
    .native("func rounded() -> Self") { .double(try $0.receiver.asDouble.rounded()) },
    .native("func rounded(_ rule: FloatingPointRoundingRule) -> Self") { call in
      guard case .enumCase(let rule, _) = call[0], rule < roundingRules.count else { throw call[0].unexpected }
      return .double(try call.receiver.asDouble.rounded(roundingRules[rule]))
    },
    .native("func truncatingRemainder(dividingBy other: Self) -> Self") {
      .double(try $0.receiver.asDouble.truncatingRemainder(dividingBy: $0[0].asDouble))
    },
    .native("func remainder(dividingBy other: Self) -> Self") {
      .double(try $0.receiver.asDouble.remainder(dividingBy: $0[0].asDouble))
    },
    .native("static func minimum(_ x: Self, _ y: Self) -> Self") {
      .double(.minimum(try $0[0].asDouble, try $0[1].asDouble))
    },
    .native("static func maximum(_ x: Self, _ y: Self) -> Self") {
      .double(.maximum(try $0[0].asDouble, try $0[1].asDouble))
    },
    .native("init<Source: BinaryInteger>(_ value: Source)") {
      .double(nearest(to: try $0.integer(0), in: $0.selfType))
    },
    .native("init?<Source: BinaryInteger>(exactly value: Source)") { call in
      let number = nearest(to: try call.integer(0), in: call.selfType)
      return try Int128(exactly: number) == call.integer(0) ? .double(number) : .null
    },
    .source(
      """
      init() { self = 0 }
      mutating func round() { self = rounded() }
      mutating func round(_ rule: FloatingPointRoundingRule) { self = rounded(rule) }
      mutating func formSquareRoot() { self = squareRoot() }
      mutating func formTruncatingRemainder(dividingBy other: Self) { self = truncatingRemainder(dividingBy: other) }
      func distance(to other: Self) -> Self { other - self }
      func advanced(by amount: Self) -> Self { self + amount }
      func isEqual(to other: Self) -> Bool { self == other }
      func isLess(than other: Self) -> Bool { self < other }
      func hash(into hasher: inout Hasher) { hasher.combine(self) }
      """),
  ]

  private static let conversions: [LibraryTable.Entry] = [
    .native("init<Source: BinaryFloatingPoint>(_ value: Source)") { $0.selfType.real(try $0[0].asDouble) },
    .native("init?<Source: BinaryFloatingPoint>(exactly value: Source)") { call in
      try call.selfType.real(call[0].asDouble).asDouble == call[0].asDouble ? call[0] : .null
    },
  ]

  private static func nearest(to number: Int128, in type: RuntimeType) -> Double {
    // The processor converts 64 bits, and more take a slow generic way.
    if type.builtin != .float, let small = Int(exactly: number) { return Double(small) }
    return type.builtin == .float ? Double(Float(number)) : Double(number)
  }

  private static func constant(_ name: String, _ double: Double, _ float: Float) -> LibraryTable.Entry {
    .native("static var \(name): Self") { .double($0.selfType.builtin == .float ? Double(float) : double) }
  }

  /// Gives a property that depends on how many digits the type has.
  private static func step(
    _ name: String, _ double: @escaping @Sendable (Double) -> Double, _ float: @escaping @Sendable (Float) -> Float
  ) -> LibraryTable.Entry {
    .native("var \(name): Self") { call in
      let number = try call.receiver.asDouble
      return .double(call.selfType.builtin == .float ? Double(float(Float(number))) : double(number))
    }
  }

  /// Gives an operator and the one that assigns its result.
  private static func operation(_ sign: String, _ apply: @escaping @Sendable (Double, Double) -> Double)
    -> [LibraryTable.Entry]
  {
    [
      .native("static func \(sign) (lhs: Self, rhs: Self) -> Self", .constantTime) {
        $0.selfType.real(apply(try $0[0].asDouble, try $0[1].asDouble))
      },
      .native("static func \(sign)= (lhs: inout Self, rhs: Self)", .constantTime) { call in
        call[0] = call.selfType.real(apply(try call[0].asDouble, try call[1].asDouble))
        return .void
      },
    ]
  }

  private static func comparison(_ sign: String, _ holds: @escaping @Sendable (Double, Double) -> Bool)
    -> LibraryTable.Entry
  {
    .native("static func \(sign) (lhs: Self, rhs: Self) -> Bool", .constantTime) {
      .bool(holds(try $0[0].asDouble, try $0[1].asDouble))
    }
  }
}

extension RuntimeType {
  /// A number as this floating-point type holds it.
  package func real(_ number: Double) -> Value { .double(builtin == .float ? Double(Float(number)) : number) }
}

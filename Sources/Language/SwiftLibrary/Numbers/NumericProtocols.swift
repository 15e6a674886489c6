import Interpreter

/// The protocols that integers and floating-point numbers share with users' own number types.
enum NumericProtocols {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "protocol AdditiveArithmetic: Equatable",
      [
        .source(
          """
          static var zero: Self { get }
          static func + (lhs: Self, rhs: Self) -> Self
          static func - (lhs: Self, rhs: Self) -> Self
          static func += (lhs: inout Self, rhs: Self)
          static func -= (lhs: inout Self, rhs: Self)
          """)
      ]),
    LibraryTable(
      "extension AdditiveArithmetic",
      [
        .source(
          """
          static func += (lhs: inout Self, rhs: Self) { lhs = lhs + rhs }
          static func -= (lhs: inout Self, rhs: Self) { lhs = lhs - rhs }
          static prefix func + (x: Self) -> Self { x }
          """)
      ]),
    LibraryTable(
      "extension AdditiveArithmetic where Self: ExpressibleByIntegerLiteral", [.source("static var zero: Self { 0 }")]),
    LibraryTable(
      "protocol Numeric: AdditiveArithmetic, ExpressibleByIntegerLiteral",
      [
        .source(
          """
          associatedtype Magnitude: Comparable, Numeric
          init?<T: BinaryInteger>(exactly source: T)
          var magnitude: Magnitude { get }
          static func * (lhs: Self, rhs: Self) -> Self
          static func *= (lhs: inout Self, rhs: Self)
          """)
      ]),
    LibraryTable(
      "protocol SignedNumeric: Numeric",
      [.source("static prefix func - (operand: Self) -> Self\nmutating func negate()")]),
    LibraryTable(
      "extension SignedNumeric",
      [.source("static prefix func - (operand: Self) -> Self { 0 - operand }\nmutating func negate() { self = -self }")]
    ),
    LibraryTable(
      "protocol Strideable<Stride>: Comparable",
      [
        .source(
          """
          associatedtype Stride: SignedNumeric, Comparable
          func distance(to other: Self) -> Stride
          func advanced(by n: Stride) -> Self
          """)
      ]),
    LibraryTable(
      "extension Strideable",
      [
        .source("static func < (lhs: Self, rhs: Self) -> Bool { lhs.distance(to: rhs) > 0 }"),
        .source("static func == (lhs: Self, rhs: Self) -> Bool { lhs.distance(to: rhs) == 0 }"),
      ]),
    LibraryTable(
      globalsOf: "Swift",
      [
        .source("typealias CInt = Int32\ntypealias CUnsignedInt = UInt32\ntypealias CUnsignedLongLong = UInt64"),
        .native("func abs<T: SignedNumeric & Comparable>(_ x: T) -> T") { call in
          if case .double(let number) = call[0], call.resultType.builtin != nil { return .double(abs(number)) }
          let type = call.resultType
          let isNegative = try type.isLess(call[0], try type.get("zero", of: .type(type)))
          return isNegative ? try type.call("-(_:)", on: .type(type), call[0]) : call[0]
        },
      ]),
  ]
}

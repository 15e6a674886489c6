/// The library's types that the language itself knows: those of literals, and those with a layout of their own.
package enum Builtin: String, Sendable {
  case int = "Int"
  case int8 = "Int8"
  case int16 = "Int16"
  case int32 = "Int32"
  case int64 = "Int64"
  case uint = "UInt"
  case uint8 = "UInt8"
  case uint16 = "UInt16"
  case uint32 = "UInt32"
  case uint64 = "UInt64"
  case double = "Double"
  case float = "Float"
  case cgFloat = "CGFloat"
  case bool = "Bool"
  case string = "String"
  case character = "Character"
  case optional = "Optional"
  case array = "Array"
  case dictionary = "Dictionary"
  case set = "Set"
  case range = "Range"
  case closedRange = "ClosedRange"
  case never = "Never"
  case anyObject = "AnyObject"
  case anyHashable = "AnyHashable"

  /// The width and sign of an integer type, or nil for any other type.
  package var integer: IntegerFormat? {
    switch self {
    case .int, .int64: IntegerFormat(bits: 64, isSigned: true)
    case .int8: IntegerFormat(bits: 8, isSigned: true)
    case .int16: IntegerFormat(bits: 16, isSigned: true)
    case .int32: IntegerFormat(bits: 32, isSigned: true)
    case .uint, .uint64: IntegerFormat(bits: 64, isSigned: false)
    case .uint8: IntegerFormat(bits: 8, isSigned: false)
    case .uint16: IntegerFormat(bits: 16, isSigned: false)
    case .uint32: IntegerFormat(bits: 32, isSigned: false)
    default: nil
    }
  }

  package var isFloatingPoint: Bool { self == .double || self == .float || self == .cgFloat }
}

/// The width and sign of an integer type. Every integer is stored in an `Int`: a `UInt64` as its bit pattern.
package struct IntegerFormat: Equatable, Sendable {
  package let bits: Int
  package let isSigned: Bool

  package var range: ClosedRange<Int128> {
    isSigned ? -(1 << (bits - 1))...(1 << (bits - 1)) - 1 : 0...(1 << bits) - 1
  }

  /// The number that a stored integer stands for.
  package func number(from stored: Int) -> Int128 { isSigned ? Int128(stored) : Int128(UInt(bitPattern: stored)) }

  /// Returns nil if the number does not fit.
  package func stored(exactly number: Int128) -> Int? {
    range.contains(number) ? Int(truncatingIfNeeded: number) : nil
  }

  package func stored(truncating number: Int128) -> Int {
    let spare = Int.bitWidth - bits
    let shifted = Int(truncatingIfNeeded: number) << spare
    return isSigned ? shifted >> spare : Int(bitPattern: UInt(bitPattern: shifted) >> spare)
  }
}

import Foundation
import Interpreter

/// What an `NSNumber` holds. The toolchain's class differs from that of iOS, so this gives only what is sure there.
enum BoxedNumber {
  case integer(Int)
  case double(Double)
  case float(Float)
  case decimal(Decimal)

  /// Reads the library's `_BoxedNumber`.
  init(_ value: Value) throws {
    guard case .enumCase(let position, let payload?) = value else { throw value.unexpected }
    let content = try Value.record(payload).field(0)
    switch position {
    case 0: self = .integer(try content.asInt)
    case 1: self = .double(try content.asDouble)
    case 2: self = .float(Float(try content.asDouble))
    default: self = .decimal(try Decimal.read(content))
    }
  }

  var double: Double {
    switch self {
    case .integer(let number): Double(number)
    case .double(let number): number
    case .float(let number): Double(number)
    case .decimal(let number): number.nearbyDouble
    }
  }

  var integer: Int {
    get throws {
      if case .integer(let number) = self { return number }
      guard let whole = Int(exactly: double.rounded(.towardZero)), fitsDouble else {
        throw Abandon("an `NSNumber` with too many digits is read as an integer")
      }
      return whole
    }
  }

  var decimal: Decimal {
    get throws {
      switch self {
      case .integer(let number): return Decimal(number)
      case .decimal(let number): return number
      case .double, .float:
        // Versions of iOS convert either the binary number or its digits.
        let converted = try Decimal(checking: double)
        guard converted == Decimal(string: double.description) else {
          throw Abandon("the last digits of an `NSNumber` as a `Decimal` are not known")
        }
        return converted
      }
    }
  }

  /// On iOS a whole number has no point, and other numbers have at most 16 digits, or 7 for a `Float`.
  var text: String {
    get throws {
      switch self {
      case .integer(let number): number.description
      case .decimal(let number): number.description
      case .double(let number): try Self.text(of: number, shortest: number.description, digits: 16)
      case .float(let number): try Self.text(of: Double(number), shortest: number.description, digits: 7)
      }
    }
  }

  /// Whether a `Double` keeps all its decimal digits.
  var fitsDouble: Bool {
    switch self {
    case .integer(let number): number.magnitude < 1 << 53
    case .decimal(let number): number.isNaN || number.significand.magnitude < 1_000_000_000_000_000
    case .double, .float: true
    }
  }

  /// Gives -1, 0 or 1, as this is less than the other, equal to it or greater.
  func order(_ other: BoxedNumber) throws -> Int {
    func order<Number: Comparable>(_ left: Number, _ right: Number) -> Int { left == right ? 0 : left < right ? -1 : 1 }
    switch (self, other) {
    case (.integer(let left), .integer(let right)): return order(left, right)
    case (.decimal, _), (_, .decimal): return try order(decimal, other.decimal)
    default:
      guard fitsDouble, other.fitsDouble, !double.isNaN, !other.double.isNaN else {
        throw Abandon("the order of these two `NSNumber`s is not known")
      }
      return order(double, other.double)
    }
  }

  private static func text(of number: Double, shortest: String, digits: Int) throws -> String {
    let text = String(format: "%.\(digits)g", number)
    guard number.isFinite, shortest == text || shortest == text + ".0" else {
      throw Abandon("the last digits of the text of an `NSNumber` are not known")
    }
    return text
  }
}

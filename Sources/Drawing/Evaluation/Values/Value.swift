import Catalog
import Styles
import SwiftExpressions

/// What an expression gives.
package indirect enum Value {
  /// With a clause on why. It flows through expressions like any value, and is never replaced by a guess.
  case unknown(String)
  case bool(Bool)
  case integer(Int128, IntegerType)
  case real(Double, RealType)
  /// Also a `Substring` or a `Character`.
  case string(String)
  /// So many characters into a string.
  case index(Int, in: String)
  case some(Value)
  /// With the type that it would wrap, if that is known.
  case none(ValueType?)
  case array([Value], of: ValueType?)
  case dictionary([(key: Value, value: Value)])
  /// Also `Void`.
  case tuple([Value], labels: [String?])
  case range(Value?, Value?, isClosed: Bool)
  case enumCase(Definition, of: Definition, payload: [Value])
  case instance(of: Definition, fields: [String: Value])
  case type(ValueType)
  case closure(Closure)
  case colour(Colour, type: String)
  case font(DesignToken.Font, type: String)
  /// A constant of the SDK that only stands for itself, such as `Font.Weight.bold`.
  case symbol(String, type: String)
  case scanner(HexScanner)
  /// Only when approximating.
  case term(Term)

  static var void: Value { .tuple([], labels: []) }

  package var unknownReason: String? { if case .unknown(let reason) = self { reason } else { nil } }

  /// Through any optionals.
  package var unwrapped: Value { if case .some(let inner) = self { inner.unwrapped } else { self } }

  package var number: Double? {
    switch self {
    case .integer(let value, _): Double(value)
    case .real(let value, _): value
    default: nil
    }
  }

  package static func int(_ value: Int) -> Value { .integer(Int128(value), .int) }

  static func optional(_ value: Value?, of type: ValueType?) -> Value { value.map(Value.some) ?? .none(type) }

  var type: ValueType? {
    switch self {
    case .bool: .system("Bool")
    case .integer(_, let type): .system(type.name)
    case .real(_, let type): .system(type.rawValue)
    case .string: .string
    case .index: .system("String.Index")
    case .some(let inner): .optional(inner.type)
    case .none(let wrapped): .optional(wrapped)
    case .array(_, let element): .array(element)
    case .tuple(let values, _): .tuple(values.map(\.type), labels: [])
    case .enumCase(_, let type, _), .instance(let type, _): .declared(type)
    case .colour(_, let type), .font(_, let type), .symbol(_, let type): .system(type)
    case .scanner: .system("Scanner")
    case .term(let term): term.typeName.map(ValueType.system)
    case .unknown, .dictionary, .range, .type, .closure: nil
    }
  }

  /// About how many bytes it holds. Each value that is built is charged this, which bounds both size and depth.
  var weight: Int {
    switch self {
    case .string(let text), .index(_, let text): 16 + text.utf8.count
    case .some(let inner): 16 + inner.weight
    case .array(let values, _), .tuple(let values, _), .enumCase(_, _, let values): values.reduce(16) { $0 + $1.weight }
    case .dictionary(let pairs): pairs.reduce(16) { $0 + $1.key.weight + $1.value.weight }
    case .instance(_, let fields): fields.values.reduce(16) { $0 + $1.weight }
    case .range(let lower, let upper, _): 16 + (lower?.weight ?? 0) + (upper?.weight ?? 0)
    case .colour(let colour, _): 16 * (colour.light.chain.count + colour.dark.chain.count + 1)
    default: 16
    }
  }

  /// As `==` would say. Nil when that cannot be known, as for a type that may have an `==` of its own.
  package func equals(_ other: Value) -> Bool? {
    switch (self, other) {
    case (.unknown, _), (_, .unknown): return nil
    case _ where isVague || other.isVague: return nil
    case (.term(let left), .term(let right)): return left.isConstant && right.isConstant ? left.name == right.name : nil
    case (.none, .none): return true
    case (.none, _), (_, .none): return false
    case (.some(let left), _): return left.equals(other.unwrapped)
    case (_, .some(let right)): return equals(right)
    case (.bool(let left), .bool(let right)): return left == right
    case (.integer(let left, _), .integer(let right, _)): return left == right
    case (.real(let left, _), .real(let right, _)): return left == right
    case (.string(let left), .string(let right)): return left == right
    case (.symbol(let left, let type), .symbol(let right, let otherType)):
      return type == otherType ? left == right : nil
    case (.index(let left, let text), .index(let right, let otherText)): return text == otherText ? left == right : nil
    case (.enumCase(let left, _, let payload), .enumCase(let right, _, let otherPayload)):
      return payload.isEmpty && otherPayload.isEmpty ? left == right : nil
    case (.array(let left, _), .array(let right, _)), (.tuple(let left, _), .tuple(let right, _)):
      let pairs = zip(left, right).map { $0.equals($1) }
      return left.count != right.count || pairs.contains(false) ? false : pairs.contains(nil) ? nil : true
    default: return nil
    }
  }

  /// Whether two ways of evaluating one thing agree.
  func isSame(as other: Value) -> Bool {
    switch (unwrapped, other.unwrapped) {
    case (.colour(let left, _), .colour(let right, _)):
      type == other.type && left.value.fingerprint == right.value.fingerprint
    case (.font(let left, _), .font(let right, _)): type == other.type && left == right
    default: type == other.type && equals(other) == true
    }
  }
}

package final class Closure {
  let function: Function
  let scope: Scope
  /// Those that its context gives it.
  let parameterTypes: [ValueType?]
  let resultType: ValueType?

  init(_ function: Function, in scope: Scope, parameterTypes: [ValueType?] = [], resultType: ValueType? = nil) {
    (self.function, self.scope, self.parameterTypes, self.resultType) = (function, scope, parameterTypes, resultType)
  }
}

import SwiftProgram
import TypeChecking

// These lower the commonest operators of `Int` and `Double` without a call. The library has the same operators, for the
// other number types and for use through protocols.
extension Lowering {
  /// Returns nil for any other call.
  func intrinsic(_ call: Call, of expression: TypedExpression) throws -> Code? {
    let member = call.use.member
    guard member.file.isLibrary else { return nil }
    let isExtreme = member.container == nil && ["min", "max"].contains(member.name)
    guard member.isOperator || isExtreme else { return try collectionCall(call) ?? setSearch(call) }
    let types = call.arguments.map { concrete($0.type) }
    if member.name == "!", types.first?.builtin == .bool {
      return try spreadingUnknown(call.arguments[0]) { .bool(try !$0.asBool) }
    }
    guard types.count == 2, types[0] === types[1] else { return nil }
    guard let sign = Arithmetic.Sign(member.name) else { return nil }
    let isInteger = types[0].builtin == .int
    let isReal = types[0].builtin == .double || types[0].builtin == .cgFloat
    guard isInteger || (isReal && sign != .remainder) else { return nil }
    return try combine(call.arguments[0], call.arguments[1], by: Arithmetic(sign, at: location(of: expression)))
  }

  /// If the left operand is `inout`, the result is stored there.
  private func combine(_ left: TypedExpression, _ right: TypedExpression, by operation: Arithmetic) throws -> Code {
    guard case .inout(let target) = left.form else {
      let first = try lower(left)
      let second = try lower(right)
      return Code { frame in try operation.apply(try first.run(frame), try second.run(frame)) }
    }
    if case .variable(let variable) = target.form, !variable.isShared {
      let slot = layout.slot(of: variable)
      let second = try lower(right)
      return Code { frame in
        let operand = try second.run(frame)
        frame[slot] = try operation.apply(frame[slot], operand)
        return .void
      }
    }
    let place = try place(target)
    let second = try lower(right)
    return Code { frame in
      try place.prepare(frame)
      defer { place.finish(frame) }
      let operand = try second.run(frame)
      try place.modify(frame) { $0 = try operation.apply($0, operand) }
      return .void
    }
  }
}

/// One use of an operator on two integers, or on two floating-point numbers.
private final class Arithmetic {
  enum Sign {
    case plus, minus, times, quotient, remainder, least, greatest
    case equal, unequal, less, lessOrEqual, greater, greaterOrEqual

    init?(_ name: String) {
      switch name {
      case "+", "+=": self = .plus
      case "-", "-=": self = .minus
      case "*", "*=": self = .times
      case "/", "/=": self = .quotient
      case "%", "%=": self = .remainder
      case "min": self = .least
      case "max": self = .greatest
      case "==", "~=": self = .equal
      case "!=": self = .unequal
      case "<": self = .less
      case "<=": self = .lessOrEqual
      case ">": self = .greater
      case ">=": self = .greaterOrEqual
      default: return nil
      }
    }
  }

  private let sign: Sign
  private let location: SourceLocation?

  init(_ sign: Sign, at location: SourceLocation?) {
    self.sign = sign
    self.location = location
  }

  @inline(__always) func apply(_ left: Value, _ right: Value) throws -> Value {
    if case .int(let first) = left, case .int(let second) = right { return try apply(first, second) }
    return applyToOthers(left, right)
  }

  private func apply(_ left: Int, _ right: Int) throws -> Value {
    switch sign {
    case .plus: try checked(left.addingReportingOverflow(right))
    case .minus: try checked(left.subtractingReportingOverflow(right))
    case .times: try checked(left.multipliedReportingOverflow(by: right))
    case .quotient: try checked(left.dividedReportingOverflow(by: divisor(right)))
    case .remainder: try checked(left.remainderReportingOverflow(dividingBy: divisor(right)))
    case .least: .int(min(left, right))
    case .greatest: .int(max(left, right))
    case .equal: .bool(left == right)
    case .unequal: .bool(left != right)
    case .less: .bool(left < right)
    case .lessOrEqual: .bool(left <= right)
    case .greater: .bool(left > right)
    case .greaterOrEqual: .bool(left >= right)
    }
  }

  private func applyToOthers(_ first: Value, _ second: Value) -> Value {
    guard case .double(let left) = first, case .double(let right) = second else {
      return .unknown(first.unknown ?? second.unexpected.cause)
    }
    return switch sign {
    case .plus: .double(left + right)
    case .minus: .double(left - right)
    case .times: .double(left * right)
    case .quotient: .double(left / right)
    case .remainder: .unknown(first.unexpected.cause)
    case .least: .double(min(left, right))
    case .greatest: .double(max(left, right))
    case .equal: .bool(left == right)
    case .unequal: .bool(left != right)
    case .less: .bool(left < right)
    case .lessOrEqual: .bool(left <= right)
    case .greater: .bool(left > right)
    case .greaterOrEqual: .bool(left >= right)
    }
  }

  private func checked(_ result: (partialValue: Int, overflow: Bool)) throws -> Value {
    if result.overflow { throw Halt.trap("arithmetic overflows", at: location) }
    return .int(result.partialValue)
  }

  private func divisor(_ number: Int) throws -> Int {
    if number == 0 { throw Halt.trap("a number is divided by zero", at: location) }
    return number
  }
}

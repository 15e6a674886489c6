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
    guard member.isOperator || isExtreme else { return try collectionCall(call) }
    let types = call.arguments.map { concrete($0.type) }
    if member.name == "!", types.first?.builtin == .bool {
      return try spreadingUnknown(call.arguments[0]) { .bool(try !$0.asBool) }
    }
    guard types.count == 2, types[0] === types[1] else { return nil }
    let operands = Operands(left: call.arguments[0], right: call.arguments[1], lowering: self)
    switch types[0].builtin {
    case .int: return try integerOperation(member.name, operands, at: location(of: expression))
    case .double, .cgFloat: return try realOperation(member.name, operands)
    default: return nil
    }
  }

  private func integerOperation(_ sign: String, _ operands: Operands, at location: SourceLocation?) throws -> Code? {
    let overflow = Halt.trap("arithmetic overflows", at: location)
    let byZero = Halt.trap("a number is divided by zero", at: location)
    @inline(__always) func checked(_ result: (partialValue: Int, overflow: Bool)) throws -> Value {
      if result.overflow { throw overflow }
      return .int(result.partialValue)
    }
    switch sign {
    case "+", "+=": return try operands.integers { try checked($0.addingReportingOverflow($1)) }
    case "-", "-=": return try operands.integers { try checked($0.subtractingReportingOverflow($1)) }
    case "*", "*=": return try operands.integers { try checked($0.multipliedReportingOverflow(by: $1)) }
    case "/", "/=":
      return try operands.integers {
        if $1 == 0 { throw byZero } else { try checked($0.dividedReportingOverflow(by: $1)) }
      }
    case "%", "%=":
      return try operands.integers {
        if $1 == 0 { throw byZero } else { try checked($0.remainderReportingOverflow(dividingBy: $1)) }
      }
    case "min": return try operands.integers { .int(min($0, $1)) }
    case "max": return try operands.integers { .int(max($0, $1)) }
    case "==", "~=": return try operands.integers { .bool($0 == $1) }
    case "!=": return try operands.integers { .bool($0 != $1) }
    case "<": return try operands.integers { .bool($0 < $1) }
    case "<=": return try operands.integers { .bool($0 <= $1) }
    case ">": return try operands.integers { .bool($0 > $1) }
    case ">=": return try operands.integers { .bool($0 >= $1) }
    default: return nil
    }
  }

  private func realOperation(_ sign: String, _ operands: Operands) throws -> Code? {
    switch sign {
    case "+", "+=": try operands.reals { .double($0 + $1) }
    case "-", "-=": try operands.reals { .double($0 - $1) }
    case "*", "*=": try operands.reals { .double($0 * $1) }
    case "/", "/=": try operands.reals { .double($0 / $1) }
    case "min": try operands.reals { .double(min($0, $1)) }
    case "max": try operands.reals { .double(max($0, $1)) }
    case "==": try operands.reals { .bool($0 == $1) }
    case "!=": try operands.reals { .bool($0 != $1) }
    case "<": try operands.reals { .bool($0 < $1) }
    case "<=": try operands.reals { .bool($0 <= $1) }
    case ">": try operands.reals { .bool($0 > $1) }
    case ">=": try operands.reals { .bool($0 >= $1) }
    default: nil
    }
  }
}

/// The two operands of an operator. If the left is `inout`, the result is stored there.
private struct Operands {
  let left: TypedExpression
  let right: TypedExpression
  let lowering: Lowering

  @inline(__always) func integers(_ operation: @escaping (Int, Int) throws -> Value) throws -> Code {
    try combine { left, right in
      guard case .int(let first) = left else { return .unknown(left.unexpected.cause) }
      guard case .int(let second) = right else { return .unknown(right.unexpected.cause) }
      return try operation(first, second)
    }
  }

  @inline(__always) func reals(_ operation: @escaping (Double, Double) -> Value) throws -> Code {
    try combine { left, right in
      guard case .double(let first) = left else { return .unknown(left.unexpected.cause) }
      guard case .double(let second) = right else { return .unknown(right.unexpected.cause) }
      return operation(first, second)
    }
  }

  @inline(__always) private func combine(_ operation: @escaping (Value, Value) throws -> Value) throws -> Code {
    guard case .inout(let target) = left.form else {
      let first = try lowering.lower(left)
      let second = try lowering.lower(right)
      return Code { frame in try operation(try first.run(frame), try second.run(frame)) }
    }
    if case .variable(let variable) = target.form, !variable.isShared {
      let slot = lowering.layout.slot(of: variable)
      let second = try lowering.lower(right)
      return Code { frame in
        let operand = try second.run(frame)
        frame[slot] = try operation(frame[slot], operand)
        return .void
      }
    }
    let place = try lowering.place(target)
    let second = try lowering.lower(right)
    return Code { frame in
      try place.prepare(frame)
      defer { place.finish(frame) }
      let operand = try second.run(frame)
      try place.modify(frame) { $0 = try operation($0, operand) }
      return .void
    }
  }
}

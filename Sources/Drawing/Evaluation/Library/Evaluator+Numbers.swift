import Foundation
import PlainText
import SwiftExpressions

extension Evaluator {
  private static let roundingRules: [String: FloatingPointRoundingRule] = [
    "up": .up, "down": .down, "towardZero": .towardZero, "awayFromZero": .awayFromZero,
    "toNearestOrEven": .toNearestOrEven,
    "toNearestOrAwayFromZero": .toNearestOrAwayFromZero,
  ]

  func systemFunction(_ name: String, _ call: Call, as type: ValueType?) throws -> Value? {
    if ["fatalError", "preconditionFailure"].contains(name) { throw Stop("it calls `\(name)`") }
    if ["assert", "precondition", "assertionFailure", "print"].contains(name) { return .void }
    if name == "strtoul", call.labels == "_:_:_:", case .nil = call.arguments[1].value.form,
      try integer(call.arguments[2].value, call) == 16
    {
      let text = try string(call.arguments[0].value, call)
      return text.utf8.allSatisfy(\.isAlphanumeric)
        ? IntegerType("UInt").map { .integer(HexScanner(text, trials: trials).scan($0) ?? 0, $0) } : nil
    }
    guard !call.arguments.isEmpty, call.arguments.allSatisfy({ $0.label == nil }),
      ["min", "max", "abs", "floor", "ceil", "round", "sqrt", "pow"].contains(name)
    else { return nil }
    let isExact = name == "min" || name == "max" || name == "abs"
    let values = try operands(
      call.arguments.map(\.value), as: type?.isNumber == true ? type : isExact ? nil : .double, in: call.scope)
    if let unknown = values.first(where: { $0.unknownReason != nil }) { return unknown }
    switch (name, values[0], values.count) {
    case ("min", _, 2...), ("max", _, 2...):
      return values.dropFirst().reduce(values[0] as Value?) { best, next in
        best.flatMap { best in next.compared(name == "min" ? "<" : ">=", best).map { $0 ? next : best } }
      }
    case ("abs", .integer(let number, let type), 1): return try type.checked(abs(number))
    case ("pow", .real(let base, let type), 2) where type != .float:
      return values[1].number.map { type.value(pow(base, $0)) }
    case (_, .real(let number, let type), 1):
      return [
        "abs": abs(number), "floor": number.rounded(.down), "ceil": number.rounded(.up), "round": number.rounded(),
        "sqrt": number.squareRoot(),
      ][name].map(type.value)
    default: return nil
    }
  }

  func makeNumber(_ name: String, _ call: Call) throws -> Value? {
    guard ValueType.system(name).isNumber, ["_:", "_:radix:", "truncatingIfNeeded:", "clamping:"].contains(call.labels)
    else { return nil }
    let (argument, target) = (call.arguments[0].value, ValueType.system(name))
    switch argument.form {
    case .integer where call.labels == "_:": return try evaluate(argument, as: target, in: call.scope)
    case .real where IntegerType(name) == nil: return try evaluate(argument, as: target, in: call.scope)
    default: break
    }
    let value = try convert(try known(argument, as: nil, call), to: name, call)
    // In `Double(1 / 2)` it is up to the compiler whether the literals are whole.
    guard argument.flexibility != .fixed, call.labels == "_:",
      argument.flexibility == .integer || IntegerType(name) == nil
    else { return value }
    return try value?.isSame(as: trial(argument, as: target, in: call.scope)) == true ? value : nil
  }

  private func convert(_ value: Value, to name: String, _ call: Call) throws -> Value? {
    switch (value, IntegerType(name), RealType(rawValue: name)) {
    case (.integer(let number, _), let type?, _):
      if call.labels == "truncatingIfNeeded:" { return .integer(type.truncating(number), type) }
      return try type.checked(
        call.labels == "clamping:" ? min(type.range.upperBound, max(type.range.lowerBound, number)) : number)
    case (.real(let number, _), let type?, _):
      return try type.checked(Int128(exactly: number.rounded(.towardZero)) ?? .max)
    case (.string(let text), let type?, _):
      let radix = try call["radix"].map { try integer($0, call) } ?? 10
      guard (2...36).contains(radix) else { return nil }
      return .optional(
        Int128(text, radix: radix).flatMap { type.range.contains($0) ? .integer($0, type) : nil }, of: .system(name))
    case (.integer(let number, _), _, let type?):
      return type.value(type == .float ? Double(Float(number)) : Double(number))
    case (.real(let number, _), _, let type?): return type.value(number)
    case (.string(let text), _, .double): return .optional(Double(text).map(RealType.double.value), of: .double)
    default: return nil
    }
  }

  func numberConstant(_ name: String, of owner: String) -> Value? {
    if let type = IntegerType(owner) {
      return ["zero": 0, "min": type.range.lowerBound, "max": type.range.upperBound][name].map { .integer($0, type) }
    }
    guard let type = RealType(rawValue: owner) else { return nil }
    return ["zero": 0, "pi": type == .float ? Double(Float.pi) : .pi, "infinity": .infinity][name].map(type.value)
  }

  func numberProperty(_ name: String, of number: Value) -> Value? {
    guard name == "description", case .integer(let value, _) = number else { return nil }
    return .string(String(value))
  }

  func numberMethod(_ name: String, of receiver: Value, _ call: Call) throws -> Value? {
    switch (receiver, name, call.labels) {
    case (.real(let number, let type), "rounded", ""): return type.value(number.rounded())
    case (.real(let number, let type), "rounded", "_:"):
      return Self.roundingRules[try symbol(call.arguments[0].value, of: "FloatingPointRoundingRule", call)].map {
        type.value(number.rounded($0))
      }
    case (.real(let number, let type), "squareRoot", ""): return type.value(number.squareRoot())
    case (.real(let number, let type), "truncatingRemainder", "dividingBy:"):
      return try known(call.arguments[0].value, as: receiver.type, call).number.map {
        type.value(number.truncatingRemainder(dividingBy: $0))
      }
    case (.integer(let number, _), "isMultiple", "of:"):
      guard case .integer(let other, _) = try known(call.arguments[0].value, as: receiver.type, call) else {
        return nil
      }
      return .bool(number.isMultiple(of: other))
    default: return nil
    }
  }
}

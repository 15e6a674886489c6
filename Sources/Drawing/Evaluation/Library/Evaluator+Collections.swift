import SwiftExpressions

extension Evaluator {
  /// What a `for` goes through. A dictionary's order is not known.
  func elements(of sequence: Value) throws -> [Value] {
    switch sequence {
    case .array(let values, _): return values
    case .string(let text):
      try step(text.utf8.count / 8)
      return text.map { .string(String($0)) }
    case .range(.integer(let lower, let type)?, .integer(let upper, _)?, let isClosed) where lower <= upper:
      try step(Int(min(upper - lower, 1 << 30)))
      return (lower..<upper + (isClosed ? 1 : 0)).map { .integer($0, type) }
    default: throw Stop(sequence.unknownReason ?? "a sequence is not known")
    }
  }

  func element(of base: Value, _ call: Call) throws -> Value? {
    guard call.labels == "_:", base.unknownReason == nil else { return base.unknownReason == nil ? nil : base }
    let keyType: ValueType? = if case .dictionary(let pairs) = base { pairs.first?.key.type } else { nil }
    switch (base, try evaluate(call.arguments[0].value, as: keyType, in: call.scope)) {
    case (_, .unknown(let reason)): return .unknown(reason)
    case (.string(let text), let position): return slice(of: text, at: position)
    case (.array(let values, _), .integer(let index, _)):
      guard (0..<Int128(values.count)).contains(index) else { throw Stop("an index is out of range") }
      return values[Int(index)]
    case (.dictionary(let pairs), let key):
      try step(pairs.count / 16)
      let fits = pairs.map { $0.key.equals(key) }
      return fits.contains(nil)
        ? nil : .optional(fits.firstIndex(of: true).map { pairs[$0].value }, of: pairs.first?.value.type)
    default: return nil
    }
  }

  func collectionProperty(_ name: String, of receiver: Value) -> Value? {
    switch (receiver, name) {
    case (.array(let values, _), "count"): .int(values.count)
    case (.array(let values, _), "isEmpty"): .bool(values.isEmpty)
    case (.array(let values, let type), "first"): .optional(values.first, of: type)
    case (.array(let values, let type), "last"): .optional(values.last, of: type)
    case (.dictionary(let pairs), "count"): .int(pairs.count)
    case (.range(let lower, _, _), "lowerBound"): lower
    case (.range(_, let upper, _), "upperBound"): upper
    default: nil
    }
  }

  /// Of arrays, ranges, optionals, and strings as sequences.
  func collectionMethod(_ name: String, of receiver: Value, _ call: Call, change: ((Value) throws -> Void)?) throws
    -> Value?
  {
    func transformed(_ values: [Value]) throws -> [Value] {
      guard case .closure(let closure) = try known(call.arguments[0].value, as: nil, call) else {
        throw Stop("a function is not known")
      }
      return try values.map { value in
        let result = try apply(closure, to: [value])
        if let reason = result.unknownReason { throw Stop(reason) }
        return result
      }
    }
    switch (receiver, name + "(\(call.labels))") {
    case (.none, "map(_:)"), (.none, "flatMap(_:)"): return Value.none(nil)
    case (.some(let inner), "map(_:)"): return Value.some(try transformed([inner])[0])
    case (.some(let inner), "flatMap(_:)"): return try transformed([inner])[0].converted(to: .optional(nil))
    case (.none, _), (.some, _): return nil
    case (_, "map(_:)"):
      let results = try transformed(try elements(of: receiver))
      // One closure has one result type, which a literal in one of its branches may not have been given.
      return results.allSatisfy { $0.type == results[0].type } ? .array(results, of: results.first?.type) : nil
    case (.range(let lower, let upper, _), "contains(_:)"):
      return receiver.contains(try known(call.arguments[0].value, as: (lower ?? upper)?.type, call)).map(Value.bool)
    case (.array(let values, let type), "contains(_:)"):
      let wanted = try known(call.arguments[0].value, as: type, call)
      let fits = values.map { $0.equals(wanted) }
      return fits.contains(true) ? .bool(true) : fits.contains(nil) ? nil : .bool(false)
    case (.array(let values, _), "joined()"), (.array(let values, _), "joined(separator:)"):
      let separator = try call["separator"].map { try string($0, call) } ?? ""
      try reserve(values.count * separator.utf8.count)
      return values.joinedText(separator).map(Value.string)
    case (.array(let values, let type), "append(_:)"):
      try change?(.array(values + [try value(of: call.arguments[0].value, as: type, in: call.scope)], of: type))
      return change == nil ? nil : .void
    default: return nil
    }
  }
}

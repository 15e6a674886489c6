extension Value {
  /// Nil when the literal cannot have the type.
  init?(integerLiteral digits: String, isNegative: Bool = false, as type: ValueType?) {
    let radix = ["0x": 16, "0o": 8, "0b": 2][String(digits.prefix(2))]
    guard let magnitude = Int128(digits.dropFirst(radix == nil ? 0 : 2), radix: radix ?? 10),
      let name = (type ?? .int).name
    else { return nil }
    let number = isNegative ? -magnitude : magnitude
    if let type = IntegerType(name), type.range.contains(number) {
      self = .integer(number, type)
    } else if let type = RealType(rawValue: name) {
      self = type == .float ? type.value(Double(Float(number))) : type.value(Double(number))
    } else {
      return nil
    }
  }

  init?(realLiteral digits: String, as type: ValueType?) {
    guard let type = (type ?? .double).name.flatMap(RealType.init),
      let number = type == .float ? Float(digits).map(Double.init) : Double(digits)
    else { return nil }
    self = type.value(number)
  }

  /// Nil for operands that the operator is not known for. Throws where Swift would trap.
  func applying(_ sign: String, _ other: Value) throws -> Value? {
    switch (self, other) {
    case (.unknown, _): return self
    case (_, .unknown): return other
    case (.integer(let left, let type), .integer(let right, _)) where sign == "<<" || sign == ">>":
      let distance = Int(Swift.max(-200, Swift.min(200, sign == "<<" ? right : -right)))
      return .integer(distance >= 64 ? 0 : type.truncating(left << distance), type)
    case (.integer(let left, let type), .integer(let right, let otherType)) where type == otherType:
      return try type.apply(sign, left, right)
    case (.real(let left, let type), .real(let right, let otherType))
    where type == otherType || type != .float && otherType != .float:
      let result: Double? = ["+": left + right, "-": left - right, "*": left * right, "/": left / right][sign]
      return result.map((type == otherType ? type : .double).value)
    case (.string(let left), .string(let right)) where sign == "+": return .string(left + right)
    case (.array(let left, let type), .array(let right, let otherType)) where sign == "+" && type == otherType:
      return .array(left + right, of: type)
    default: return nil
    }
  }

  func compared(_ sign: String, _ other: Value) -> Bool? {
    guard sign != "==", sign != "!=" else { return equals(other).map { $0 == (sign == "==") } }
    func order<Side: Comparable>(_ left: Side, _ right: Side) -> Bool? {
      ["<": left < right, "<=": left <= right, ">": left > right, ">=": left >= right][sign]
    }
    return switch (self, other) {
    case (.integer(let left, _), .integer(let right, _)): order(left, right)
    case (.real(let left, _), .real(let right, _)): left.isNaN || right.isNaN ? false : order(left, right)
    case (.string(let left), .string(let right)): order(left, right)
    case (.index(let left, let text), .index(let right, let otherText)) where text == otherText: order(left, right)
    default: nil
    }
  }

  /// Of a range.
  func contains(_ value: Value) -> Bool? {
    guard case .range(let lower, let upper, let isClosed) = self,
      let isAbove = lower.map({ value.compared(">=", $0) }) ?? true,
      let isBelow = upper.map({ value.compared(isClosed ? "<=" : "<", $0) }) ?? true
    else { return nil }
    return isAbove && isBelow
  }
}

extension IntegerType {
  package func checked(_ value: Int128) throws -> Value {
    guard range.contains(value) else { throw Evaluator.Stop("a number is too large for `\(name)`") }
    return .integer(value, self)
  }

  fileprivate func apply(_ sign: String, _ left: Int128, _ right: Int128) throws -> Value? {
    guard right != 0 || sign != "/" && sign != "%" else { throw Evaluator.Stop("it divides by zero") }
    let product = left.multipliedReportingOverflow(by: right)
    switch sign {
    case "+": return try checked(left + right)
    case "-": return try checked(left - right)
    case "*": return try checked(product.overflow ? .max : product.partialValue)
    case "/": return try checked(left / right)
    case "%": return .integer(left % right, self)
    case "&+": return .integer(truncating(left + right), self)
    case "&-": return .integer(truncating(left - right), self)
    case "&*": return .integer(truncating(product.partialValue), self)
    case "&": return .integer(left & right, self)
    case "|": return .integer(left | right, self)
    case "^": return .integer(left ^ right, self)
    default: return nil
    }
  }
}

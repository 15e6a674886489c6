import SwiftProgram
import TypeChecking

// These make the values of literals.
extension RuntimeType {
  /// The value of a literal of a fundamental type, which takes no code to make.
  func constant(_ literal: Literal) -> Value? {
    switch (literal, builtin) {
    case (.integer(let number), .float): .double(Double(Float(number)))
    case (.integer(let number), .double), (.integer(let number), .cgFloat): .double(Double(number))
    case (.integer(let number), _?): integer?.stored(exactly: number).map(Value.int)
    case (.real(let text), .float): Float(text).map { .double(Double($0)) }
    case (.real(let text), .double), (.real(let text), .cgFloat): Double(text).map(Value.double)
    case (.string(let text), .string), (.string(let text), .character): .string(text)
    case (.bool(let flag), .bool): .bool(flag)
    case (.nil, .optional): .null
    default: nil
    }
  }

  func value(of literal: Literal) throws -> Value {
    if let constant = constant(literal) { return constant }
    if let cause = type.unknown { return .unknown(cause) }
    guard builtin == nil else { throw Abandon("a literal does not fit `\(type)`") }
    let labels: [String] =
      switch literal {
      case .integer: ["integerLiteral"]
      case .real: ["floatLiteral"]
      case .bool: ["booleanLiteral"]
      case .nil: ["nilLiteral"]
      case .string: ["stringLiteral", "extendedGraphemeClusterLiteral", "unicodeScalarLiteral"]
      }
    return try make(byInitializerLabelled: labels) { parameter in
      try budget.descend()
      if case .nil = literal { return .void }
      // The library's own text types take their literals as strings.
      if case .string(let text) = literal, parameter === self { return .string(text) }
      return try parameter.value(of: literal)
    }
  }

  /// Calls the initialiser that has one parameter, with the first of these labels that the type has one for.
  func make(byInitializerLabelled labels: [String], argument: (RuntimeType) throws -> Value) throws -> Value {
    let program = interpreter.program
    let context = interpreter.context
    let initializers = context.members(of: type, named: "init").filter { !$0.member.isRequirement }
    for label in labels {
      let matching = initializers.filter { program.signature(of: $0.member).labels == [label] }
      guard let use = matching.first(where: { context.holds(program.requirements(toUse: $0.member), $0.substitution) })
      else { continue }
      let parameter = interpreter.linker.type(program.signature(of: use.member).parameters[0].type, in: use)
      return try interpreter.linker.routine(for: use).call(.type(self), [try argument(parameter)])
    }
    throw Abandon("how `\(type)` is made from a literal is not known")
  }
}

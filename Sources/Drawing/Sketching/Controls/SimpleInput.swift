import Catalog
import Interpreter
import SwiftExpressions
import SwiftOutline
import SwiftProgram

// `Catalog` has an `Input` too.
import struct Interpreter.Input

/// An argument that a control can stand for: a text, a number, a Boolean or a case of a plain enum. It may be inside an
/// optional or a binding.
struct SimpleInput {
  let name: String
  let type: SimpleType
  /// The value as a control shows it. This is nil unless the code spells the value out.
  let literal: String?
  private let binding: RuntimeType?

  init?(_ input: Input) {
    binding = input.value.type.nominal?.name == "Binding" ? input.value.type : nil
    guard let type = SimpleType(binding?.parts.first ?? input.value.type), !input.parameter.isVariadic else {
      return nil
    }
    // An argument that is nil, or is left out and has no default, gives no value to start from.
    guard let syntax = input.syntax?.unbound else { return nil }
    if case .nil = syntax.form { return nil }
    name = input.parameter.name
    self.type = type
    literal = syntax.literal(of: type.kind, whoseValueIs: try? Self.content(of: input, isBinding: binding != nil))
  }

  /// Returns nil when the text is no value of the input's type.
  func value(of text: String) throws -> Value? {
    guard let plain = type.value(of: text) else { return nil }
    guard let binding else { return plain }
    return try TypedValue(.type(binding), binding).call("constant(_:)", plain).value
  }

  /// The Swift that gives a value which the reader chose.
  func code(for text: String) -> String {
    let plain = type.code(for: text)
    return binding == nil ? plain : ".constant(\(plain))"
  }

  private static func content(of input: Input, isBinding: Bool) throws -> Value {
    isBinding ? try input.value.get("wrappedValue").value : input.value.value
  }
}

extension Input {
  /// The argument's code, or else that of its default.
  fileprivate var syntax: Expression? {
    written?.value ?? code.flatMap { try? ExpressionParser.expression($0.tokens, of: $0.file.tokens) }
  }
}

extension Expression {
  /// What is inside `.constant(…)`, or else the expression itself.
  fileprivate var unbound: Expression {
    guard case .call(let callee, let arguments) = form, arguments.count == 1,
      case .implicitMember("constant") = callee.form
    else { return self }
    return arguments[0].value
  }

  /// Gives the value if the code spells it out, so that showing it tells nothing that the code does not.
  ///
  /// `"Inbox"`, `-2` and `.loud` do. `Secrets.key` does not, nor does a `.standard` that is no case.
  fileprivate func literal(of kind: Sketch.Control.Kind, whoseValueIs value: Value?) -> String? {
    switch (form, value) {
    case (.string(let texts, let interpolations), _): return interpolations.isEmpty ? texts.joined() : nil
    case (.bool(let flag), _): return String(flag)
    case (.implicitMember(let name), _), (.member(_, let name), _):
      guard case .choice(let names) = kind, case .enumCase(let index, _) = value else { return nil }
      return names.firstIndex(of: name) == index ? name : nil
    case (_, .int(let number)) where isNumber: return String(number)
    case (_, .double(let number)) where isNumber && number.isFinite: return number.plain
    default: return nil
    }
  }

  private var isNumber: Bool {
    switch form {
    case .integer, .real: true
    case .prefix("-", let operand): operand.isNumber
    default: false
    }
  }
}

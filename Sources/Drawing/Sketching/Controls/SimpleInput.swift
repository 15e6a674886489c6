import Catalog
import Interpreter
import PlainText
import SwiftExpressions
import SwiftOutline
import SwiftProgram

// `Catalog` has an `Input` too.
import struct Interpreter.Input

/// An argument that a control can stand for: a text, a number, a Boolean or a case of a plain enum. It may be inside an
/// optional or a binding.
struct SimpleInput {
  let name: String
  let kind: Sketch.Control.Kind
  /// The value as a control shows it. This is nil unless the code spells the value out.
  let literal: String?
  private let type: RuntimeType
  private let binding: RuntimeType?

  init?(_ input: Input) {
    binding = input.value.type.nominal?.name == "Binding" ? input.value.type : nil
    var inner = binding?.parts.first ?? input.value.type
    while let wrapped = inner.wrapped { inner = wrapped }
    guard let kind = Self.kind(of: inner), !input.parameter.isVariadic else { return nil }
    // An argument that is nil, or is left out and has no default, gives no value to start from.
    guard let syntax = input.syntax?.unbound else { return nil }
    if case .nil = syntax.form { return nil }
    name = input.parameter.name
    type = inner
    self.kind = kind
    literal = syntax.literal(of: kind, whoseValueIs: try? Self.content(of: input, isBinding: binding != nil))
  }

  /// Returns nil when the text is no value of the input's type.
  func value(of text: String) throws -> Value? {
    guard let plain = plainValue(of: text) else { return nil }
    guard let binding else { return plain }
    return try TypedValue(.type(binding), binding).call("constant(_:)", plain).value
  }

  /// The Swift that gives a value which the reader chose.
  func code(for text: String) -> String {
    let plain =
      switch kind {
      case .text: text.asSwiftLiteral
      case .choice: "." + text
      case .number: Double(text)?.plain ?? text
      case .integer, .flag: text
      }
    return binding == nil ? plain : ".constant(\(plain))"
  }

  private func plainValue(of text: String) -> Value? {
    switch kind {
    case .text: return .string(text)
    case .flag: return Bool(text).map(Value.bool)
    case .integer: return Int32(text).flatMap { type.integer?.stored(exactly: Int128($0)) }.map(Value.int)
    case .number:
      guard let number = Double(text).map({ type.builtin == .float ? Double(Float($0)) : $0 }) else { return nil }
      return number.isFinite ? .double(number) : nil
    case .choice(let names): return names.firstIndex(of: text).map { .enumCase($0, payload: nil) }
    }
  }

  private static func content(of input: Input, isBinding: Bool) throws -> Value {
    isBinding ? try input.value.get("wrappedValue").value : input.value.value
  }

  private static func kind(of type: RuntimeType) -> Sketch.Control.Kind? {
    switch type.builtin {
    case .string: return .text
    case .bool: return .flag
    case .double, .float, .cgFloat: return .number
    default: break
    }
    if type.integer != nil { return .integer }
    let cases = type.cases
    let isPlain = cases.allSatisfy {
      !$0.file.isLibrary && type.interpreter.program.signature(of: $0).parameters.isEmpty
    }
    return isPlain && !cases.isEmpty ? .choice(cases.map(\.name)) : nil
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

extension Double {
  /// The number as Swift writes it, without the `.0` of a whole one.
  fileprivate var plain: String { description.removingSuffix(".0") ?? description }
}

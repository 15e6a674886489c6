import Catalog
import Interpreter
import PlainText
import SwiftProgram

/// A type whose values a form field can give: a text, a number, a Boolean or a plain enum. It may be inside optionals.
struct SimpleType {
  let kind: Sketch.Control.Kind
  private let type: RuntimeType

  init?(_ written: RuntimeType) {
    var inner = written
    while let wrapped = inner.wrapped { inner = wrapped }
    guard let kind = Self.kind(of: inner) else { return nil }
    self.kind = kind
    type = inner
  }

  /// The Swift that gives a value which the reader chose.
  func code(for text: String) -> String {
    switch kind {
    case .text: text.asSwiftLiteral
    case .choice: "." + text
    case .number: Double(text)?.plain ?? text
    case .integer, .flag: text
    }
  }

  /// Returns nil when the text is no value of the type.
  func value(of text: String) -> Value? {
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

extension Double {
  /// The number as Swift writes it, without the `.0` of a whole one.
  var plain: String { description.removingSuffix(".0") ?? description }
}

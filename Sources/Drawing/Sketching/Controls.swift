import Catalog
import Evaluation
import PlainText
import SwiftOutline

/// The subject's simple inputs. Each takes the reader's value in place of the story's.
///
/// An input that is never drawn may be a secret, such as `apiKey: Secrets.key`. So a control and the call show a value
/// only when the code is a literal or the reader chose it, and otherwise show the code.
final class Controls {
  /// A call whose arguments are longer than this gets a line for each.
  private static let longestInlineArguments = 60

  private(set) var all: [Sketch.Control] = []
  private(set) var call: String?

  init(subject: String, _ sketcher: Sketcher) {
    let chosen = sketcher.options.inputs
    sketcher.approximation.subject = (
      subject,
      { [unowned self, unowned evaluator = sketcher.evaluator] inputs in
        all = []
        let sources = inputs.indices.map { offer(&inputs[$0], chosen: chosen, evaluator) }
        call = all.isEmpty ? nil : Self.call(of: subject, with: inputs, writtenAs: sources)
      }
    )
  }

  /// Adds the input's control, if it can have one, and applies the reader's value. Gives the argument's code, or nil
  /// where the call leaves it out.
  private func offer(_ input: inout Approximation.Input, chosen: [String: String], _ evaluator: Evaluator) -> String? {
    guard let (kind, own) = Self.control(for: input.value.unwrapped, evaluator) else { return input.source }
    let expression = input.isLiteral ? nil : input.source ?? input.defaultSource ?? input.name
    // The choice is never compared with a value that is not shown, since the answer would give the value away.
    let untouched = input.isLiteral ? own : ""
    guard let choice = chosen[input.name], choice != untouched,
      let value = Self.value(choice, like: input.value.unwrapped, evaluator)
    else {
      all.append(Sketch.Control(name: input.name, kind: kind, value: untouched, expression: expression))
      return input.source
    }
    all.append(Sketch.Control(name: input.name, kind: kind, value: choice, expression: expression))
    input.value = if case .some = input.value { .some(value) } else { value }
    return Self.literal(choice, kind: kind, isBinding: input.isBinding)
  }

  private static func call(of subject: String, with inputs: [Approximation.Input], writtenAs sources: [String?])
    -> String
  {
    var arguments: [String] = []
    var closures: [String] = []
    for case (let input, let source?) in zip(inputs, sources) {
      let label = input.isTrailing ? "" : input.label.map { $0 + ": " } ?? ""
      if input.isTrailing || !closures.isEmpty {
        closures.append(label + source)
      } else {
        arguments.append(label + source)
      }
    }
    let list =
      arguments.joined().count > longestInlineArguments
      ? "\n    " + arguments.joined(separator: ",\n").replacing("\n", with: "\n    ") + "\n"
      : arguments.joined(separator: ", ")
    return (["\(subject)(\(list))"] + closures).joined(separator: " ")
  }

  private static func control(for value: Value, _ evaluator: Evaluator) -> (Sketch.Control.Kind, String)? {
    switch value {
    case .string(let text): text.contains(Value.placeholderMarks.open) ? nil : (.text, text)
    case .bool(let flag): (.flag, String(flag))
    case .integer(let number, _): (.integer, String(number))
    case .real(let number, _): number.isFinite ? (.number, number.plain) : nil
    case .enumCase(let own, let type, _):
      evaluator.plainCases(of: type).map(\.name).nonEmpty.map { (.choice($0), own.declaration.name) }
    default: nil
    }
  }

  /// Nil when the text is no value of that type.
  private static func value(_ text: String, like own: Value, _ evaluator: Evaluator) -> Value? {
    switch own {
    case .string: .string(text)
    case .bool: Bool(text).map(Value.bool)
    case .integer(_, let type): Int32(text).flatMap { try? type.checked(Int128($0)) }
    case .real(_, let type): Double(text).flatMap { $0.isFinite ? .real($0, type) : nil }
    case .enumCase(_, let type, _): evaluator.plainCases(of: type).first { $0.name == text }?.value
    default: nil
    }
  }

  private static func literal(_ text: String, kind: Sketch.Control.Kind, isBinding: Bool) -> String {
    let plain =
      switch kind {
      case .text: text.asSwiftLiteral
      case .choice: "." + text
      case .number: Double(text)?.plain ?? text
      case .integer, .flag: text
      }
    return isBinding ? ".constant(\(plain))" : plain
  }
}

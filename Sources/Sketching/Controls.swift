import Catalog
import Evaluation
import PlainText
import SwiftOutline

/// The subject's simple inputs. Each takes the reader's value in place of the story's.
final class Controls {
  private(set) var all: [Sketch.Control] = []
  private(set) var call: String?

  init(subject: String, _ sketcher: Sketcher) {
    let chosen = sketcher.options.inputs
    sketcher.approximation.subject = (
      subject,
      { [unowned self, unowned evaluator = sketcher.evaluator] inputs in
        var (controls, arguments, closures) = ([Sketch.Control](), [String](), [String]())
        for position in inputs.indices {
          let input = inputs[position]
          var source = input.source
          if let (kind, own) = Self.control(for: input.value.unwrapped, evaluator) {
            let written =
              chosen[input.name].flatMap { Self.value($0, like: input.value.unwrapped, evaluator) == nil ? nil : $0 }
              ?? own
            controls.append(Sketch.Control(name: input.name, kind: kind, value: written))
            if written != own, let value = Self.value(written, like: input.value.unwrapped, evaluator) {
              inputs[position].value = if case .some = input.value { .some(value) } else { value }
            }
            // The story's own words may name something that only it has.
            if written != own || source != nil {
              source = Self.literal(written, kind: kind, isBinding: input.isBinding)
            }
          }
          guard let source else { continue }
          if input.isTrailing || !closures.isEmpty {
            closures.append((input.isTrailing ? "" : input.label.map { $0 + ": " } ?? "") + source)
          } else {
            arguments.append((input.label.map { $0 + ": " } ?? "") + source)
          }
        }
        let isLong = arguments.joined().count > 60
        let list =
          isLong
          ? "\n    " + arguments.joined(separator: ",\n").replacing("\n", with: "\n    ") + "\n"
          : arguments.joined(separator: ", ")
        (all, call) = (controls, controls.isEmpty ? nil : (["\(subject)(\(list))"] + closures).joined(separator: " "))
      }
    )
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

import Interpreter
import PlainText

/// What the events of one drawing have asked of the world outside the story.
package final class ActionLog {
  /// A loop may call a closure any number of times.
  private static let mostCalls = 20
  /// A smaller number than this is a count, a position or a measure, and no secret.
  package static let smallNumber = 100

  private var calls: [(name: String, arguments: [TypedValue])] = []

  package static func of(_ interpreter: Interpreter) -> ActionLog {
    let log = interpreter[state: ActionLog.self] ?? ActionLog()
    interpreter[state: ActionLog.self] = log
    return log
  }

  package func add(_ name: String, arguments: [TypedValue] = []) {
    if calls.count < Self.mostCalls { calls.append((name, arguments)) }
  }

  /// Gives the calls since the last time, as code.
  ///
  /// - Parameter shown: The texts that the reader has seen. Any other may be a secret, and goes by its type's name.
  func takeCalls(showing shown: @autoclosure () -> Set<String>) -> [String] {
    guard !calls.isEmpty else { return [] }
    defer { calls = [] }
    let shown = shown()
    return calls.map { name, arguments in
      "\(name)(\(arguments.map { Self.code(for: $0, showing: shown) }.joined(separator: ", ")))"
    }
  }

  private static func code(for argument: TypedValue, showing shown: Set<String>) -> String {
    guard let content = argument.content else { return "nil" }
    switch content.value {
    case .bool(let flag): return String(flag)
    case .int(let number) where number.magnitude < smallNumber || shown.contains(String(number)): return String(number)
    case .double(let number) where abs(number) < Double(smallNumber): return String(number)
    case .string(let text) where shown.contains(text): return text.asSwiftLiteral
    case .enumCase(_, let payload): return "." + ((try? content.caseName) ?? "") + (payload == nil ? "" : "(…)")
    default: return content.type.nominal?.name ?? "…"
    }
  }
}

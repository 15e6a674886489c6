import SwiftExpressions

extension Expression {
  /// Whether its text spells this value out, so that showing the value tells nothing that the text does not.
  ///
  /// `"Inbox"`, `-2`, `.loud` and `.constant(true)` do. `Secrets.key` does not, nor does a `.standard` that is no case.
  func spells(_ value: Value) -> Bool {
    switch unbound.form {
    case .integer, .real, .bool: return true
    case .string(_, let interpolations): return interpolations.isEmpty
    case .prefix("-", let operand):
      switch operand.form {
      case .integer, .real: return true
      default: return false
      }
    case .implicitMember(let name), .member(_, let name):
      guard case .enumCase(let own, _, _) = value.unwrapped else { return false }
      return own.declaration.name == name
    default: return false
    }
  }

  /// What is inside `.constant(…)`, or else itself.
  private var unbound: Expression {
    guard case .call(let callee, let arguments) = form, arguments.count == 1,
      case .implicitMember("constant") = callee.form
    else { return self }
    return arguments[0].value
  }
}

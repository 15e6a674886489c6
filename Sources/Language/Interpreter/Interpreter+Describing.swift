import SwiftProgram

extension Interpreter {
  /// An outcome in a form that may outlive its interpreter.
  package enum Description: Sendable {
    case text(String)
    case unknown(Unknown)
    case halted(Halt)
  }

  /// Gives the text that `"\(value)"` would, on what is left of the run's budget.
  package func describe(_ outcome: Outcome) -> Description {
    guard case .value(let value, let type) = outcome else { return description(ofEnded: outcome) }
    return description(ofEnded: self.outcome(of: .void) { .string(try type.describe(value)) })
  }

  private func description(ofEnded outcome: Outcome) -> Description {
    switch outcome {
    case .halted(let halt): .halted(halt)
    case .value(.string(let text), _): .text(text)
    case .value(let value, _): .unknown(value.unexpected.cause)
    }
  }
}

import SwiftProgram

/// A statement whose expressions have all been checked.
package struct TypedStatement {
  /// Names a loop, a `switch` or a labelled statement to the `break` and `continue` inside it.
  package typealias Label = Int

  package enum Form {
    case expression(TypedExpression)
    /// Without a value, the variables get theirs from a later assignment.
    case declaration(TypedPattern, TypedExpression?)
    case `if`([TypedCondition], then: Block, otherwise: Block?, Label?)
    case `guard`([TypedCondition], otherwise: Block)
    case `switch`(TypedExpression, [Case], Label)
    case `for`(TypedExpression, element: SwiftType, Case, Label)
    case `while`([TypedCondition], Block, Label)
    case `repeat`(Block, while: TypedExpression, Label)
    case `do`(Block, catches: [Case], Label?)
    case `defer`(Block)
    case `return`(TypedExpression)
    /// The value is an `any Error`.
    case `throw`(TypedExpression)
    case `break`(Label)
    case `continue`(Label)
    case `fallthrough`
    case unknown(Unknown)
  }

  /// A case of a `switch`, a `catch`, or the pattern and body of a `for`.
  package struct Case {
    package let patterns: [(pattern: TypedPattern, where: TypedExpression?)]
    package let body: Block
    /// This is set for the one case of a `switch` that is taken if its subject is not known.
    package var guess: Guess?
  }

  package let form: Form
  package let region: Region
}

/// A list of statements. It is a class so that a result builder can add to a branch once all branches have types.
package final class Block {
  package internal(set) var statements: [TypedStatement] = []
}

package indirect enum TypedCondition {
  case test(TypedExpression)
  case match(TypedPattern, TypedExpression)
  case guessable(TypedCondition, Guess)
}

package indirect enum TypedPattern {
  case wildcard
  case bind(Variable)
  case tuple([TypedPattern])
  /// The payload is matched as a tuple of the case's associated values, however many there are.
  case enumCase(Member, payload: TypedPattern)
  case some(TypedPattern)
  case none
  case cast(from: SwiftType, to: SwiftType, TypedPattern)
  /// The test, a use of `~=`, finds the subject in the variable.
  case test(Variable, TypedExpression)
  case unknown(Unknown, binding: [Variable])

  package var variables: [Variable] {
    switch self {
    case .wildcard, .none: []
    case .bind(let variable), .test(let variable, _): [variable]
    case .tuple(let elements): elements.flatMap(\.variables)
    case .enumCase(_, let inner), .some(let inner), .cast(_, _, let inner): inner.variables
    case .unknown(_, let variables): variables
    }
  }
}

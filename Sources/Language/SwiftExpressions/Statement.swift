/// A statement. Its positions are indices of tokens.
package final class Statement: Sendable {
  package enum Form: Sendable {
    case expression(Expression)
    case variables([Binding], isMutable: Bool)
    case function(String, Function)
    /// An `else if` is the only statement of `otherwise`.
    case `if`([Condition], then: [Statement], otherwise: [Statement]?)
    case `guard`([Condition], otherwise: [Statement])
    case `switch`(Expression, [Case])
    case `for`(Expression, in: Expression, where: Expression?, body: [Statement])
    case `while`([Condition], body: [Statement])
    case `repeat`([Statement], while: Expression)
    case `do`([Statement], catches: [[Statement]])
    case `defer`([Statement])
    case `return`(Expression?)
    case `throw`(Expression)
    case `break`, `continue`, `fallthrough`
    /// An `#if` that depends on the build, with what a preview runs: `DEBUG` holds, and no other flag does.
    case conditional(inPreview: [Statement])
    /// Well formed and not looked into: a local type, or a jump to a label.
    case opaque
  }

  package struct Binding: Sendable {
    package let pattern: Expression
    package var type: TypeName?
    package var value: Expression?
    /// Whether it has accessors, observers or a wrapper.
    package var isManaged = false
  }

  package struct Case: Sendable {
    /// Empty for `default`.
    package let patterns: [(pattern: Expression, where: Expression?)]
    package let body: [Statement]
  }

  package let form: Form
  package let tokens: Range<Int>

  init(_ form: Form, _ tokens: Range<Int>) {
    self.form = form
    self.tokens = tokens
  }
}

package enum Condition: Sendable {
  case test(Expression)
  /// `let name = value`.
  case unwrap(Statement.Binding, isMutable: Bool)
  /// `case pattern = value`.
  case match(Expression, Expression)
  /// `#available` is true, and `#unavailable` false.
  case availability(Bool)
}

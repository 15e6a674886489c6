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
    /// This is an `#if` that depends on the build. It holds what a preview runs, where `DEBUG` is the only flag.
    case conditional(inPreview: [Statement])
    /// The statement is well formed but not looked into: a local type, or a jump to a label.
    case opaque
  }

  /// One variable, or one tuple of them, of a `let` or `var`.
  package struct Binding: Sendable {
    package let pattern: Expression
    package var type: TypeName?
    package var value: Expression?
    /// Whether it has accessors, observers or a wrapper.
    package var isManaged = false
  }

  /// One case of a `switch`.
  package struct Case: Sendable {
    /// The `default` case has no patterns.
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

/// One of the conditions of an `if`, a `guard` or a `while`.
package enum Condition: Sendable {
  case test(Expression)
  /// This is `let name = value`.
  case unwrap(Statement.Binding, isMutable: Bool)
  /// This is `case pattern = value`.
  case match(Expression, Expression)
  /// The value is true for `#available`, and false for `#unavailable`.
  case availability(Bool)
}

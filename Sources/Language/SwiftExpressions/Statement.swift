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
    /// A type after the pattern is kept as a cast with the sign `:`.
    case `for`(Expression, in: Expression, where: Expression?, body: [Statement])
    case `while`([Condition], body: [Statement])
    case `repeat`([Statement], while: Expression)
    /// A `catch` with no patterns takes any error, under the name `error`.
    case `do`([Statement], catches: [Case])
    case `defer`([Statement])
    case `return`(Expression?)
    case `throw`(Expression)
    case `break`(label: String?)
    case `continue`(label: String?)
    case `fallthrough`
    /// This is a local type or type alias. The statement's tokens are its declaration.
    case type
    /// This is an `#if` that depends on the build. It holds what a preview runs, where `DEBUG` is the only flag.
    case conditional(inPreview: [Statement])
    /// The statement depends on the build in a way that cannot be read, as a `switch` with an `#if` around a case does.
    case opaque
  }

  /// One variable, or one tuple of them, of a `let` or `var`.
  package struct Binding: Sendable {
    package let pattern: Expression
    package var type: TypeName?
    package var value: Expression?
    package var attributes: [Attribute] = []
    package var modifiers: [String] = []
    package var accessors: [AccessorBlock] = []

    /// Whether it has accessors, observers, a wrapper or a modifier such as `lazy`.
    package var isManaged: Bool { !attributes.isEmpty || !modifiers.isEmpty || !accessors.isEmpty }

    package init(pattern: Expression, type: TypeName? = nil, value: Expression? = nil) {
      self.pattern = pattern
      self.type = type
      self.value = value
    }
  }

  /// One case of a `switch`.
  package struct Case: Sendable {
    /// The `default` case has no patterns.
    package let patterns: [(pattern: Expression, where: Expression?)]
    package let body: [Statement]

    package init(patterns: [(pattern: Expression, where: Expression?)], body: [Statement]) {
      self.patterns = patterns
      self.body = body
    }
  }

  package let form: Form
  package let tokens: Range<Int>
  package let label: String?

  package init(_ form: Form, _ tokens: Range<Int>, label: String? = nil) {
    self.label = label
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
  /// The flag is true for `#available`, and false for `#unavailable`. The number is the major version of iOS, if any.
  case availability(Bool, system: Int?)
}

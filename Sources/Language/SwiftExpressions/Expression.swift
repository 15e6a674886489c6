/// An expression or a pattern. Its positions are indices of tokens.
package final class Expression: Sendable {
  package enum Form: Sendable {
    /// A number keeps its spelling, without underscores.
    case integer(String)
    case real(String)
    /// There is one more text than there are interpolations.
    case string(texts: [String], interpolations: [[Argument]])
    case bool(Bool)
    case `nil`
    /// `self`, `$0` and `_` also count as names.
    case name(String)
    case implicitMember(String)
    case member(Expression, String)
    case call(Expression, [Argument])
    case `subscript`(Expression, [Argument])
    case prefix(String, Expression)
    /// The `?` of an optional chain also counts as a postfix operator.
    case postfix(Expression, String)
    /// This wraps a whole chain that has a `?` in it, such as `a?.b.c()`.
    case optionalChain(Expression)
    /// An assignment also counts as a binary operation.
    case binary(Expression, String, Expression)
    case ternary(Expression, Expression, Expression)
    /// The string is `as`, `as?`, `as!` or `is`.
    case cast(Expression, String, TypeName)
    /// The string is `try`, `try?`, `try!` or `await`, or the `repeat` or `each` of a parameter pack.
    case effect(String, Expression)
    /// A tuple with one element and no label is only a pair of parentheses.
    case tuple([Argument])
    case array([Expression])
    case dictionary([(key: Expression, value: Expression)])
    case closure(Function)
    /// The macro's name leaves out the `#`.
    case macro(String, [Argument])
    /// This is an `if` or a `switch` that is used as a value.
    case statement(Statement)
    /// This is the part of a pattern that follows `let` or `var`.
    case binding(Expression)
    /// The expression is well formed but not looked into: a key path, a regular expression, an operator as a function.
    case opaque
  }

  package let form: Form
  package let tokens: Range<Int>

  package init(_ form: Form, _ tokens: Range<Int>) {
    self.form = form
    self.tokens = tokens
  }
}

/// An argument of a call, a subscript or an interpolation, or an element of a tuple.
package struct Argument: Sendable {
  package let label: String?
  package let value: Expression
  /// Whether this is the first trailing closure, which matches a parameter whatever its label.
  package var isTrailing = false

  package init(label: String?, value: Expression) {
    self.label = label
    self.value = value
  }
}

/// A closure, or the signature and body of a function, an initialiser or a getter.
package struct Function: Sendable {
  package struct Parameter: Sendable {
    package let label: String?
    package let name: String
    package var type: TypeName?
    package var defaultValue: Expression?
    package var isInout = false
    package var isAutoclosure = false
    package var isVariadic = false

    package init(label: String?, name: String, type: TypeName? = nil) {
      self.label = label
      self.name = name
      self.type = type
    }
  }

  /// This is nil for a closure that has no signature, and so uses `$0`.
  package var parameters: [Parameter]?
  package var result: TypeName?
  package var body: [Statement] = []
  /// The names that a closure copies as it is made, as in `[count]`. It is nil if the capture list does more than that.
  package var captures: [String]? = []
}

extension Function {
  /// Makes the closure that an `@autoclosure` makes of its argument.
  package init(returning value: Expression) {
    self.init(parameters: [], body: [Statement(.expression(value), value.tokens)])
  }
}

/// A type as it is written.
package indirect enum TypeName: Sendable, Equatable {
  /// A name is kept as its dotted parts, without generic arguments.
  case named([String])
  /// This is a name with one generic argument, such as `Binding<Bool>`.
  case generic([String], TypeName)
  case optional(TypeName)
  case array(TypeName)
  case dictionary(TypeName, TypeName)
  case tuple([TypeName], labels: [String?])
  case function([TypeName], result: TypeName)
  /// The type is opaque, existential, composed or a metatype.
  case other
}

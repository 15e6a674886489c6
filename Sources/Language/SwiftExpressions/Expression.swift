/// An expression or a pattern. Its positions are indices of tokens.
package final class Expression: Sendable {
  package enum Form: Sendable {
    /// As they are spelled, without underscores.
    case integer(String)
    case real(String)
    /// There is one more text than there are interpolations.
    case string(texts: [String], interpolations: [[Argument]])
    case bool(Bool)
    case `nil`
    /// Also `self`, `$0` and `_`.
    case name(String)
    case implicitMember(String)
    case member(Expression, String)
    case call(Expression, [Argument])
    case `subscript`(Expression, [Argument])
    case prefix(String, Expression)
    /// Also the `?` of an optional chain.
    case postfix(Expression, String)
    /// All of a run of postfixes that has a `?` in it.
    case optionalChain(Expression)
    /// Also an assignment.
    case binary(Expression, String, Expression)
    case ternary(Expression, Expression, Expression)
    /// With `as`, `as?`, `as!` or `is`.
    case cast(Expression, String, TypeName)
    /// `try`, `try?`, `try!` or `await`.
    case effect(String, Expression)
    /// With one element and no label, it is only parentheses.
    case tuple([Argument])
    case array([Expression])
    case dictionary([(key: Expression, value: Expression)])
    case closure(Function)
    /// Named without its `#`.
    case macro(String, [Argument])
    /// An `if` or a `switch`.
    case statement(Statement)
    /// In a pattern, what follows `let` or `var`.
    case binding(Expression)
    /// Well formed and not looked into: a key path, a regular expression, an operator as a function.
    case opaque
  }

  package let form: Form
  package let tokens: Range<Int>

  package init(_ form: Form, _ tokens: Range<Int>) {
    self.form = form
    self.tokens = tokens
  }
}

package struct Argument: Sendable {
  package let label: String?
  package let value: Expression
  /// The first trailing closure, which matches a parameter whatever its label.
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

  /// Nil for a closure that has no signature, and so uses `$0`.
  package var parameters: [Parameter]?
  package var result: TypeName?
  package var body: [Statement] = []
  /// What a closure copies as it is made, as in `[count]`. Nil for a list that does more than that.
  package var captures: [String]? = []
}

extension Function {
  /// What an `@autoclosure` makes of its argument.
  package init(returning value: Expression) {
    self.init(parameters: [], body: [Statement(.expression(value), value.tokens)])
  }
}

/// A type as it is written.
package indirect enum TypeName: Sendable, Equatable {
  /// Its dotted parts, without generic arguments.
  case named([String])
  /// A name with one generic argument, such as `Binding<Bool>`.
  case generic([String], TypeName)
  case optional(TypeName)
  case array(TypeName)
  case dictionary(TypeName, TypeName)
  case tuple([TypeName], labels: [String?])
  case function([TypeName], result: TypeName)
  /// Opaque, existential, composed or a metatype.
  case other
}

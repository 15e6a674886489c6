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
    /// The string is `try`, `try?`, `try!`, `await`, `consume`, `copy` or `unsafe`, or the `repeat` or `each` of a pack.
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
    /// The path starts from the name `Expression.keyPathRoot`, as `\.title` gives `$root.title`.
    case keyPath(root: TypeName?, path: Expression)
    /// The pattern leaves out the slashes around it.
    case regex(String)
    /// This is an operator that is passed as a function, as in `reduce(0, +)`.
    case operatorName(String)
    /// This is a type that no other expression can spell, such as `any Error` or `() async -> Void`.
    case type(TypeName)
    /// This is the pattern `is T`.
    case isPattern(TypeName)
    /// This stands for code that does not parse. The parser itself never gives it.
    case unreadable
  }

  /// What may follow a name: the `<Int>` of `Set<Int>`, or the labels of `init(red:green:)`.
  package struct NameSuffix: Sendable {
    package var genericArguments: [TypeName] = []
    package var labels: [String?]?

    package init() {}
  }

  /// No source can declare this name.
  package static let keyPathRoot = "$root"

  package let form: Form
  package let tokens: Range<Int>
  package let suffix: NameSuffix

  package init(_ form: Form, _ tokens: Range<Int>, suffix: NameSuffix = NameSuffix()) {
    self.form = form
    self.tokens = tokens
    self.suffix = suffix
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

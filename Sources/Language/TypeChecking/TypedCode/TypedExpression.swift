import PlainText
import SwiftExpressions
import SwiftProgram

/// An expression whose names, overloads and conversions have all been settled.
package final class TypedExpression {
  package enum Form {
    /// The expression's type says what the literal makes.
    case literal(Literal)
    case arrayLiteral([TypedExpression])
    case dictionaryLiteral([(key: TypedExpression, value: TypedExpression)])
    /// This is a `String` made of the descriptions of its pieces.
    case interpolation([TypedExpression])
    case tuple([TypedExpression])
    case metatype(SwiftType)
    /// This is `type(of:)`.
    case dynamicType(TypedExpression)
    case closure(Body)
    case localFunction(LocalFunction, Substitution)
    case keyPath(KeyPathLiteral)

    case variable(Variable)
    /// This is a property, a global variable or a subscript.
    case storage(Call)
    case tupleElement(TypedExpression, Int)
    case keyPathAccess(root: TypedExpression, path: TypedExpression)
    /// This is the `_` that may be assigned to.
    case discard
    case assignment(TypedExpression, TypedExpression)
    /// This is an argument that the callee may change.
    case `inout`(TypedExpression)

    case call(Call)
    /// This calls a value of a function type.
    case application(TypedExpression, [TypedExpression])
    case defaultArgument(MemberUse, position: Int)
    /// This makes `self` the result of `self.init` or `super.init`. If that is optional and nil, the caller fails too.
    case delegation(TypedExpression, self: Variable, canFail: Bool)

    /// This puts a value into an optional.
    case wrap(TypedExpression)
    case forceUnwrap(TypedExpression)
    /// This is the `?` in a chain, which leaves the nearest `chain` around it when it meets nil.
    case chainUnwrap(TypedExpression)
    case chain(TypedExpression, Region)
    case isNil(TypedExpression)
    /// This is any other implicit conversion, from the type of its operand to its own.
    case conversion(TypedExpression)
    /// This is `as?`, to the type inside its own.
    case conditionalCast(TypedExpression)
    case forcedCast(TypedExpression)

    /// `?:`, `&&`, `||` and `??` all become this.
    case choice(TypedCondition, TypedExpression, TypedExpression, Region)
    case `try`(TypedExpression)
    case optionalTry(TypedExpression, Region)
    case forcedTry(TypedExpression)
    /// This runs statements, and then gives a value that may use their variables.
    case block(Block, TypedExpression)
    /// This is code that cannot be run.
    case unknown(Unknown, Region)
  }

  package let form: Form
  package let type: SwiftType
  /// The index of a token, for the line of a trap.
  package let position: Int
  /// How much this reading of the expression counts against it, when there are several.
  let cost: Cost
  /// Whether it is an optional that was declared with `!`.
  let isImplicitlyUnwrapped: Bool

  init(_ form: Form, _ type: SwiftType, at position: Int, cost: Cost = .free, isImplicitlyUnwrapped: Bool = false) {
    self.form = form
    self.type = type
    self.position = position
    self.cost = cost
    self.isImplicitlyUnwrapped = isImplicitlyUnwrapped
  }

  /// Makes an expression that has this one as its only operand.
  func giving(_ form: Form, _ type: SwiftType, adding extra: Cost = .free) -> TypedExpression {
    TypedExpression(form, type, at: position, cost: cost + extra)
  }

  func costing(_ extra: Cost) -> TypedExpression {
    TypedExpression(form, type, at: position, cost: cost + extra, isImplicitlyUnwrapped: isImplicitlyUnwrapped)
  }
}

package enum Literal {
  case integer(Int128)
  /// The text is kept, since a `Float` or a `Decimal` is not a rounded `Double`.
  case real(String)
  case string(String)
  case bool(Bool)
  case `nil`

  /// Fails unless the expression is a literal without interpolation, or a number with a minus sign.
  package init?(_ expression: Expression) {
    switch expression.form {
    case .integer(let digits):
      let radix = digits.begins(with: "0x") ? 16 : digits.begins(with: "0o") ? 8 : digits.begins(with: "0b") ? 2 : nil
      guard let number = Int128(digits.dropFirst(radix == nil ? 0 : 2), radix: radix ?? 10) else { return nil }
      self = .integer(number)
    case .real(let digits): self = .real(digits)
    case .string(let texts, let interpolations) where interpolations.isEmpty: self = .string(texts.joined())
    case .bool(let flag): self = .bool(flag)
    case .prefix("-", let operand):
      switch (operand.form, Literal(operand)) {
      case (.integer, .integer(let number)): self = .integer(-number)
      case (.real, .real(let digits)): self = .real("-" + digits)
      default: return nil
      }
    default: return nil
    }
  }
}

/// One use of a member.
package struct Call {
  package enum Access {
    case usual
    /// The member is reached through `super`, so no override counts.
    case inherited
    /// An initialiser uses a property of its own type, which calls no observers and may give a wrapper its first value.
    case initializing
    /// An observer uses its own property, which calls no observers.
    case unobserved
  }

  package var use: MemberUse
  /// The instance, or the type for a static member or an initialiser. A global has none.
  package var receiver: TypedExpression?
  /// There is one for each parameter. A variadic one is an array.
  package var arguments: [TypedExpression] = []
  /// For an initialiser, the first argument that was written for each parameter.
  package var written: [Argument?]?
  package var access = Access.usual
  /// The arguments of an existential type whose own types become generic arguments of the callee.
  package var opened: [(position: Int, parameter: GenericParameter)] = []
}

package struct KeyPathLiteral {
  /// The path as it is written, such as `.address.city`. It is nil if the path has a subscript.
  package let name: String?
  /// Its parameter is the root.
  package let getter: Body
  /// Its parameters are the root, as `inout`, and the new value.
  package let setter: Body?
}

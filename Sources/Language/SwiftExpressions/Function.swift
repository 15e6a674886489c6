/// A closure, or the signature and body of a function, an initialiser, a subscript or an accessor.
package struct Function: Sendable {
  package struct Parameter: Sendable {
    package var label: String?
    package let name: String
    package var type: TypeName?
    package var defaultValue: Expression?
    package var attributes: [Attribute] = []
    /// Whether a label is written apart from the name, which is how a subscript's parameter gets one.
    package var hasTwoNames = false
    package var isInout = false
    package var isAutoclosure = false
    package var isVariadic = false

    package init(label: String?, name: String, type: TypeName? = nil) {
      self.label = label
      self.name = name
      self.type = type
    }
  }

  /// One entry of a closure's capture list.
  package struct Capture: Sendable {
    package let name: String
    package let value: Expression
    package let ownership: Ownership

    package init(name: String, value: Expression, ownership: Ownership) {
      self.name = name
      self.value = value
      self.ownership = ownership
    }
  }

  package struct Effects: Sendable {
    package var isAsync = false
    /// This is also true for `rethrows`.
    package var canThrow = false
    /// The type in `throws(Failure)`.
    package var thrownType: TypeName?

    package init() {}
  }

  /// This is nil for a closure that has no signature, and so uses `$0`.
  package var parameters: [Parameter]?
  package var result: TypeName?
  package var body: [Statement] = []
  package var generics = Generics()
  package var effects = Effects()
  package var attributes: [Attribute] = []
  package var captures: [Capture] = []
  /// One more than the highest number in the closure's own `$0`, `$1` and so on.
  package var shorthandCount = 0

  package init(parameters: [Parameter]? = nil, body: [Statement] = []) {
    self.parameters = parameters
    self.body = body
  }

  /// Makes the closure that an `@autoclosure` makes of its argument.
  package init(returning value: Expression) {
    self.init(parameters: [], body: [Statement(.expression(value), value.tokens)])
  }
}

/// How a variable holds an object.
package enum Ownership: Sendable {
  case strong, weak, unowned
}

/// One block of a property or a subscript, such as `get` or `didSet`.
package struct AccessorBlock: Sendable {
  package enum Kind: String, Sendable {
    case get, set, willSet, didSet
    /// This is `init`, `_read`, `_modify` or any other that is seldom written.
    case other
  }

  package let kind: Kind
  /// The name in `set(name)`.
  package var parameter: String?
  /// This is nil unless `mutating` or `nonmutating` is written.
  package var isMutating: Bool?
  package var effects = Function.Effects()
  /// The open brace of its body, which a protocol's requirement lacks.
  package var body: Int?
}

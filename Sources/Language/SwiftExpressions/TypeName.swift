/// A type as it is written.
package indirect enum TypeName: Sendable, Equatable {
  /// One name of a dotted type, with its generic arguments.
  package struct Part: Sendable, Equatable {
    package let name: String
    package let arguments: [TypeName]

    package init(_ name: String, arguments: [TypeName] = []) {
      self.name = name
      self.arguments = arguments
    }
  }

  case named([Part])
  case optional(TypeName)
  /// This is `T!`.
  case implicitlyUnwrapped(TypeName)
  case array(TypeName)
  case dictionary(TypeName, TypeName)
  case tuple([TypeName], labels: [String?])
  case function([TypeName], result: TypeName)
  /// This stands only among the parameters of a function type.
  case `inout`(TypeName)
  /// This is `some P`.
  case opaque(TypeName)
  /// This is `any P`.
  case existential(TypeName)
  /// This is `P & Q`.
  case composition([TypeName])
  /// This is `T.Type` or `P.Protocol`.
  case metatype(TypeName)
  /// This is `~Copyable`, which takes a conformance away.
  case suppressed
  /// This is a parameter pack or a number as a generic argument.
  case other

  package init(_ name: String, arguments: [TypeName] = []) { self = .named([Part(name, arguments: arguments)]) }

  /// The names of a dotted type, without generic arguments. Any other type has none.
  package var names: [String] {
    guard case .named(let parts) = self else { return [] }
    return parts.map(\.name)
  }
}

/// The generic parameters of a declaration, and what it demands of them in angle brackets and after `where`.
package struct Generics: Sendable {
  package enum Requirement: Sendable {
    case conforms(TypeName, to: TypeName)
    case same(TypeName, TypeName)
  }

  package var parameters: [String] = []
  package var requirements: [Requirement] = []
}

/// An attribute, such as `@MainActor` or `@Clamped(to: 0...1)`.
package struct Attribute: Sendable {
  /// What follows the `@`.
  package let name: TypeName
  /// The open parenthesis of its arguments. They are read on demand, since those of `@available` are no expressions.
  package let arguments: Int?
  package let position: Int
}

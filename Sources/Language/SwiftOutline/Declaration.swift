/// A top-level declaration or a member of a type. Its positions are indices of tokens.
package struct Declaration: Sendable, Equatable {
  package enum Kind: Sendable {
    case `struct`, `class`, `enum`, actor, `protocol`, `extension`
    case function, initializer, variable, enumCase, `import`, `typealias`
    /// This is `#Preview` or any other freestanding macro. Its name leaves out the `#`.
    case macroExpansion
    /// This is a subscript, deinitializer, operator, precedence group, associated type or macro definition.
    case other

    /// Whether its body holds declarations.
    package var hasMembers: Bool {
      switch self {
      case .struct, .class, .enum, .actor, .protocol, .extension: true
      default: false
      }
    }
  }

  package struct Modifiers: OptionSet, Sendable, Hashable {
    package let rawValue: UInt8

    package init(rawValue: UInt8) { self.rawValue = rawValue }

    /// This also stands for `class` on a member.
    package static let `static` = Modifiers(rawValue: 1 << 0)
    /// This also stands for `fileprivate`, but not for `private(set)`.
    package static let `private` = Modifiers(rawValue: 1 << 1)
    /// This also stands for `open`.
    package static let `public` = Modifiers(rawValue: 1 << 2)
    package static let `package` = Modifiers(rawValue: 1 << 3)
    package static let `override` = Modifiers(rawValue: 1 << 4)
    package static let `lazy` = Modifiers(rawValue: 1 << 5)
    package static let `convenience` = Modifiers(rawValue: 1 << 6)
    package static let `required` = Modifiers(rawValue: 1 << 7)
  }

  package let kind: Kind
  /// The declared name. An extension has its type's dotted name without generics, and an import has its module's.
  ///
  /// A variable or enum case gives one declaration for each name that it binds.
  package internal(set) var name = ""
  /// The index in `Outline.declarations` of the type that holds it, or nil at the top level.
  package internal(set) var parent: Int?
  /// The indices in `Outline.declarations` of its members, their members, and so on.
  package internal(set) var descendants = 0..<0
  /// All of its tokens, starting with the first attribute or modifier.
  package internal(set) var tokens: Range<Int>
  /// The token that gives its kind, such as `struct` or `func`.
  package let keyword: Int
  package internal(set) var nameToken: Int
  /// The `@name` token of each attribute.
  package let attributes: [Int]
  package let modifiers: Modifiers
  /// The last identifier of each inherited type; `A & B` gives both.
  package internal(set) var inherited: [String] = []
  /// The open parenthesis of the parameters, associated values or macro arguments.
  package internal(set) var parameters: Int?
  /// A variable's annotation or a function's return type.
  package internal(set) var type: Range<Int>?
  /// The tokens that follow `=`.
  package internal(set) var value: Range<Int>?
  /// The tokens from the `where` keyword to the last requirement.
  package internal(set) var whereClause: Range<Int>?
  /// The open brace of the members, the body, the accessors or a macro's trailing closure.
  package internal(set) var body: Int?
}

package typealias Modifiers = Declaration.Modifiers

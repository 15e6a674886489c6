/// A top-level declaration or a member of a type. Its positions are indices of tokens.
package struct Declaration: Sendable, Equatable {
  package enum Kind: Sendable {
    case `struct`, `class`, `enum`, actor, `protocol`, `extension`
    case function, initializer, variable, enumCase, `import`, `typealias`
    /// `#Preview` and its kin, named without the `#`.
    case macroExpansion
    /// A subscript, deinitializer, operator, precedence group, associated type or macro.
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

    /// Also `class` on a member.
    package static let `static` = Modifiers(rawValue: 1 << 0)
    /// Also `fileprivate`, but not `private(set)`.
    package static let `private` = Modifiers(rawValue: 1 << 1)
    /// Also `open`.
    package static let `public` = Modifiers(rawValue: 1 << 2)
    package static let `package` = Modifiers(rawValue: 1 << 3)
    package static let `override` = Modifiers(rawValue: 1 << 4)
    package static let `lazy` = Modifiers(rawValue: 1 << 5)
    package static let `convenience` = Modifiers(rawValue: 1 << 6)
    package static let `required` = Modifiers(rawValue: 1 << 7)
  }

  package let kind: Kind
  /// For an extension, the dotted type without generics; for an import, the module.
  ///
  /// A variable or enum case gives one declaration for each name that it binds.
  package internal(set) var name = ""
  /// An index in `Outline.declarations`.
  package internal(set) var parent: Int?
  /// Indices in `Outline.declarations`.
  package internal(set) var descendants = 0..<0
  /// From the first attribute or modifier to the last token.
  package internal(set) var tokens: Range<Int>
  package let keyword: Int
  package internal(set) var nameToken: Int
  package let attributes: [Int]
  package let modifiers: Modifiers
  /// The last identifier of each inherited type; `A & B` gives both.
  package internal(set) var inherited: [String] = []
  /// The open parenthesis of the parameters, associated values or macro arguments.
  package internal(set) var parameters: Int?
  /// A variable's annotation or a function's return type.
  package internal(set) var type: Range<Int>?
  /// What follows `=`.
  package internal(set) var value: Range<Int>?
  /// From the `where` keyword to the last requirement.
  package internal(set) var whereClause: Range<Int>?
  /// The open brace of the members, the body, the accessors or a macro's trailing closure.
  package internal(set) var body: Int?
}

package typealias Modifiers = Declaration.Modifiers

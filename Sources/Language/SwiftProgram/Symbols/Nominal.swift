import SwiftExpressions
import SwiftOutline

/// A struct, class, enum, actor or protocol.
package final class Nominal: Identified {
  package enum Kind {
    case `struct`, `enum`, `protocol`
    /// An actor also counts as a class, since all tasks run on one queue.
    case `class`
  }

  package let name: String
  package let kind: Kind
  package let file: SourceFile
  package let index: Int
  package let syntax: DeclarationSyntax
  /// The type that it is nested in.
  package let parent: Nominal?
  /// The generic parameters of the types around it, and then its own.
  package let parameters: [GenericParameter]
  /// What `Self` stands for in a protocol or a class.
  package let selfParameter = GenericParameter("Self")
  /// Which of the library's fundamental types this is, if any.
  package let builtin: Builtin?
  /// The scope that its declaration stands in.
  let outerScope: TypeScope

  init(at index: Int, of file: SourceFile, syntax: DeclarationSyntax, in scope: TypeScope) {
    let declaration = file.outline.declarations[index]
    name = declaration.name
    kind =
      switch declaration.kind {
      case .struct: .struct
      case .enum: .enum
      case .protocol: .protocol
      default: .class
      }
    self.file = file
    self.index = index
    self.syntax = syntax
    outerScope = scope
    parent = scope.container?.nominal
    // The names in a protocol's angle brackets are associated types.
    let own = syntax.signature.generics.parameters.map(GenericParameter.init)
    parameters = kind == .protocol ? [] : (parent?.parameters ?? []) + own
    builtin = file.isLibrary && parent == nil ? Builtin(rawValue: name) : nil
  }

  /// The name with those of the types around it, as in `Card.Style`.
  package var dottedName: String { parent.map { $0.dottedName + "." + name } ?? name }

  package var ownParameters: ArraySlice<GenericParameter> { parameters.dropFirst(parent?.parameters.count ?? 0) }

  /// The type that `self` has inside it.
  package var selfType: SwiftType {
    kind == .protocol ? .parameter(selfParameter) : .nominal(self, parameters.map(SwiftType.parameter))
  }

  /// The type that its initialisers give. A subclass may inherit those of a class.
  var madeType: SwiftType { kind == .class ? .parameter(selfParameter) : selfType }

  /// Whether it is declared inside a function or is private, either of which shows in its name at run time.
  package var hasPrivateName: Bool {
    file !== file.home || declaration.modifiers.contains(.private) || parent?.hasPrivateName == true
  }

  /// Whether the build decides which members its body has.
  package var dependsOnBuild: Bool {
    declaration.body.map { file.tokens.dependsOnBuild(in: file.tokens.inside(groupAt: $0)) } == true
  }

  package var location: SourceLocation? { file.location(at: declaration.nameToken) }

  package func hasAttribute(_ name: String) -> Bool { syntax.attributes.contains { $0.name.names.last == name } }

  var declaration: Declaration { file.outline.declarations[index] }
}

/// A placeholder for a type, such as the `Element` of `Array`.
package final class GenericParameter: Identified {
  package let name: String

  package init(_ name: String) { self.name = name }
}

/// The body of a type, or one extension of it.
package final class Container: Identified {
  package let nominal: Nominal
  package let isExtension: Bool
  let file: SourceFile
  let index: Int
  let syntax: DeclarationSyntax

  init(of nominal: Nominal, at index: Int, of file: SourceFile, syntax: DeclarationSyntax) {
    self.nominal = nominal
    self.file = file
    self.index = index
    self.syntax = syntax
    isExtension = file.outline.declarations[index].kind == .extension
  }

  /// The scope that its members stand in. An extension does not see the names around a nested type.
  package var scope: TypeScope {
    let isApart = isExtension && file === file.home
    return TypeScope(file: file, parent: isApart ? nil : nominal.outerScope, container: self)
  }

  var declaration: Declaration { file.outline.declarations[index] }
}

import SwiftExpressions
import SwiftOutline

/// A variable, function, initialiser, subscript or enum case. One at a file's top level counts as a member of nothing.
package final class Member: Identified {
  package enum Kind {
    case variable, function, initializer, `subscript`, enumCase
  }

  package enum Origin {
    case written
    /// This is the `_name` that holds a property's wrapper.
    case wrapperStorage(of: Member)
    /// This is the `$name` of a wrapped property.
    case wrapperProjection(of: Member)
    /// This is an initialiser that the compiler provides, with a parameter for each of these properties.
    case memberwise([Member])
  }

  package let kind: Kind
  package let name: String
  package let file: SourceFile
  package let index: Int
  package let syntax: DeclarationSyntax
  package let container: Container?
  package let origin: Origin
  package let isStatic: Bool
  /// The labels that its arguments may have, which need no type to be resolved. The later ones for a variadic parameter
  /// have none. This is nil if it is not written in the source.
  package let writtenLabels: [String?]?

  init(
    _ kind: Kind, named name: String, at index: Int, of file: SourceFile, syntax: DeclarationSyntax,
    in container: Container?, origin: Origin = .written
  ) {
    self.kind = kind
    self.name = name
    self.file = file
    self.index = index
    self.syntax = syntax
    self.container = container
    self.origin = origin
    isStatic = kind == .enumCase || file.outline.declarations[index].modifiers.contains(.static)
    let parameters = syntax.signature.parameters ?? []
    let labels = parameters.map(\.label) + (parameters.contains(where: \.isVariadic) ? [nil] : [])
    writtenLabels = if case .written = origin { labels } else { nil }
  }

  package var declaration: Declaration { file.outline.declarations[index] }
  package var owner: Nominal? { container?.nominal }
  package var location: SourceLocation? { file.location(at: declaration.nameToken) }
  package var isInstanceMember: Bool { container != nil && !isStatic && kind != .initializer }
  package var isLet: Bool { file.tokens.has("let", at: declaration.keyword) }
  package var isMutating: Bool { hasModifier("mutating") }

  /// Whether a protocol declares it in its body, so that each conforming type has its own.
  package var isRequirement: Bool { container?.isExtension == false && owner?.kind == .protocol }

  /// Whether a subclass may have another.
  package var isOverridable: Bool {
    guard let owner, owner.kind == .class, !owner.syntax.modifiers.contains("final") else { return false }
    return !hasModifier("final") && !hasModifier("static") && !isLet
  }

  /// Whether its own declaration lets it be assigned to. A property wrapper may still forbid that.
  package var isDeclaredSettable: Bool { accessor(.get) == nil ? !isLet : accessor(.set) != nil }

  package var effects: Function.Effects { accessor(.get)?.effects ?? syntax.signature.effects }

  /// Whether it is there only under a flag of the build, which its type does not depend on.
  package var dependsOnBuild: Bool { file.isUnderFlag(declarationAt: index, apartFrom: owner) }

  /// As code elsewhere would write it, such as `Color.brand`.
  package var dottedName: String { owner.map { $0.dottedName + "." + name } ?? name }

  package func hasModifier(_ word: String) -> Bool { syntax.modifiers.contains(word) }

  package func hasAttribute(_ name: String) -> Bool { syntax.attributes.contains { $0.name.names.last == name } }

  package func accessor(_ kind: AccessorBlock.Kind) -> AccessorBlock? { syntax.accessors.first { $0.kind == kind } }
}

/// A member, with the types that the generic parameters around it stand for at one use.
package struct MemberUse {
  package let member: Member
  package var substitution: Substitution

  package init(_ member: Member, _ substitution: Substitution = Substitution()) {
    self.member = member
    self.substitution = substitution
  }
}

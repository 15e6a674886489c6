import Catalog
import Hashing
import PlainText
import SwiftExpressions
import SwiftOutline

/// A type or a member, and the file that declares it.
package struct Definition: Hashable, Sendable {
  package let unit: SourceUnit
  package let index: Int

  package init(unit: SourceUnit, index: Int) { (self.unit, self.index) = (unit, index) }

  package var declaration: Declaration { unit.outline.declarations[index] }
  /// The dotted name of the type that it lies in.
  var owner: String { unit.typeName(at: declaration.parent) }

  /// As code elsewhere would write it: `Color.brand`.
  package var name: String {
    let type = owner == "ShapeStyle" ? "Color" : owner
    return type.isEmpty ? declaration.name : type + "." + declaration.name
  }

  var isStatic: Bool {
    declaration.modifiers.contains(.static) || declaration.kind == .enumCase || declaration.parent == nil
  }
  var isPrivate: Bool { modifiers.contains(.private) }
  var isPublic: Bool { !modifiers.isDisjoint(with: [.public, .package]) }
  var isComputed: Bool { unit.tokens.getter(of: declaration) != nil }
  var isStored: Bool { declaration.kind == .variable && !isStatic && !isComputed }
  var isMutable: Bool { unit.tokens.has("var", at: declaration.keyword) }
  var isMutating: Bool {
    (declaration.tokens.lowerBound..<declaration.keyword).contains { unit.tokens.has("mutating", at: $0) }
  }
  var hasConditionalMembers: Bool {
    let inside = declaration.body.map(unit.tokens.inside(groupAt:)) ?? 0..<0
    return sequence(first: inside.lowerBound, next: unit.tokens.end(ofGroupAt:)).prefix(while: inside.contains).contains
    { unit.tokens.has("#if", at: $0) }
  }

  var isFailable: Bool { unit.tokens.has("?", at: declaration.keyword + 1) }

  /// Whether its own file gives it another value.
  var isAssigned: Bool { unit.assignedNames.contains(declaration.name) }

  /// Whether a property wrapper, and not the declaration, says what its value is.
  var isWrapped: Bool {
    declaration.attributes.map(unit.tokens.spelling).contains {
      $0.utf8.dropFirst().first?.isUppercase == true && $0 != "@MainActor" && $0 != "@IBInspectable"
    }
  }

  var isClass: Bool { declaration.kind == .class || declaration.kind == .actor }

  func hasAttribute(startingWith start: String) -> Bool {
    declaration.attributes.contains { unit.tokens.spelling(at: $0).begins(with: start) }
  }

  /// Nil when it does not parse.
  var function: Function? { unit.function(at: index) }
  var value: Expression? { unit.value(at: index) }
  var annotation: TypeName? { declaration.type.flatMap { try? ExpressionParser.type($0, of: unit.tokens) } }

  /// With those of its extension.
  private var modifiers: Modifiers {
    let parent = declaration.parent.map { unit.outline.declarations[$0] }
    return parent?.kind == .extension ? declaration.modifiers.union(parent?.modifiers ?? []) : declaration.modifiers
  }

  package static func == (left: Definition, right: Definition) -> Bool {
    left.unit === right.unit && left.index == right.index
  }

  package func hash(into hasher: inout Hasher) { hasher.combine(unit.path.quickHash &+ UInt64(index)) }
}

import Catalog
import PlainText
import SwiftExpressions
import SwiftOutline
import Synchronization

/// A Swift file as it is compiled for iOS. Each declaration is parsed when it is first asked for.
package final class SourceUnit: Sendable {
  package let path: RepoPath
  package let outline: Outline
  /// The dotted name of each type and extension, by its index.
  private let typeNames: [Int: String]
  private let types: [String: Int]
  /// By the dotted name of their type, which is empty for globals.
  private let members: [String: [Int]]
  private let membersByName: [[String]: [Int]]
  private let functions = Mutex<[Int: Function?]>([:])
  private let values = Mutex<[Int: Expression?]>([:])

  package init(_ outline: Outline, at path: RepoPath) {
    (self.path, self.outline) = (path, outline)
    var isInactive = [Bool](repeating: false, count: outline.tokens.count)
    for range in outline.tokens.inactiveRanges where !isInactive[range.lowerBound] {
      for index in range { isInactive[index] = true }
    }
    var (typeNames, types) = ([Int: String](), [String: Int]())
    var (members, membersByName) = ([String: [Int]](), [[String]: [Int]]())
    for (index, declaration) in outline.declarations.enumerated() where !isInactive[declaration.keyword] {
      guard let owner = declaration.parent.map({ typeNames[$0] }) ?? "", owner.utf8.count < 400 else { continue }
      guard declaration.kind.hasMembers else {
        members[owner, default: []].append(index)
        membersByName[[owner, declaration.kind == .initializer ? "init" : declaration.name], default: []].append(index)
        continue
      }
      let name = owner.isEmpty ? declaration.name.withoutSystemModule : owner + "." + declaration.name
      typeNames[index] = name
      if declaration.kind != .extension, types[name] == nil { types[name] = index }
    }
    (self.typeNames, self.types, self.members, self.membersByName) = (typeNames, types, members, membersByName)
  }

  var tokens: Tokens { outline.tokens }

  func type(named name: String) -> Definition? { types[name].map { Definition(unit: self, index: $0) } }

  package func members(of type: String) -> [Definition] {
    members[type, default: []].map { Definition(unit: self, index: $0) }
  }

  package func members(named name: String, of type: String) -> [Definition] {
    membersByName[[type, name], default: []].map { Definition(unit: self, index: $0) }
  }

  fileprivate func typeName(at index: Int?) -> String { index.flatMap { typeNames[$0] } ?? "" }

  fileprivate func function(at index: Int) -> Function? {
    functions.withLock { known in
      if known[index] == nil { known[index] = .some(try? Parser.function(outline.declarations[index], of: tokens)) }
      return known[index] ?? nil
    }
  }

  fileprivate func value(at index: Int) -> Expression? {
    values.withLock { known in
      if known[index] == nil {
        known[index] = .some(outline.declarations[index].value.flatMap { try? Parser.expression($0, of: tokens) })
      }
      return known[index] ?? nil
    }
  }
}

/// A type or a member, and the file that declares it.
package struct Definition: Hashable, Sendable {
  package let unit: SourceUnit
  package let index: Int

  package init(unit: SourceUnit, index: Int) { (self.unit, self.index) = (unit, index) }

  /// False under an `#if` that does not hold on iOS.
  package var isActive: Bool { unit.members(named: declaration.name, of: owner).contains(self) }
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
  var isFailable: Bool { unit.tokens.has("?", at: declaration.keyword + 1) }

  /// Whether a property wrapper, and not the declaration, says what its value is.
  var isWrapped: Bool {
    declaration.attributes.map(unit.tokens.spelling).contains {
      $0.utf8.dropFirst().first?.isUppercase == true && $0 != "@MainActor" && $0 != "@IBInspectable"
    }
  }

  /// Nil when it does not parse.
  var function: Function? { unit.function(at: index) }
  var value: Expression? { unit.value(at: index) }
  var annotation: TypeName? { declaration.type.flatMap { try? Parser.type($0, of: unit.tokens) } }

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

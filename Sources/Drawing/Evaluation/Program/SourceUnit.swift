import Catalog
import Paths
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
  let assignedNames: Set<String>
  private let functions = Mutex<[Int: Function?]>([:])
  private let values = Mutex<[Int: Expression?]>([:])

  package init(_ outline: Outline, at path: RepoPath) {
    (self.path, self.outline) = (path, outline)
    assignedNames = outline.tokens.assignedNames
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

  var tokens: SourceTokens { outline.tokens }

  func source(of expression: Expression) -> String { tokens.text.snippet(tokens.bytes(of: expression.tokens)) }

  func type(named name: String) -> Definition? { types[name].map { Definition(unit: self, index: $0) } }

  package func members(of type: String) -> [Definition] {
    members[type, default: []].map { Definition(unit: self, index: $0) }
  }

  package func members(named name: String, of type: String) -> [Definition] {
    membersByName[[type, name], default: []].map { Definition(unit: self, index: $0) }
  }

  func typeName(at index: Int?) -> String { index.flatMap { typeNames[$0] } ?? "" }

  func function(at index: Int) -> Function? {
    functions.withLock { known in
      if known[index] == nil {
        known[index] = .some(try? ExpressionParser.function(outline.declarations[index], of: tokens))
      }
      return known[index] ?? nil
    }
  }

  func value(at index: Int) -> Expression? {
    values.withLock { known in
      if known[index] == nil {
        known[index] = .some(
          outline.declarations[index].value.flatMap { try? ExpressionParser.expression($0, of: tokens) })
      }
      return known[index] ?? nil
    }
  }
}

import Catalog
import Paths
import PlainText
import SwiftOutline

/// A Swift file's outline, with the questions that every reader asks of it.
final class SwiftFile {
  let path: RepoPath
  let outline: Outline
  let tokens: SourceTokens
  let declarations: [Declaration]
  let imports: [String]
  let isTest: Bool
  /// The members of each type, those of its extensions in this file included, by the type's dotted name.
  private let membersByType: [String: [Int]]
  /// The dotted name of each type and extension, by its index.
  private let typeNames: [Int: String]

  private static let testFrameworks: Set = ["XCTest", "Testing", "Quick", "FBSnapshotTestCase", "iOSSnapshotTestCase"]
  /// Real code nests types a few deep. Dotted names grow with depth, so deeper types are left out.
  private static let longestTypeName = 400

  init(path: RepoPath, text: SourceText) {
    self.path = path
    let outline = Outline(text)
    self.outline = outline
    tokens = outline.tokens
    declarations = outline.declarations
    let imports = outline.declarations.filter { $0.kind == .import }.map(\.name)
    self.imports = imports
    isTest = path.isInTestFolder || imports.contains(where: Self.testFrameworks.contains)

    var membersByType = [String: [Int]]()
    var typeNames = [Int: String]()
    for index in outline.declarations.indices where outline.declarations[index].kind.hasMembers {
      let declaration = outline.declarations[index]
      let owner = declaration.parent.flatMap { typeNames[$0] }
      guard declaration.parent == nil || owner != nil else { continue }
      let name = owner.map { $0 + "." + declaration.name } ?? declaration.name
      guard name.utf8.count <= Self.longestTypeName else { continue }
      typeNames[index] = name
      membersByType[name, default: []] += outline.children(of: index)
    }
    self.membersByType = membersByType
    self.typeNames = typeNames
  }

  var globals: [String] {
    outline.children(of: nil).compactMap { index in
      let isValue = [.variable, .function, .typealias].contains(declarations[index].kind)
      return isValue && !declarations[index].modifiers.contains(.private) ? declarations[index].name : nil
    }
  }

  /// The dotted name of the type or extension at `index`.
  func typeName(at index: Int?) -> String? { index.flatMap { typeNames[$0] } }

  func members(of type: String) -> [Declaration] { membersByType[type, default: []].map { declarations[$0] } }

  func doc(of declaration: Declaration) -> DocComment { doc(before: declaration.tokens.lowerBound) }

  func doc(before token: Int) -> DocComment { DocComment(before: token, in: tokens) }

  func line(of declaration: Declaration) -> Int { tokens.line(at: declaration.keyword) }

  /// Private itself, or a member of something private.
  func isPrivate(_ declaration: Declaration) -> Bool {
    var isPrivate = declaration.modifiers.contains(.private)
    var parent = declaration.parent
    while !isPrivate, let index = parent {
      isPrivate = declarations[index].modifiers.contains(.private)
      parent = declarations[index].parent
    }
    return isPrivate
  }

  /// Public itself, or a member of a public extension.
  func isPublic(_ declaration: Declaration) -> Bool {
    let parent = declaration.parent.map { declarations[$0] }
    return [declaration, parent?.kind == .extension ? parent : nil].contains {
      $0?.modifiers.isDisjoint(with: [.public, .package]) == false
    }
  }

  /// The token of the named attribute.
  func attribute(_ name: StaticString, of declaration: Declaration) -> Int? {
    declaration.attributes.first { tokens.has(name, at: $0) }
  }

  /// The tokens that give a function or variable its value.
  func content(of declaration: Declaration) -> Range<Int>? {
    declaration.value ?? declaration.body.map { tokens.inside(groupAt: $0) }
  }

  /// Whether a function's or variable's type is written with the word `View`, as in `some View`.
  func yieldsView(_ declaration: Declaration) -> Bool {
    declaration.type?.contains {
      tokens.has("View", at: $0) || tokens.has("AnyView", at: $0) || tokens.has("ModifiedContent", at: $0)
    } ?? false
  }
}

extension Declaration {
  var holdsMembers: Bool { isType || kind == .extension }

  var isType: Bool { kind.isType }
}

extension Declaration.Kind {
  var isType: Bool {
    switch self {
    case .struct, .class, .enum, .actor, .protocol: true
    default: false
    }
  }
}

extension RepoPath {
  package var isInTestFolder: Bool { parent.parts.contains { $0.ends(with: "Tests") || $0 == "Test" || $0 == "tests" } }

  /// Also the folders of what only tests use, such as `KitTestHelpers`.
  var isInTestSupport: Bool { isInTestFolder || parent.parts.contains { $0.identifierWords.contains("Test") } }
}

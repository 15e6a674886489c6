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
  /// Whether the file lies in a test folder or imports a test framework.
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

  var reexports: [String] {
    let imports = declarations.lazy.filter { $0.kind == .import }
    return imports.filter { self.attribute("@_exported", of: $0) != nil }.map(\.name)
  }

  /// The variables, functions and type aliases at the top level that other files can name.
  var globals: [String] {
    outline.children(of: nil).compactMap { index in
      let isValue = [.variable, .function, .typealias, .other].contains(declarations[index].kind)
      return isValue && !declarations[index].modifiers.contains(.private) ? declarations[index].name : nil
    }
  }

  /// The dotted name of the type or extension at `index`.
  func typeName(at index: Int?) -> String? { index.flatMap { typeNames[$0] } }

  /// The type or extension that a declaration is a member of.
  func parent(of declaration: Declaration) -> Declaration? { declaration.parent.map { declarations[$0] } }

  /// The members of the type with this dotted name, those of its extensions in this file included.
  func members(of type: String) -> [Declaration] { membersByType[type, default: []].map { declarations[$0] } }

  func doc(of declaration: Declaration) -> DocComment { doc(before: declaration.tokens.lowerBound) }

  func doc(before token: Int) -> DocComment { DocComment(before: token, in: tokens) }

  func line(of declaration: Declaration) -> Int { tokens.line(at: declaration.keyword) }

  /// Whether a declaration is private, or lies at any depth in something private.
  func isPrivate(_ declaration: Declaration) -> Bool {
    var isPrivate = declaration.modifiers.contains(.private)
    var parent = declaration.parent
    while !isPrivate, let index = parent {
      isPrivate = declarations[index].modifiers.contains(.private)
      parent = declarations[index].parent
    }
    return isPrivate
  }

  /// Whether other modules can see a declaration: it is `public` or `package`, or a member of an extension that is.
  func isPublic(_ declaration: Declaration) -> Bool {
    let visible: Modifiers = [.public, .package]
    if !declaration.modifiers.isDisjoint(with: visible) { return true }
    guard let parent = parent(of: declaration), parent.kind == .extension else { return false }
    return !parent.modifiers.isDisjoint(with: visible)
  }

  func isInPrivateExtension(_ declaration: Declaration) -> Bool {
    guard let parent = parent(of: declaration) else { return false }
    return parent.kind == .extension && parent.modifiers.contains(.private)
  }

  /// Whether a word stands among a declaration's attributes and modifiers, as `set` does in `private(set) var`.
  func isMarked(_ word: StaticString, _ declaration: Declaration) -> Bool {
    (declaration.tokens.lowerBound..<declaration.keyword).contains { tokens.has(word, at: $0) }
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
  package var isInTestFolder: Bool { parent.parts.contains(where: \.isTestFolderName) }

  /// Whether the file lies in a test folder, or in a folder of what only tests use, such as `KitTestHelpers`.
  package var isInTestSupport: Bool { isInTestFolder || parent.parts.contains { $0.identifierWords.contains("Test") } }
}

extension String {
  package var isTestFolderName: Bool { ends(with: "Tests") || self == "Test" || self == "tests" }
}

import Catalog
import Extraction
import Paths
import PlainText
import SwiftOutline
import SwiftProgram

/// What the design checks need of one Swift file. Its previews are left out, since no user sees them.
struct ProductCode: Sendable {
  /// A literal, with the name and the first line of the declaration that holds it.
  let literals: [(literal: Literal, declarationName: String, declarationLine: Int)]
  let imports: Set<String>
  /// The modules that it imports for its own module's users too.
  let reexports: [String]

  /// Tests and generated code are nobody's design.
  static func mayBe(at path: RepoPath) -> Bool {
    path.fileExtension == "swift" && !path.isInTestFolder && !path.string.lowered.contains(text: "generated")
  }

  init(_ text: [UInt8]) {
    let signs: [StaticString] = [
      "Color(", "Color.init", "colorLiteral", "ize:", "padding(", "spacing", "cornerRadius", "@_exported",
    ]
    guard signs.contains(where: text.contains(text:)) else {
      literals = []
      imports = []
      reexports = []
      return
    }
    let outline = Outline(SourceText(text))
    let tokens = outline.tokens
    let imported = outline.declarations.filter { $0.kind == .import }
    imports = Set(imported.map(\.name))
    reexports = imported.filter { $0.attributes.contains { tokens.has("@_exported", at: $0) } }.map(\.name)
    literals = outline.membersOfProduct.flatMap { declaration in
      declaration.tokens.compactMap { token in
        Literal.value(at: token, in: tokens).map {
          (Literal(value: $0, line: tokens.line(at: token)), declaration.name, tokens.line(at: declaration.keyword))
        }
      }
    }
  }
}

extension Declaration {
  private var isPreview: Bool { kind == .macroExpansion || inherited.contains("PreviewProvider") }

  /// Whether it is a preview, or a wrapper for one such as `CardPreviewHost`: a type so named, which is private or under
  /// a flag, and which only its file's previews use.
  fileprivate func isForPreviews(in outline: Outline) -> Bool {
    guard !isPreview else { return true }
    guard kind.hasMembers, name.contains(text: "Preview"),
      modifiers.contains(.private) || SourceFile(path: name, outline: outline).isUnderFlag(token: keyword)
    else { return false }
    let allowed = [tokens] + outline.declarations.filter(\.isPreview).map(\.tokens)
    return outline.tokens.identifiers(in: outline.tokens.indices).allSatisfy { token in
      outline.tokens.spelling(at: token) != name || allowed.contains { $0.contains(token) }
    }
  }
}

extension Outline {
  /// Whether a line is one of a preview's, which no user sees.
  func isForPreviews(line: Int) -> Bool {
    declarations.contains { $0.isForPreviews(in: self) && lines(of: $0).contains(line) }
  }

  /// The declarations that hold code, but for those of previews and those that `isLeftOut` names, with their members.
  func membersOfProduct(leavingOut isLeftOut: (Declaration) -> Bool) -> [Declaration] {
    var members: [Declaration] = []
    var index = 0
    while index < declarations.count {
      let declaration = declarations[index]
      guard !declaration.isForPreviews(in: self), !isLeftOut(declaration) else {
        index = max(index + 1, declaration.descendants.upperBound)
        continue
      }
      // The names of one `let a = 1, b = 2` share their tokens.
      if !declaration.kind.hasMembers, members.last?.tokens != declaration.tokens { members.append(declaration) }
      index += 1
    }
    return members
  }

  fileprivate var membersOfProduct: [Declaration] { membersOfProduct { _ in false } }
}

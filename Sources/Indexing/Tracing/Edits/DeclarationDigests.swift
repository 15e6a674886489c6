import Catalog
import Hashing
import Paths
import SwiftOutline
import SwiftProgram

/// Hashes of the declarations of one version of a Swift file. Comments and indentation are in none of them.
struct DeclarationDigests {
  /// The hashes of all declarations that share a name.
  struct Entry {
    /// What decides whether other code finds them: all before their values and their braces.
    var heads = StableHash()
    var values = StableHash()
    var bodies = StableHash()
  }

  private(set) var byName: [String: Entry] = [:]
  /// The imported modules that can change what a name means.
  let imports: Set<String>
  private let file: SourceFile

  init(_ bytes: [UInt8], at path: RepoPath) {
    file = SourceFile(path: path.string, outline: Outline(SourceText(bytes)))
    imports = file.imports.subtracting(Program.systemModules)
    for index in file.outline.declarations.indices where file.isCompiled(declarationAt: index) { add(index) }
  }

  private mutating func add(_ index: Int) {
    let outline = file.outline
    let declaration = outline.declarations[index]
    // An extension that adds no conformance counts only through its members.
    guard declaration.kind != .import, !declaration.isExtensionWithoutConformance else { return }
    let name = outline.partName(ofDeclarationAt: index)
    var entry = byName[name] ?? Entry()
    outline.tokens.hash(declaration.head, into: &entry.heads)
    entry.heads.add(file.isCompiledInPreview(declarationAt: index) ? 1 : 0)
    entry.heads.add(file.isUnderFlag(token: declaration.keyword) ? 1 : 0)
    if let parent = declaration.parent.map({ outline.declarations[$0] }), parent.kind == .extension {
      outline.tokens.hash(parent.head, into: &entry.heads)
    }
    // An alias decides which type has the members that are written to extend it.
    if declaration.kind == .typealias { outline.tokens.hash(declaration.tokens, into: &entry.heads) }
    if declaration.kind.hasMembers {
      for member in outline.children(of: index) where outline.isPartOfLayout(declarationAt: member) {
        entry.values.add(outline.declarations[member].name)
      }
    } else {
      let braces = declaration.body ?? declaration.tokens.upperBound
      outline.tokens.hash(declaration.head.upperBound..<max(braces, declaration.head.upperBound), into: &entry.values)
      outline.tokens.hash(braces..<max(braces, declaration.tokens.upperBound), into: &entry.bodies)
    }
    byName[name] = entry
  }
}

extension Declaration {
  /// Its tokens before its value or its braces.
  var head: Range<Int> {
    let end = min(value?.lowerBound ?? .max, body ?? .max, tokens.upperBound)
    return tokens.lowerBound..<max(tokens.lowerBound, end)
  }
}

extension SourceTokens {
  /// Mixes in some tokens, with the spaces and line ends between them that Swift gives a meaning to.
  package func hash(_ range: Range<Int>, into hash: inout StableHash) {
    text.bytes.withUnsafeBytes { bytes in
      for index in range.clamped(to: indices) {
        let token = self[index]
        hash.add(UnsafeRawBufferPointer(rebasing: bytes[token.start..<token.end]))
        guard index > range.lowerBound, [.operator, .openParen, .openBracket].contains(token.kind) else { continue }
        hash.add(token.startsLine ? 2 : token.followsSpace ? 1 : 0)
      }
    }
  }
}

extension Outline {
  /// A preview goes by its title, or else by its place among the file's previews, as its snapshots do.
  fileprivate func partName(ofDeclarationAt index: Int) -> String {
    let declaration = declarations[index]
    guard declaration.kind == .macroExpansion else { return writtenName(ofDeclarationAt: index) }
    if let open = declaration.parameters, tokens.kind(at: open + 1) == .stringStart {
      return "#\(declaration.name) \(tokens.spelling(at: open + 2))"
    }
    return "#\(declaration.name) \(declarations[..<index].count { $0.kind == .macroExpansion })"
  }
}

extension Story {
  /// The declaration that the story is written in, given its file's text. No drawing reads that as it reads others.
  package func ownParts(in text: [UInt8]) -> Set<SourcePart> {
    let outline = Outline(SourceText(text))
    let holder = outline.declarations.lastIndex { outline.lines(of: $0).contains(line) }
    guard let holder else { return [] }
    let members = [holder] + outline.children(of: holder)
    let names = members.map(outline.partName(ofDeclarationAt:))
    return Set(names.flatMap { [.declaration($0, in: file), .body($0, in: file)] })
  }
}

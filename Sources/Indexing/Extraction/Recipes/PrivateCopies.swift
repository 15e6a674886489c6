import Catalog
import PlainText
import SwiftOutline

/// The private declarations that some code needs, copied so that they compile in another file.
///
/// The copy of a top-level declaration gets a name of its own, since many files have a `sample` or a `Wrapper`. The copy of
/// a member goes into an extension of its type.
struct PrivateCopies {
  private let file: SwiftFile
  private let context: BuildContext
  private var copied: [Declaration] = []
  private var newNames: [String: String] = [:]

  private var tokens: SourceTokens { file.tokens }

  init(in file: SwiftFile, context: BuildContext) {
    self.file = file
    self.context = context
  }

  /// Adds what the tokens need, and what that needs in turn.
  mutating func add(neededBy code: [Int], seenFrom host: String?) throws(Obstacle) {
    try add(PrivateNames(in: file, seenFrom: host).all(in: code))
  }

  mutating func add(_ declarations: [Declaration]) throws(Obstacle) {
    var pending = declarations[...]
    while let used = pending.popFirst() {
      let whole = outermostPrivateType(around: used) ?? used
      guard !copied.contains(where: { $0.tokens.contains(whole.keyword) }) else { continue }
      guard canCopy(whole) else { throw obstacle(whole) }
      if whole.parent == nil { newNames[whole.name] = whole.name + "_" + TestNames.word(forFile: file.path) }
      for part in [whole] + extensions(of: whole) {
        copied.append(part)
        pending += PrivateNames(in: file, seenFrom: file.typeName(at: part.parent)).all(in: Array(part.tokens))
      }
    }
  }

  var helpers: [Recipe.Helper] {
    copied.sorted { $0.keyword < $1.keyword }.map { declaration in
      let code = renaming(tokens.text.snippet(tokens.bytes(of: declaration.tokens)))
      let conditions = context.conditions(at: declaration.keyword)
      guard let parent = file.parent(of: declaration), let type = file.typeName(at: declaration.parent) else {
        return Recipe.Helper(code: code, conditions: conditions)
      }
      let access = declaration.modifiers.contains(.private) ? "" : "private "
      let constraint = parent.kind == .extension ? parent.whereClause.map { " " + renaming(tokens.inline($0)) } : nil
      let heading = access + "extension " + type.spelledAsType + (constraint ?? "")
      return Recipe.Helper(
        code: code.wrapped(in: heading, after: file.availability(around: declaration)), conditions: conditions,
        member: type + "." + declaration.name)
    }
  }

  /// Gives code with the new names in place of the old.
  func renaming(_ code: String) -> String {
    guard !newNames.isEmpty else { return code }
    let tokens = SourceTokens(SourceText(code))
    var bytes = tokens.text.bytes
    for index in tokens.indices.reversed() where tokens[index].kind == .identifier {
      guard let name = newNames[tokens.spelling(at: index)], tokens.kind(at: index - 1) != .dot,
        !tokens.isArgumentLabel(at: index)
      else {
        continue
      }
      bytes.replaceSubrange(tokens[index].start..<tokens[index].end, with: name.spelledAsName.utf8)
    }
    return String(utf8: bytes)
  }

  private func outermostPrivateType(around declaration: Declaration) -> Declaration? {
    let names = file.typeName(at: declaration.parent)?.dottedPrefixes ?? []
    let position = file.declarations.indices.first { position in
      file.declarations[position].isType && file.typeName(at: position).map(names.contains) == true
        && (file.declarations[position].modifiers.contains(.private)
          || file.isInPrivateExtension(file.declarations[position]))
    }
    return position.map { file.declarations[$0] }
  }

  private func extensions(of type: Declaration) -> [Declaration] {
    guard type.isType else { return [] }
    let name = (file.typeName(at: type.parent).map { $0 + "." } ?? "") + type.name
    return file.declarations.filter { $0.kind == .extension && $0.name.dottedPrefixes.contains(name) }
  }

  /// A copy must mean what the original does. So it can hold no state, and be no key under which state is kept.
  private func canCopy(_ declaration: Declaration) -> Bool {
    guard declaration.modifiers.contains(.private) || file.isInPrivateExtension(declaration),
      !declaration.modifiers.contains(.override), declaration.parent != nil || !hasNamesake(declaration)
    else { return false }
    switch declaration.kind {
    case .variable:
      guard declaration.value == nil, declaration.body != nil else {
        return !declaration.isInstanceProperty && tokens.has("let", at: declaration.keyword)
      }
      return true
    case .initializer: return file.parent(of: declaration)?.kind != .class || file.isMarked("convenience", declaration)
    case .protocol:
      return file.declarations.allSatisfy { !$0.inherited.contains(declaration.name) || file.isPrivate($0) }
    case .function, .typealias: return true
    default:
      let supertypes = ([declaration] + extensions(of: declaration)).flatMap(\.inherited)
      return declaration.isType && !supertypes.contains { $0.ends(with: "Key") && $0 != "CodingKey" }
    }
  }

  /// Whether the name also means something else in the file, which a new name would break.
  private func hasNamesake(_ declaration: Declaration) -> Bool {
    file.declarations.contains { other in
      let isOverload = other.parent == nil && other.modifiers.contains(.private)
      if other.name == declaration.name, other.kind != .extension, !isOverload { return true }
      let parameters = other.parameters.map { tokens.inside(groupAt: $0) } ?? 0..<0
      return parameters.contains { tokens.isLabel(at: $0) && tokens.spelling(at: $0) == declaration.name }
    }
  }

  private func obstacle(_ hidden: Declaration) -> Obstacle {
    let name = hidden.kind == .initializer ? "an initialiser" : "`\(hidden.name)`"
    let word = accessModifier(hiding: hidden)
    let advice = "remove `\(tokens.spelling(at: word))` on line \(tokens.line(at: word))"
    return Obstacle(.privateName, "needs \(name), which no other file can reach or copy; \(advice)")
  }

  /// Returns the token of the `private` or `fileprivate` that hides a declaration.
  private func accessModifier(hiding hidden: Declaration) -> Int {
    var marked = hidden
    // A member of a private extension has no word of its own to remove.
    if !hidden.modifiers.contains(.private), let parent = file.parent(of: hidden), parent.modifiers.contains(.private) {
      marked = parent
    }
    let header = marked.tokens.lowerBound..<marked.keyword
    return header.first { tokens.has("private", at: $0) || tokens.has("fileprivate", at: $0) } ?? marked.keyword
  }
}

extension SwiftFile {
  /// The `@available` attributes of the types and the extension around a declaration.
  func availability(around declaration: Declaration) -> [String] {
    sequence(first: declaration, next: parent).dropFirst().flatMap(\.attributes)
      .filter { tokens.has("@available", at: $0) }.map { tokens.inline($0..<tokens.end(ofGroupAt: $0 + 1)) }
  }
}

extension String {
  /// Indents the code between braces, below a heading and its attributes.
  package func wrapped(in heading: String, after attributes: [String] = []) -> String {
    let lines = split(separator: "\n", omittingEmptySubsequences: false).map { "    " + $0 }
    return (attributes + [heading + " {"] + lines + ["}"]).joined(separator: "\n")
  }
}

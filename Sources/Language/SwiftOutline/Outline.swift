/// The declarations of a file: those at the top level and the members of types, in every `#if` branch.
package struct Outline: Sendable {
  package let tokens: SourceTokens
  /// The declarations in source order, each followed by its descendants. Locals of function bodies are left out.
  package let declarations: [Declaration]

  package var problems: [SyntaxProblem] { tokens.problems }

  package init(_ text: SourceText) {
    tokens = SourceTokens(text)
    declarations = Self.declarations(in: tokens, within: tokens.indices)
  }

  /// Outlines only some tokens of a file, such as those of a type that is local to a function.
  package init(_ tokens: SourceTokens, within range: Range<Int>) {
    self.tokens = tokens
    declarations = Self.declarations(in: tokens, within: range)
  }

  package func lines(of declaration: Declaration) -> ClosedRange<Int> {
    let first = tokens.line(at: declaration.tokens.lowerBound)
    return first...max(first, tokens.line(at: declaration.tokens.upperBound - 1))
  }

  /// The indices of a declaration's direct members, or of the top-level declarations for nil.
  package func children(of parent: Int?) -> [Int] {
    if let parent, !declarations.indices.contains(parent) { return [] }
    let range = parent.map { declarations[$0].descendants } ?? declarations.indices
    var children: [Int] = []
    var index = range.lowerBound
    while index < range.upperBound {
      children.append(index)
      index = declarations[index].descendants.upperBound
    }
    return children
  }

  private static func declarations(in tokens: SourceTokens, within range: Range<Int>) -> [Declaration] {
    var found: [Declaration] = []
    // These are the types whose bodies are being read, each with the limit of the scope around it.
    var enclosing: [(type: Int, limit: Int)] = []
    var reader = DeclarationReader(tokens: tokens, position: range.lowerBound, limit: range.upperBound)
    while true {
      guard reader.position < reader.limit else {
        guard let (type, limit) = enclosing.popLast() else { return found }
        found[type].descendants = type + 1..<found.count
        reader.position = found[type].tokens.upperBound
        reader.limit = limit
        continue
      }
      let first = found.count
      reader.readStatement(isTopLevel: enclosing.isEmpty, into: &found)
      for index in first..<found.count {
        found[index].parent = enclosing.last?.type
        found[index].descendants = index + 1..<index + 1
      }
      if first < found.count, found[first].kind.hasMembers, let body = found[first].body {
        enclosing.append((first, reader.limit))
        reader.position = body + 1
        reader.limit = tokens.inside(groupAt: body).upperBound
      }
    }
  }
}

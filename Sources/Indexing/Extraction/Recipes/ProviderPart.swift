import SwiftOutline

/// A provider's `previews` with the other stories cut out. The containers stay, since their modifiers may supply what
/// the story needs.
struct ProviderPart {
  let code: String
  let keptTokens: [Int]
  /// The tokens of the statements that are cut: other stories, and the local variables that only they need.
  let cuts: [Range<Int>]

  /// Fails when the story's code does not lie in `content`, which is the body of `previews`.
  init?(_ story: StoryFacts, apartFrom others: [StoryFacts], in content: Range<Int>, of tokens: SourceTokens) {
    let own = story.code.map(tokens.tokens(in:))
    guard own.allSatisfy({ content.contains($0.lowerBound) }) else { return nil }
    let theirs = others.flatMap(\.code).map(tokens.tokens(in:)).filter { !own.contains($0) }
    var cuts = [Range<Int>]()
    var locals = [Range<Int>]()
    var pending = [content]
    while let range = pending.popLast() {
      for statement in tokens.statements(in: range) {
        let isOwn = own.contains { $0.upperBound == statement.upperBound }
        if isOwn { continue }
        if own.contains(where: statement.overlaps) {
          // The statement is a container around the story, so other stories may lie in its closures.
          let braces = tokens.topLevel(of: statement).filter { tokens[$0].kind == .openBrace }
          pending += braces.map { tokens.inside(groupAt: $0) }
        } else if tokens.isLetOrVar(at: statement.lowerBound) {
          locals.append(statement)
        } else if theirs.contains(where: statement.overlaps) {
          cuts.append(statement)
        }
      }
    }
    let rest = content.filter { token in !(cuts + locals).contains { $0.contains(token) } }
    let needed = tokens.addingNeededLocals(to: rest.map { $0..<$0 + 1 }, from: locals)
    cuts += locals.filter { !needed.contains($0) }
    self.cuts = cuts
    keptTokens = content.filter { token in !cuts.contains { $0.contains(token) } }
    code = tokens.text.snippet(tokens.bytes(of: content), without: cuts.map(tokens.bytes))
  }
}

import SwiftOutline

/// A provider's `previews` with the other stories cut out. The containers stay, since their modifiers may supply what
/// the story needs.
struct ProviderPart {
  let code: String
  let keptTokens: [Int]
  let cuts: [Range<Int>]

  /// Nil when the story's code does not lie in `content`.
  init?(_ story: StoryFacts, apartFrom others: [StoryFacts], in content: Range<Int>, of tokens: SourceTokens) {
    let own = story.code.map(tokens.tokens(in:))
    guard own.allSatisfy({ content.contains($0.lowerBound) }) else { return nil }
    let theirs = others.flatMap(\.code).map(tokens.tokens(in:)).filter { !own.contains($0) }
    var cuts = [Range<Int>]()
    var locals = [Range<Int>]()
    var pending = [content]
    while let range = pending.popLast() {
      for statement in tokens.statements(in: range)
      where !own.contains(where: { $0.upperBound == statement.upperBound }) {
        if own.contains(where: statement.overlaps) {
          pending += tokens.topLevel(of: statement).filter { tokens[$0].kind == .openBrace }.map {
            tokens.inside(groupAt: $0)
          }
        } else if tokens.has("let", at: statement.lowerBound) || tokens.has("var", at: statement.lowerBound) {
          locals.append(statement)
        } else if theirs.contains(where: statement.overlaps) {
          cuts.append(statement)
        }
      }
    }
    let rest = content.filter { token in !(cuts + locals).contains { $0.contains(token) } }
    let needed = tokens.following(rest.map { $0..<$0 + 1 }, through: locals)
    let all = cuts + locals.filter { !needed.contains($0) }
    self.cuts = all
    keptTokens = content.filter { token in !all.contains { $0.contains(token) } }
    code = tokens.text.snippet(tokens.bytes(of: content), without: all.map(tokens.bytes))
  }
}

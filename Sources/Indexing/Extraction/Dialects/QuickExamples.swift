import SwiftOutline

/// Quick's `it("...") { }`, inside `describe`, `context` and `sharedExamples`.
enum QuickExamples {
  private struct Group {
    let text: String
    let end: Int
    let isShared: Bool
  }

  private static let groupWords: Set = [
    "describe", "context", "fdescribe", "fcontext", "xdescribe", "xcontext", "sharedExamples", "sharedExamplesFor",
  ]
  private static let exampleWords: Set = ["it", "fit", "xit"]
  /// Deeper groups add nothing to a name that a file system would accept.
  private static let deepest = 32

  static func read(_ file: SwiftFile) -> [StoryFacts] {
    guard usesQuick(file) else { return [] }
    var suites = file.declarations.filter { $0.parent == nil }[...]
    return examples(in: file.tokens) { index in
      suites = suites.drop { $0.tokens.upperBound <= index }
      return suites.first.map { ($0.name, file.doc(of: $0)) }
    }
  }

  /// - Parameter suite: Gives the spec around a token. It is asked in source order.
  static func examples(in tokens: SourceTokens, suite: (Int) -> (name: String, doc: DocComment)?) -> [StoryFacts] {
    var groups: [Group] = []
    var examples: [StoryFacts] = []
    for index in tokens.indices where tokens.kind(at: index + 1) == .openParen {
      let word = tokens.spelling(at: index)
      guard groupWords.contains(word) || exampleWords.contains(word), let call = CallSyntax(named: index, in: tokens),
        let argument = call.arguments.first?.value,
        let body = call.body ?? call.arguments.last?.value.first(where: { tokens[$0].kind == .openBrace })
      else { continue }
      let text = text(of: argument, in: tokens)
      while let last = groups.last, last.end <= index { groups.removeLast() }
      if groupWords.contains(word) {
        if groups.count < deepest {
          groups.append(Group(text: text, end: call.end, isShared: word.hasPrefix("shared")))
        }
        continue
      }
      let shared = groups.lastIndex(where: \.isShared)
      let spec = suite(index)
      examples.append(
        StoryFacts(
          .example(suite: spec?.name, path: groups[(shared ?? 0)...].map(\.text) + [text], isShared: shared != nil),
          name: text, declaration: text, line: tokens.line(at: index), code: [tokens.code(ofClosureAt: body)],
          doc: DocComment(before: index, in: tokens).inheriting(from: spec?.doc)))
    }
    return examples
  }

  /// A literal with a gap for each interpolation, or the type in `String(describing: Card.self)`.
  private static func text(of argument: Range<Int>, in tokens: SourceTokens) -> String {
    if let literal = argument.prefix(2).lazy.compactMap({ tokens.stringLiteral(at: $0) }).first {
      return literal.segments.joined(separator: StoryFacts.gap).composed
    }
    return argument.first { tokens.has("self", at: $0 + 2) }.map { tokens.spelling(at: $0) } ?? StoryFacts.gap
  }

  static func behaviours(in file: SwiftFile) -> [String] {
    guard usesQuick(file) else { return [] }
    return Set(file.tokens.calls(of: "itBehavesLike", in: 0..<file.tokens.count).compactMap { $0.call.string(nil) })
      .sorted()
  }

  private static func usesQuick(_ file: SwiftFile) -> Bool {
    file.imports.contains("Quick") || file.declarations.contains { $0.inherited.contains("QuickSpec") }
  }
}

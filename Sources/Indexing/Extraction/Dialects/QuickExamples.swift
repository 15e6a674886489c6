import SwiftOutline

/// Reads the examples of a Quick spec.
///
///     describe("Card") {
///       context("with no items") {
///         it("looks right") { expect(Card()).to(haveValidSnapshot()) }
///       }
///     }
///
/// An example's path is the text of each group around it, then its own: `["Card", "with no items", "looks right"]`.
/// A call of a helper that stands in a group counts as an example too, since the helper may declare some.
/// Like any test, it becomes a story only if linking finds images for it.
enum QuickExamples {
  /// A `describe`, `context` or `sharedExamples` call that is still open.
  private struct Group {
    let text: String
    let end: Int
    let isShared: Bool
    /// The first token of each statement in its body.
    let statements: Set<Int>
  }

  private static let groupWords: Set = [
    "describe", "context", "fdescribe", "fcontext", "xdescribe", "xcontext", "sharedExamples", "sharedExamplesFor",
  ]
  private static let exampleWords: Set = ["it", "fit", "xit"]
  private static let otherWords: Set = [
    "beforeEach", "justBeforeEach", "afterEach", "aroundEach", "beforeSuite", "afterSuite", "itBehavesLike", "pending",
    "if", "for", "switch", "while", "guard", "do", "defer", "let", "var",
  ]
  /// Deeper groups add nothing to a name that a file system would accept.
  private static let deepest = 32

  static func read(_ file: SwiftFile) -> [StoryFacts] {
    guard usesQuick(file) else { return [] }
    var suites = file.declarations.filter { $0.parent == nil }[...]
    let found = examples(in: file.tokens) { index in
      suites = suites.drop { $0.tokens.upperBound <= index }
      return suites.first.map { ($0.name, file.doc(of: $0)) }
    }
    let behaviours = Set(file.declarations.filter { $0.inherited.contains("Behavior") }.map(\.name))
    return found.map { example in
      // The examples of a `Behavior` are shared under its class's name.
      guard case .example(let suite?, let path, false) = example.origin, behaviours.contains(suite) else {
        return example
      }
      return StoryFacts(
        .example(suite: suite, path: [suite] + path, isShared: true), name: example.name,
        declaration: example.declaration,
        line: example.line, code: example.code, doc: example.doc)
    }
  }

  /// Reads examples in Swift or in Objective-C, where the closure is a block among the arguments.
  ///
  /// - Parameter suite: Gives the spec class around a token. It is asked in source order.
  static func examples(in tokens: SourceTokens, suite: (Int) -> (name: String, doc: DocComment)?) -> [StoryFacts] {
    var groups: [Group] = []
    var examples: [StoryFacts] = []
    func add(_ text: String, at index: Int, code: Range<Int>) {
      let sharedGroup = groups.lastIndex(where: \.isShared)
      let path = groups[(sharedGroup ?? 0)...].map(\.text) + [text]
      let spec = suite(index)
      examples.append(
        StoryFacts(
          .example(suite: spec?.name, path: path, isShared: sharedGroup != nil),
          name: text, declaration: text, line: tokens.line(at: index), code: [code],
          doc: DocComment(before: index, in: tokens).inheriting(from: spec?.doc)))
    }

    for index in tokens.indices where [.openParen, .openBrace].contains(tokens.kind(at: index + 1)) {
      let word = tokens.spelling(at: index)
      while let last = groups.last, last.end <= index { groups.removeLast() }
      let isQuicksOwn = groupWords.contains(word) || exampleWords.contains(word)
      if !isQuicksOwn, groups.last?.statements.contains(index) == true, !otherWords.contains(word),
        let call = CallSyntax(named: index, in: tokens)
      {
        let literal = call.arguments.lazy.compactMap { tokens.string($0.value) }.first
        add(literal ?? word, at: index, code: tokens.bytes(of: index..<call.end))
      }
      guard isQuicksOwn, let call = CallSyntax(named: index, in: tokens),
        let argument = call.arguments.first?.value,
        let body = call.body ?? call.arguments.last?.value.first(where: { tokens[$0].kind == .openBrace })
      else { continue }
      let text = text(of: argument, in: tokens)
      if exampleWords.contains(word) {
        add(text, at: index, code: tokens.code(ofClosureAt: body))
      } else if groups.count < deepest {
        let statements = Set(tokens.statements(in: tokens.inside(groupAt: body)).map(\.lowerBound))
        groups.append(Group(text: text, end: call.end, isShared: word.hasPrefix("shared"), statements: statements))
      }
    }
    return examples
  }

  /// Returns a literal's text with a gap for each interpolation, or the type in `String(describing: Card.self)`.
  private static func text(of argument: Range<Int>, in tokens: SourceTokens) -> String {
    // In Objective-C the literal is the second token, after `@`.
    if let literal = argument.prefix(2).lazy.compactMap({ tokens.stringLiteral(at: $0) }).first {
      return literal.segments.joined(separator: StoryFacts.gap).composed
    }
    return argument.first { tokens.has("self", at: $0 + 2) }.map { tokens.spelling(at: $0) } ?? StoryFacts.gap
  }

  /// Returns the names of the shared examples that the file runs with `itBehavesLike`.
  static func behaviours(in file: SwiftFile) -> [String] {
    guard usesQuick(file) else { return [] }
    let calls = file.tokens.calls(of: "itBehavesLike", in: file.tokens.indices)
    return Set(calls.compactMap { _, call in call[nil].map { text(of: $0, in: file.tokens) } }).sorted()
  }

  private static func usesQuick(_ file: SwiftFile) -> Bool {
    file.imports.contains("Quick") || file.declarations.contains { $0.inherited.contains("QuickSpec") }
  }
}

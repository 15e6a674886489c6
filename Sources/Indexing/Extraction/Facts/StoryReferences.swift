import Containers
import Hashing
import PlainText
import SwiftOutline

/// What the stories of one file refer to. Linking reads this to find a story's component, and a test's images.
///
/// References are followed through helpers: the functions, variables and preview-only types of the same file. A test
/// that calls `makeCard()` mentions `Card` if that function does.
package struct StoryReferences: Sendable {
  /// One place where code names a symbol.
  package struct Mention: Sendable {
    package let symbol: Symbol
    let token: Int32
    /// The tokens of its trailing closure or first unlabelled argument, where a wrapper holds its content.
    let content: Range<Int32>

    /// Whether the call is given something that could be a view.
    package var mayWrap: Bool { !content.isEmpty }

    /// Whether the other mention is this one's content, as `Card` is in `Themed { Card() }`.
    package func wraps(_ other: Mention) -> Bool { content.contains(other.token) }
  }

  /// A string literal in a test file.
  package struct Literal: Sendable {
    /// The whole string, or what precedes its first interpolation.
    package let text: String
    /// How many helpers lie between the story and the string.
    package let depth: Int
  }

  /// All that one piece of code refers to, directly or through helpers.
  package struct Trace: Sendable {
    /// The mentions in the story's own code come first, in source order, and then those in its helpers.
    package var mentions: [Mention] = []
    /// The mentions that make up the argument of a test's snapshot assertion.
    package var shown: [Mention] = []
    /// The type whose initialiser or member gives that argument.
    package var source: Symbol?
    /// The strings that could name an image: all but the content given to initialisers.
    package var literals: [Literal] = []
    /// The hashes of the names of the functions that a test calls.
    fileprivate var callees: [UInt64] = []

    package init() {}

    package func calls(_ function: String) -> Bool { callees.contains(StableHash(function).value) }
  }

  /// One trace for each of the file's stories, in their order.
  package let stories: [Trace]
  /// Everything that a test file mentions, its set-up code included.
  package let file: Trace

  /// How many tokens of helpers one story may follow, so that many stories sharing a huge helper stay cheap.
  private static let budget = 5_000

  init(of stories: [StoryFacts], in file: SwiftFile) {
    let helpers = Self.helpers(in: file)
    let flow = file.isTest || stories.contains { $0.kind == .test } ? SnapshotFlow(in: file) : nil
    self.stories = stories.map { story in
      let code = story.code.map(file.tokens.tokens(in:))
      var trace = Self.trace(code, in: file, through: helpers)
      if story.kind == .test, let flow {
        trace.shown = Self.trace(flow.shownCode(of: story), in: file, through: helpers).mentions
        trace.source = flow.sourceType(of: story).flatMap { file.symbol(at: $0) }
      }
      return trace
    }
    self.file = file.isTest ? Self.trace([0..<file.tokens.count], in: file, through: [:]) : Trace()
  }

  /// Returns the tokens of each helper's content, by the helper's name.
  private static func helpers(in file: SwiftFile) -> [String: [Range<Int>]] {
    var helpers: [String: [Range<Int>]] = [:]
    for declaration in file.declarations where isHelper(declaration, in: file) {
      if let content = file.content(of: declaration) { helpers[declaration.name, default: []].append(content) }
    }
    return helpers
  }

  /// Helpers are the functions and variables outside the product's own types, and the types that exist only to be
  /// previewed.
  private static func isHelper(_ declaration: Declaration, in file: SwiftFile) -> Bool {
    guard declaration.kind != .extension, declaration.name != "previews", declaration.name != "body" else {
      return false
    }
    if declaration.isType {
      return file.isTest ? declaration.inherited.contains("View") : isScaffolding(declaration)
    }
    guard !file.isTest, let parent = file.parent(of: declaration) else { return true }
    return isScaffolding(parent)
  }

  /// Whether a type outside the tests looks written for stories, and is no part of the product.
  private static func isScaffolding(_ type: Declaration) -> Bool {
    let isStorySet = !type.inherited.isEmpty && type.name.ends(with: "Stories")
    if isStorySet || type.modifiers.contains(.private) { return true }
    return type.name.contains(text: "Preview") || type.inherited.contains { $0.contains(text: "Preview") }
  }

  private static func trace(_ code: [Range<Int>], in file: SwiftFile, through helpers: [String: [Range<Int>]]) -> Trace
  {
    let tokens = file.tokens
    var trace = Trace()
    var pending = code.map { (range: $0, depth: 0) }[...]
    var followed: Set<String> = []
    var callees: Set<UInt64> = []
    var budget = budget
    while let (range, depth) = pending.popFirst() {
      for index in range {
        if file.isTest, tokens[index].kind == .stringStart, !tokens.isContent(stringAt: index),
          let text = tokens.stringLiteral(at: index)?.segments.first
        {
          trace.literals.append(Literal(text: text.composed, depth: depth))
        }
        guard tokens[index].kind == .identifier else { continue }
        if let symbol = file.symbol(at: index) {
          let inner = content(ofCallAt: index, in: tokens)
          trace.mentions.append(
            Mention(symbol: symbol, token: Int32(index), content: Int32(inner.lowerBound)..<Int32(inner.upperBound)))
        }
        let name = tokens.spelling(at: index)
        if file.isTest, tokens.kind(at: index + 1) == .openParen { callees.insert(StableHash(name).value) }
        guard let bodies = helpers[name], !tokens.isLabel(at: index), followed.insert(name).inserted else { continue }
        for body in bodies where budget > 0 {
          pending.append((body.prefix(budget), depth + 1))
          budget -= max(1, body.count)
        }
      }
    }
    trace.mentions = trace.mentions.compacted
    trace.literals = trace.literals.compacted
    trace.callees = Array(callees)
    return trace
  }

  /// Returns the tokens in which a call could hold a view that it wraps. The range is empty if there are none.
  private static func content(ofCallAt name: Int, in tokens: SourceTokens) -> Range<Int> {
    let open = tokens.skippingGenerics(at: name + 1)
    guard tokens.kind(at: open) == .openParen else {
      return tokens.kind(at: open) == .openBrace ? tokens.inside(groupAt: open) : 0..<0
    }
    let end = tokens.end(ofGroupAt: open)
    if tokens.kind(at: end) == .openBrace { return tokens.inside(groupAt: end) }
    let first = open + 1
    let takesView =
      !tokens.isLabel(at: first) || tokens.has("rootView", at: first) || tokens.has("rootViewController", at: first)
      || tokens.has("content", at: first)
    return takesView ? tokens.inside(groupAt: open) : 0..<0
  }
}

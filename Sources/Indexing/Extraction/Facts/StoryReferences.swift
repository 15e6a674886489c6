import Containers
import PlainText
import SwiftOutline

/// What the stories of one file refer to, followed through the helpers in that file.
package struct StoryReferences: Sendable {
  package struct Mention: Sendable {
    package let symbol: Symbol
    let token: Int32
    /// The tokens of its trailing closure or first unlabelled argument, where a wrapper holds its content.
    let content: Range<Int32>

    package func wraps(_ other: Mention) -> Bool { content.contains(other.token) }
  }

  package struct Literal: Sendable {
    /// The whole string, or what precedes its first interpolation.
    package let text: String
    /// How many helpers lie between the story and the string.
    package let depth: Int
  }

  package struct Trace: Sendable {
    /// The story's own come first, in source order.
    package var mentions: [Mention] = []
    /// Those of them that make the argument of a test's snapshot call.
    package var shown: [Mention] = []
    /// The strings that could name an image: all but the content given to initialisers.
    package var literals: [Literal] = []
    /// The names of the functions that it calls.
    package var calls: Set<String> = []

    package init() {}
  }

  /// In the order of the file's stories.
  package let stories: [Trace]
  /// Everything that a test file mentions, its set-up code included.
  package let file: Trace

  /// How many tokens of helpers one story may follow, so that many stories sharing a huge helper stay cheap.
  private static let budget = 5_000

  init(of stories: [StoryFacts], in file: SwiftFile) {
    let helpers = Self.helpers(in: file)
    self.stories = stories.map { story in
      let code = story.code.map(file.tokens.tokens(in:))
      var trace = Self.trace(code, in: file, through: helpers)
      if story.kind == .test {
        trace.shown = Self.trace(code.flatMap(file.tokens.snapshotArgument), in: file, through: helpers).mentions
      }
      return trace
    }
    self.file = file.isTest ? Self.trace([0..<file.tokens.count], in: file, through: [:]) : Trace()
  }

  /// Functions and variables outside the product's own types, and the types that exist only to be previewed.
  private static func helpers(in file: SwiftFile) -> [String: [Range<Int>]] {
    func isScaffolding(_ type: Declaration) -> Bool {
      file.isTest || type.modifiers.contains(.private) || !type.inherited.isEmpty && type.name.ends(with: "Stories")
        || ([type.name] + type.inherited).contains { $0.contains(text: "Preview") }
    }
    var helpers: [String: [Range<Int>]] = [:]
    for declaration in file.declarations where declaration.kind != .extension {
      let parent = declaration.parent.map { file.declarations[$0] }
      let isHelper =
        declaration.isType
        ? isScaffolding(declaration) && (!file.isTest || declaration.inherited.contains("View"))
        : parent.map(isScaffolding) ?? true
      if isHelper, declaration.name != "previews", declaration.name != "body",
        let content = file.content(of: declaration)
      {
        helpers[declaration.name, default: []].append(content)
      }
    }
    return helpers
  }

  private static func trace(_ code: [Range<Int>], in file: SwiftFile, through helpers: [String: [Range<Int>]]) -> Trace
  {
    let tokens = file.tokens
    var trace = Trace()
    var pending = code.map { (range: $0, depth: 0) }[...]
    var followed: Set<String> = []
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
        if file.isTest, tokens.kind(at: index + 1) == .openParen { trace.calls.insert(name) }
        guard let bodies = helpers[name], !tokens.isLabel(at: index), followed.insert(name).inserted else { continue }
        for body in bodies where budget > 0 {
          pending.append((body.prefix(budget), depth + 1))
          budget -= max(1, body.count)
        }
      }
    }
    trace.mentions = trace.mentions.compacted
    return trace
  }

  private static func content(ofCallAt name: Int, in tokens: SourceTokens) -> Range<Int> {
    let open = tokens.skippingGenerics(at: name + 1)
    guard tokens.kind(at: open) == .openParen else {
      return tokens.kind(at: open) == .openBrace ? tokens.inside(groupAt: open) : 0..<0
    }
    let end = tokens.end(ofGroupAt: open)
    if tokens.kind(at: end) == .openBrace { return tokens.inside(groupAt: end) }
    let takesView =
      !tokens.isLabel(at: open + 1) || tokens.has("rootView", at: open + 1)
      || tokens.has("rootViewController", at: open + 1) || tokens.has("content", at: open + 1)
    return takesView ? tokens.inside(groupAt: open) : 0..<0
  }
}

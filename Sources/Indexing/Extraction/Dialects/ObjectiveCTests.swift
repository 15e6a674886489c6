import PlainText
import SwiftOutline

/// `- (void)testSomething { }` in an `@implementation`, and the examples of a Quick or Specta spec.
struct ObjectiveCTests {
  private(set) var suites: [TypeFacts] = []
  private(set) var stories: [StoryFacts] = []

  init(_ tokens: SourceTokens) {
    let isSpec = tokens.text.bytes.contains(text: "SpecBegin")
    guard isSpec || tokens.text.bytes.contains(text: "test") else { return }
    if isSpec { stories = QuickExamples.examples(in: tokens) { _ in nil } }
    var suite: String?
    for index in tokens.indices where tokens[index].startsLine {
      if tokens.has("@interface", at: index), tokens.kind(at: index + 2) == .colon {
        suites.append(
          TypeFacts(
            name: tokens.spelling(at: index + 1), form: .class, supertypes: [tokens.spelling(at: index + 3)],
            line: tokens.line(at: index)))
      } else if tokens.has("@implementation", at: index) {
        suite = tokens.spelling(at: index + 1)
      } else if tokens.has("-", at: index), tokens.has("void", at: index + 2) {
        let name = tokens.spelling(at: index + 4)
        let body = tokens.kind(at: index + 5) == .semicolon ? index + 6 : index + 5
        guard name.hasPrefix("test"), tokens.kind(at: body) == .openBrace else { continue }
        stories.append(
          StoryFacts(
            .test(suite: suite, selector: name), name: nil, declaration: name, line: tokens.line(at: index),
            code: [tokens.bytes(insideGroupAt: body)],
            doc: DocComment(before: index, in: tokens)))
      }
    }
  }
}

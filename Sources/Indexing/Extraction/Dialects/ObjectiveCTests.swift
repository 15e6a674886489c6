import PlainText
import SwiftOutline

/// Reads the XCTest methods of an Objective-C file, and its Quick or Specta examples.
///
///     @interface CardTests : FBSnapshotTestCase
///     @end
///
///     @implementation CardTests
///     - (void)testEmpty { FBSnapshotVerifyView([Card new], nil); }
///     @end
struct ObjectiveCTests {
  /// The classes that the file declares. Linking follows their superclasses to find inherited tests.
  private(set) var suites: [TypeFacts] = []
  private(set) var stories: [StoryFacts] = []

  init(_ tokens: SourceTokens) {
    let isSpec = tokens.text.bytes.contains(text: "SpecBegin")
    guard isSpec || tokens.text.bytes.contains(text: "test") else { return }
    if isSpec { stories = QuickExamples.examples(in: tokens) { _ in nil } }
    var suite: String?
    for index in tokens.indices where tokens[index].startsLine {
      if let declared = Self.declaredClass(at: index, in: tokens) {
        suites.append(declared)
      } else if tokens.has("@implementation", at: index) {
        suite = tokens.spelling(at: index + 1)
      } else if let test = Self.test(at: index, of: suite, in: tokens) {
        stories.append(test)
      }
    }
  }

  /// Reads `@interface Name : Superclass`.
  private static func declaredClass(at start: Int, in tokens: SourceTokens) -> TypeFacts? {
    let name = start + 1
    let colon = name + 1
    guard tokens.has("@interface", at: start), tokens.kind(at: colon) == .colon else { return nil }
    return TypeFacts(
      name: tokens.spelling(at: name), form: .class, supertypes: [tokens.spelling(at: colon + 1)],
      line: tokens.line(at: start))
  }

  /// Reads `- (void)testName { }`. Objective-C allows a semicolon before the brace.
  private static func test(at start: Int, of suite: String?, in tokens: SourceTokens) -> StoryFacts? {
    let returnType = start + 2
    guard tokens.has("-", at: start), tokens.has("void", at: returnType) else { return nil }
    let nameToken = returnType + 2
    let name = tokens.spelling(at: nameToken)
    let body = tokens.kind(at: nameToken + 1) == .semicolon ? nameToken + 2 : nameToken + 1
    guard name.hasPrefix("test"), tokens.kind(at: body) == .openBrace else { return nil }
    return StoryFacts(
      .test(suite: suite, selector: name), name: nil, declaration: name, line: tokens.line(at: start),
      code: [tokens.bytes(insideGroupAt: body)], doc: DocComment(before: start, in: tokens))
  }
}

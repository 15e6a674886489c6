import Catalog
import PlainText
import SwiftOutline

/// Reads XCTest methods and Swift Testing's `@Test` functions.
///
///     final class CardTests: XCTestCase {
///       func testEmpty() { assertSnapshot(of: Card(), as: .image) }
///     }
///
///     @Test("With items") func full() { assertSnapshot(of: Card(items: samples), as: .image) }
///
/// Every test is read, whatever it asserts. It becomes a story only if linking finds images for it.
enum TestFunctions {
  static func read(_ file: SwiftFile) -> [StoryFacts] {
    let tokens = file.tokens
    let suites = file.isTest ? file.declarations.indices.filter { file.declarations[$0].kind.hasMembers } : []
    let suiteDocs = Dictionary(uniqueKeysWithValues: suites.map { ($0, file.doc(of: file.declarations[$0])) })
    return file.declarations.compactMap { function in
      guard function.kind == .function, let body = function.body, let parameters = function.parameters else {
        return nil
      }
      let attribute = file.attribute("@Test", of: function)
      guard attribute != nil || isXCTest(function, parameters: parameters, in: file),
        file.attribute("@SnapshotTest", of: function) == nil
      else { return nil }
      let selector = Signature.selector(function.name, Input.parameters(at: parameters, in: tokens))
      let displayName = attribute.flatMap { CallSyntax(named: $0, in: tokens)?.string(nil) }
      var story = StoryFacts(
        .test(suite: file.typeName(at: function.parent), selector: selector), name: displayName?.nonEmpty,
        declaration: function.name, line: file.line(of: function), code: [tokens.bytes(insideGroupAt: body)],
        doc: file.doc(of: function).inheriting(from: function.parent.flatMap { suiteDocs[$0] }))
      story.isSwiftTesting = attribute != nil
      return story
    }
  }

  /// XCTest runs the instance methods that start with `test`, take no arguments and are not private.
  private static func isXCTest(_ function: Declaration, parameters: Int, in file: SwiftFile) -> Bool {
    guard function.name.utf8.starts(with: "test".utf8), file.tokens.inside(groupAt: parameters).isEmpty,
      function.modifiers.isDisjoint(with: [.static, .private]), let suite = file.parent(of: function)
    else { return false }
    return file.isTest || suite.name.ends(with: "Tests")
  }
}

import Catalog
import PlainText
import SwiftOutline

/// XCTest methods and Swift Testing's `@Test` functions.
enum TestFunctions {
  static func read(_ file: SwiftFile) -> [StoryFacts] {
    let tokens = file.tokens
    let suites = file.isTest ? file.declarations.indices.filter { file.declarations[$0].holdsMembers } : []
    let suiteDocs = Dictionary(uniqueKeysWithValues: suites.map { ($0, file.doc(of: file.declarations[$0])) })
    return file.declarations.compactMap { function in
      guard function.kind == .function, let body = function.body, let parameters = function.parameters else {
        return nil
      }
      let attribute = file.attribute("@Test", of: function)
      let isXCTest =
        function.name.utf8.starts(with: "test".utf8) && tokens.inside(groupAt: parameters).isEmpty
        && !function.modifiers.contains(.static) && !function.modifiers.contains(.private)
        && function.parent.map { file.isTest || file.declarations[$0].name.ends(with: "Tests") } == true
      guard attribute != nil || isXCTest else { return nil }
      let selector = Signature.selector(function.name, Input.parameters(at: parameters, in: tokens))
      var story = StoryFacts(
        .test(suite: file.typeName(at: function.parent), selector: selector),
        name: attribute.flatMap { CallSyntax(named: $0, in: tokens)?.string(nil) }?.nonEmpty,
        declaration: function.name,
        line: file.line(of: function), code: [tokens.bytes(insideGroupAt: body)],
        doc: file.doc(of: function).inheriting(from: function.parent.flatMap { suiteDocs[$0] }))
      story.isSwiftTesting = attribute != nil
      return story
    }
  }
}

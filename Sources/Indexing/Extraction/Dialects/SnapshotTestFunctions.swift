import Catalog
import PlainText
import SwiftOutline

/// Reads the functions of swift-snapshot-testing-macros, each of which gives the view to record.
///
///     @Suite @SnapshotSuite struct CardSnapshots {
///       @SnapshotTest("With items") func full() -> some View { Card(items: samples) }
///     }
enum SnapshotTestFunctions {
  static func read(_ file: SwiftFile) -> [StoryFacts] {
    guard file.isTest else { return [] }
    let tokens = file.tokens
    func displayName(at attribute: Int?) -> String? {
      attribute.flatMap { CallSyntax(named: $0, in: tokens)?.string(nil) }
    }

    return file.declarations.compactMap { function in
      guard let attribute = file.attribute("@SnapshotTest", of: function), let body = function.body,
        let parameters = function.parameters
      else { return nil }
      let suite = file.parent(of: function)
      let own = displayName(at: attribute)
      let imageName =
        own ?? displayName(at: suite.flatMap { file.attribute("@SnapshotSuite", of: $0) }) ?? function.name
      let selector = Signature.selector(function.name, Input.parameters(at: parameters, in: tokens))
      var story = StoryFacts(
        .snapshotTest(suite: file.typeName(at: function.parent), selector: selector, imageName: imageName),
        name: own?.nonEmpty, declaration: function.name, line: file.line(of: function),
        code: [tokens.bytes(insideGroupAt: body)], doc: file.doc(of: function).inheriting(from: suite.map(file.doc)))
      story.isSwiftTesting = true
      return story
    }
  }
}

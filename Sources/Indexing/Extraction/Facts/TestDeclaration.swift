import Catalog
import SwiftOutline

/// What it takes to call a test function, or the `spec()` of a Quick spec.
package struct TestDeclaration {
  package enum Framework {
    case xcTest, swiftTesting, quick
  }

  package let framework: Framework
  package let name: String
  /// The position of its story. A spec has none, since its examples are the stories.
  package let story: Int?
  /// The dotted name of the type that holds it, and the position of that type or extension in the outline.
  package let suite: (name: String, declaration: Int)?
  package let isStatic: Bool
  package let labels: [String?]
  /// The code of each collection after the `arguments:` of `@Test`.
  package let arguments: [String]

  static func all(in file: SwiftFile, stories: [StoryFacts]) -> [TestDeclaration] {
    let tests = stories.indices.filter { if case .test = stories[$0].origin { true } else { false } }
    let storiesByCode = Dictionary(tests.map { (stories[$0].code, $0) }) { first, _ in first }
    return file.declarations.compactMap { function in
      guard function.kind == .function, let body = function.body else { return nil }
      guard let position = storiesByCode[[file.tokens.bytes(insideGroupAt: body)]] else {
        return function.name == "spec" ? TestDeclaration(function, .quick, story: nil, in: file) : nil
      }
      return TestDeclaration(
        function, stories[position].isSwiftTesting ? .swiftTesting : .xcTest, story: position, in: file)
    }
  }

  private init(_ function: Declaration, _ framework: Framework, story: Int?, in file: SwiftFile) {
    let tokens = file.tokens
    self.framework = framework
    self.story = story
    name = function.name
    suite = function.parent.flatMap { parent in file.typeName(at: parent).map { ($0, parent) } }
    isStatic = function.modifiers.contains(.static)
    labels = function.parameters.map { Input.parameters(at: $0, in: tokens).map(\.label) } ?? []
    let written = file.attribute("@Test", of: function).flatMap { CallSyntax(named: $0, in: tokens) }?.arguments ?? []
    arguments = written.drop { $0.label != "arguments" }.map { tokens.text.string(tokens.bytes(of: $0.value)) }
  }
}

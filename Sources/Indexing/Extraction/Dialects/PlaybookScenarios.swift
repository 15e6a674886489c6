import PlainText
import SwiftOutline

/// playbook-ios: `addScenarios(of: "Category") { Scenario("Title", layout:) { } }`, or `scenarios(of:).add(...)`.
enum PlaybookScenarios {
  static func read(_ file: SwiftFile) -> [StoryFacts] {
    let tokens = file.tokens
    let categories =
      tokens.calls(of: "addScenarios", in: 0..<tokens.count) + tokens.calls(of: "scenarios", in: 0..<tokens.count)
    return categories.flatMap { start, category -> [StoryFacts] in
      guard let argument = category["of"], let name = name(of: argument, in: tokens) else { return [] }
      let end = category.modifiers.last?.call.end ?? category.end
      return tokens.calls(of: "Scenario", in: start..<end).compactMap { start, scenario in
        guard let body = scenario.body else { return nil }
        return StoryFacts(
          .scenario(category: name), name: scenario.string(nil) ?? scenario.string("title"), declaration: "Scenario",
          line: tokens.line(at: start), code: [tokens.code(ofClosureAt: body)], doc: file.doc(before: start),
          home: StoryFacts.Home(name: name))
      }
    }
  }

  /// A literal, or a constant such as `.home`, whose text is taken to be its name.
  private static func name(of category: Range<Int>, in tokens: SourceTokens) -> String? {
    let isConstant =
      tokens.kind(at: category.upperBound - 2) == .dot && tokens.kind(at: category.upperBound - 1) == .identifier
    return isConstant ? tokens.spelling(at: category.upperBound - 1).uppercasingFirst : tokens.string(category)
  }
}

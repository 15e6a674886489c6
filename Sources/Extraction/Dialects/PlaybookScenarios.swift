import SwiftOutline

/// playbook-ios: `addScenarios(of: "Category") { Scenario("Title", layout:) { } }`.
enum PlaybookScenarios {
  static func read(_ file: SwiftFile) -> [StoryFacts] {
    let tokens = file.tokens
    return tokens.calls(of: "addScenarios", in: 0..<tokens.count).flatMap { _, category -> [StoryFacts] in
      guard let name = category.string("of"), let scenarios = category.body else { return [] }
      return tokens.calls(of: "Scenario", in: tokens.inside(groupAt: scenarios)).compactMap { start, scenario in
        guard let body = scenario.body else { return nil }
        return StoryFacts(
          .scenario(category: name), name: scenario.string(nil) ?? scenario.string("title"), declaration: "Scenario",
          line: tokens.line(at: start), code: [tokens.code(ofClosureAt: body)], doc: file.doc(before: start),
          home: StoryFacts.Home(name: name))
      }
    }
  }
}

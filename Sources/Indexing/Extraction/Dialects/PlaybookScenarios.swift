import PlainText
import SwiftOutline

/// Reads the scenarios of playbook-ios.
///
///     playbook.addScenarios(of: "Card") {
///       Scenario("Empty", layout: .fill) { Card() }
///     }
///     playbook.scenarios(of: .home).add(Scenario("Loading", layout: .fill) { Home() })
///
/// The category names the component, and each scenario is a story.
enum PlaybookScenarios {
  static func read(_ file: SwiftFile) -> [StoryFacts] {
    let tokens = file.tokens
    let categories =
      tokens.calls(of: "addScenarios", in: tokens.indices) + tokens.calls(of: "scenarios", in: tokens.indices)
    return categories.flatMap { start, category -> [StoryFacts] in
      guard let argument = category["of"], let name = name(of: argument, in: tokens) else { return [] }
      return tokens.calls(of: "Scenario", in: start..<category.endOfChain).compactMap { start, scenario in
        guard let body = scenario.body else { return nil }
        return StoryFacts(
          .scenario(category: name), name: scenario.string(nil) ?? scenario.string("title"), declaration: "Scenario",
          line: tokens.line(at: start), code: [tokens.code(ofClosureAt: body)], doc: file.doc(before: start),
          home: StoryFacts.Home(name: name))
      }
    }
  }

  /// A category is a string literal or a constant. A constant is taken to hold its own name, so `.home` gives `Home`.
  private static func name(of category: Range<Int>, in tokens: SourceTokens) -> String? {
    let last = category.upperBound - 1
    let isConstant = tokens.kind(at: last - 1) == .dot && tokens.kind(at: last) == .identifier
    return isConstant ? tokens.spelling(at: last).uppercasingFirst : tokens.string(category)
  }
}

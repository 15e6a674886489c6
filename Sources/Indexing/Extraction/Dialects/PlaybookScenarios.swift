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
      let scopes = [start..<category.endOfChain] + additions(toStoreAt: start, in: tokens)
      let folder = literal(ofConstant: argument, in: file) ?? name
      return scopes.flatMap { tokens.calls(of: "Scenario", in: $0) }.compactMap { start, scenario in
        guard let code = scenario.body.map(tokens.code(ofClosureAt:)) ?? scenario["content"].map(tokens.bytes(of:))
        else { return nil }
        return StoryFacts(
          .scenario(category: folder), name: scenario.string(nil) ?? scenario.string("title"), declaration: "Scenario",
          line: tokens.line(at: start), code: [code], doc: file.doc(before: start),
          home: StoryFacts.Home(name: name))
      }
    }
  }

  /// After `let store = playbook.scenarios(of: "Card")`, finds each `store.add(…)` up to the next such variable.
  private static func additions(toStoreAt call: Int, in tokens: SourceTokens) -> [Range<Int>] {
    let variable = call - 4
    guard tokens.isLetOrVar(at: variable - 1), tokens.has("=", at: variable + 1) else { return [] }
    let name = tokens.spelling(at: variable)
    let later = tokens.identifiers(in: call..<tokens.count).filter { tokens.spelling(at: $0) == name }
    return later.prefix { !tokens.isLetOrVar(at: $0 - 1) }.compactMap { use in
      tokens.has("add", at: use + 2) ? CallSyntax(named: use + 2, in: tokens).map { use..<$0.endOfChain } : nil
    }
  }

  /// The text that the file gives to a constant such as `.home`, which is the folder of its images.
  private static func literal(ofConstant category: Range<Int>, in file: SwiftFile) -> String? {
    let name = file.tokens.spelling(at: category.upperBound - 1)
    return file.declarations.first { $0.name == name && $0.modifiers.contains(.static) }?.value.flatMap(
      file.tokens.string)
  }

  /// A category is a string literal or a constant. A constant is taken to hold its own name, so `.home` gives `Home`.
  private static func name(of category: Range<Int>, in tokens: SourceTokens) -> String? {
    let last = category.upperBound - 1
    let isConstant = tokens.kind(at: last - 1) == .dot && tokens.kind(at: last) == .identifier
    return isConstant ? tokens.spelling(at: last).uppercasingFirst : tokens.string(category)
  }
}

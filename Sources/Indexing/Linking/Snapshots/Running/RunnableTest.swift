import Containers
import Extraction
import TestRunning

/// A test that one file runs, and the story that it is.
struct RunnableTest {
  let entry: TestEntry
  /// This is nil for a Quick spec, whose examples are the stories.
  let owner: TestRun.Owner?

  /// A chain of more classes than this is a cycle.
  private static let mostSuperclasses = 8

  static func all(in source: SourceFacts, facts: some ProgramFacts) -> [RunnableTest] {
    ownTests(of: source) + inheritedTests(of: source, facts: facts)
  }

  private static func ownTests(of source: SourceFacts) -> [RunnableTest] {
    source.testDeclarations.map { test in
      let entry = TestEntry(test.form, in: test.suite?.name ?? "", at: test.suite?.declaration)
      return RunnableTest(entry: entry, owner: test.story.map { TestRun.Owner(source.stories[$0], in: source.path) })
    }
  }

  /// Gives the XCTest methods that the file's classes inherit and do not override.
  private static func inheritedTests(of source: SourceFacts, facts: some ProgramFacts) -> [RunnableTest] {
    let declarations = source.file.outline.declarations
    return declarations.indices.filter { declarations[$0].kind == .class }.flatMap { position -> [RunnableTest] in
      let subclass = declarations[position].name
      var seen = Set(source.stories.filter { $0.suite == subclass }.map(\.declaration))
      var tests: [RunnableTest] = []
      var superclass = declarations[position].inherited.first
      for _ in 0..<mostSuperclasses {
        guard let name = superclass,
          let entry = facts.types[name].best(by: { $0.owner.nearness(to: source.path) }).first
        else { break }
        for story in facts.sources[entry.owner]?.stories ?? [] {
          guard case .test(name, _) = story.origin, seen.insert(story.declaration).inserted else { continue }
          var owner = TestRun.Owner(story, in: entry.owner)
          owner.subclass = subclass
          let inherited = TestEntry(.xcTest(method: story.declaration), in: subclass, at: position)
          tests.append(RunnableTest(entry: inherited, owner: owner))
        }
        superclass = entry.row.supertypes.first
      }
      return tests
    }
  }
}

extension TestDeclaration {
  fileprivate var form: TestEntry.Form {
    switch framework {
    case .xcTest: .xcTest(method: name)
    case .swiftTesting: .swiftTesting(function: name, labels: labels, arguments: arguments, isStatic: isStatic)
    case .quick: .spec(isStatic: isStatic)
    }
  }
}

import Interpreter
import SwiftOutline
import SwiftProgram
import Testing

@testable import TestRunning

/// A table is only text until some test uses it, so a slip in one would otherwise show as an orphan, later.
@Test func everyTableParses() {
  let problems = Library(TestRunner.ownTables + TestEntry.showingTables).allFiles.flatMap {
    $0.outline.problems.map(\.message)
  }
  #expect(problems == [])
}

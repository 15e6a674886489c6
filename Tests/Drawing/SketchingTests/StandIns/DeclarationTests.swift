import Interpreter
import OutsideLibrary
import SwiftOutline
import SwiftProgram
import Testing

/// A table is only text until some story uses it, so a slip in one would otherwise show as a placeholder, later.
@Test func everyStandInParses() {
  let problems = Library(OutsideLibrary.tables).allFiles.flatMap { $0.outline.problems.map(\.message) }
  #expect(problems == [])
}

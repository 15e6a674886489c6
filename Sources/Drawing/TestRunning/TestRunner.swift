import AppLibrary
import FoundationLibrary
import Interpreter
import StyleLibrary
import SwiftLibrary
import SwiftProgram
import SwiftUIBindings

/// Runs the tests of one file, to learn the names of their images. It draws nothing and compares nothing.
package enum TestRunner {
  /// A test that loops over a few hundred cases takes under a million steps.
  private static let stepsPerRun = 2_000_000
  /// Once a file has spent this much, each further run gets only the smaller budget, which bounds the time for the file.
  private static let generousStepsPerFile = 12_000_000
  private static let fewestStepsPerRun = 100_000

  /// Both kinds of run have these: that for names, and that for a picture.
  static let sharedTables =
    [Recorder.table] + TestFrameworks.tables + SnapshotTesting.tables + SnapshotTestCase.tables + QuickAndNimble.tables
  static let ownTables = sharedTables + SnapshotConfigurations.namingTables + FilePaths.tables + Surroundings.tables

  private static let library = Library(
    SwiftLibrary.tables + FoundationLibrary.tables + StyleLibrary.tables + AppLibrary.tables + SwiftUIBindings.tables
      + ownTables,
    isGuessing: true, gap: String(RecordedImage.gap),
    replacements: FilePaths.replacements.merging(Surroundings.replacements) { first, _ in first })

  /// Gives the images of each test, or nil if it is cancelled.
  ///
  /// A test that meets a condition which is not known, such as one on the simulator's language, is also run with all
  /// such conditions true, and with all of them false.
  package static func images(
    of tests: [TestEntry], in file: SourceFile, among sources: any SourceSet, unless cancellation: Cancellation
  ) -> [[RecordedImage]]? {
    let images = Interpreter.with(sources, library: library, cancellation: cancellation) { interpreter in
      var spent = 0
      return tests.map { test -> [RecordedImage] in
        var images: [RecordedImage] = []
        for outcome in [nil, true, false] where !cancellation.isCancelled {
          interpreter.startRun(steps: spent < generousStepsPerFile ? stepsPerRun : fewestStepsPerRun)
          images += run(test, in: file, takingConditionsAs: outcome, by: interpreter)
          spent += interpreter.budget.spent
          if interpreter.guesses?.conditionCount == 0 { break }
        }
        return images
      }
    }
    return cancellation.isCancelled ? nil : images
  }

  private static func run(
    _ test: TestEntry, in file: SourceFile, takingConditionsAs outcome: Bool?, by interpreter: Interpreter
  ) -> [RecordedImage] {
    let recorder = Recorder()
    interpreter[state: Recorder.self] = recorder
    interpreter.guesses?.outcomeOfConditions = outcome
    interpreter.guesses?.excusesEveryCrash = true
    let container = test.container.flatMap { interpreter.program.container(at: $0, of: file) }
    _ = interpreter.evaluate(test.code, in: file, inside: container)
    return recorder.images
  }
}

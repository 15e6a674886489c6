import AppLibrary
import Interpreter
import SwiftProgram

extension TestEntry {
  /// How a run for a picture ended.
  package enum Ending<Picture> {
    case shown(Picture)
    /// The test ended, or could not go on, after it had asked for this many other images.
    case notReached(otherImages: Int, cause: (any Error)?)
  }

  /// What a library needs besides that of a preview, for tests to be run up to their pictures.
  package static let showingTables: [LibraryTable] =
    TestRunner.sharedTables + [Shot.table] + SnapshotStrategies.tables + SnapshotDevices.tables
    + SnapshotConfigurations.showingTables + HostingViews.tables + SnapshotMacros.tables + Waiting.tables
    + OwnRecorders.tables

  /// Runs the test up to the first image that is wanted, and no further.
  ///
  /// - Parameter draw: It is called while the test stands still, so that the view's models are as the test has left them.
  package func run<Picture>(
    in file: SourceFile, by interpreter: Interpreter, upTo isWanted: @escaping (RecordedImage) -> Bool,
    draw: @escaping (Result<Shot, any Error>) -> Picture
  ) -> Ending<Picture> {
    var picture: Picture?
    let recorder = Recorder()
    recorder.wants = isWanted
    recorder.show = { shot in
      picture = draw(shot)
      throw Halt(.cancelled, "its picture has been taken")
    }
    interpreter[state: Recorder.self] = recorder
    interpreter[state: TestProcess.self] = TestProcess()
    let container = container.flatMap { interpreter.program.container(at: $0, of: file) }
    let outcome = interpreter.evaluate(code, in: file, inside: container)
    if let picture { return .shown(picture) }
    let cause: (any Error)? =
      switch outcome {
      case .halted(let halt): halt
      case .value(let value, _): value.unknown.map { Abandon($0) }
      }
    return .notReached(otherImages: recorder.images.count, cause: cause)
  }
}

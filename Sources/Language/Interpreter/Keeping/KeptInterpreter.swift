import SwiftProgram
import TypeChecking

/// Runs the same code in one edition of a repository after another, and keeps what it has checked and lowered of the
/// files that the saves did not reach. Most of a short run is that work. It belongs to one thread at a time.
package final class KeptInterpreter {
  /// The code of a replaced file stays in memory, out of reach, so all is dropped after this many runs.
  private static let mostRuns = 96

  private struct State {
    let interpreter: Interpreter
    let sources: KeptSources
    var runs = 0
  }

  private let library: Library
  private var state: State?

  package init(library: Library) { self.library = library }

  deinit {
    let held = heldChecker
    if state != nil { LargeStack.run { _ in discard() } }
    if let held { library.takeBack(held) }
  }

  /// Works like `Interpreter.with`, but keeps the code between runs.
  ///
  /// - Parameters:
  ///   - file: The file whose code is run.
  ///   - work: It must use the file that it gets, which may be a copy, and it may be called twice. An input watcher
  ///     must watch the same type each time.
  package func run<Result>(
    _ file: SourceFile, among sources: any SourceSet, _ work: (Interpreter, SourceFile) -> Result
  )
    -> Result
  {
    run([file], among: sources) { work($0, $1[0]) }
  }

  /// Does the same for work that starts from several files.
  package func run<Result>(
    _ files: [SourceFile], among sources: any SourceSet, _ work: (Interpreter, [SourceFile]) -> Result
  ) -> Result {
    LargeStack.run { stackFloor in
      let libraryChecker = heldChecker ?? library.borrowChecker(preferring: state?.interpreter.libraryChecker)
      defer { if heldChecker == nil { library.takeBack(libraryChecker) } }

      func run(in current: State) -> Result {
        current.interpreter.budget.meter.pointee.stackFloor = stackFloor
        let result = work(current.interpreter, files.map(current.sources.standIn))
        state = State(interpreter: current.interpreter, sources: current.sources, runs: current.runs + 1)
        rest()
        return result
      }

      if let kept = state, pausedWork != nil {
        kept.interpreter.budget.meter.pointee.stackFloor = stackFloor
        kept.interpreter.endWork()
      }
      if let kept = state, canGoOn(from: kept, with: libraryChecker, to: sources) {
        let result = run(in: kept)
        if state != nil { return result }
      }
      discard()
      return run(in: makeState(sources, checkedBy: libraryChecker))
    }
  }

  package var pausedWork: AnyObject? { state?.interpreter.pausedWork }

  /// Goes on with a run that was paused, in the edition that it had. Returns nil if that cannot be done.
  package func resume<Result>(_ work: (Interpreter) -> Result?) -> Result? {
    guard let interpreter = state?.interpreter, pausedWork != nil else { return nil }
    return LargeStack.run { stackFloor in
      defer { if heldChecker == nil { library.takeBack(interpreter.libraryChecker) } }
      interpreter.budget.meter.pointee.stackFloor = stackFloor
      let result = work(interpreter)
      rest()
      return state == nil ? nil : result
    }
  }

  /// Has the next run read some files again, as it would after a save.
  package func forgetFiles(at paths: Set<String>) { state?.sources.unwantedPaths.formUnion(paths) }

  /// A paused run can go on only with its own checker of the library, and so does not give that back.
  private var heldChecker: TypeChecker? { pausedWork == nil ? nil : state?.interpreter.libraryChecker }

  private func canGoOn(from state: State, with checker: TypeChecker, to sources: any SourceSet) -> Bool {
    state.runs < Self.mostRuns && state.interpreter.libraryChecker === checker && state.sources.move(to: sources)
  }

  private func makeState(_ edition: any SourceSet, checkedBy libraryChecker: TypeChecker) -> State {
    let sources = KeptSources(edition)
    let budget = Budget(cancellation: nil)
    let interpreter = Interpreter(sources, library: library, checkedBy: libraryChecker, budget: budget)
    return State(interpreter: interpreter, sources: sources)
  }

  /// Ends the run unless it is paused. Code that depends on the order in which it was checked is not kept.
  private func rest() {
    guard let state else { return }
    if state.interpreter.program.hasMetExtendedAlias {
      discard()
    } else if pausedWork == nil {
      state.interpreter.endWork()
      state.sources.letGoOfEdition()
    }
  }

  private func discard() {
    state?.interpreter.endWork()
    state?.sources.letGoOfEdition()
    state?.interpreter.discardCode()
    state = nil
  }
}

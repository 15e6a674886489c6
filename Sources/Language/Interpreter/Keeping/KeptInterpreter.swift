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
    if state != nil { LargeStack.run { _ in discard() } }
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
    LargeStack.run { stackFloor in
      let libraryChecker = library.borrowChecker(preferring: state?.interpreter.libraryChecker)
      defer { library.takeBack(libraryChecker) }

      /// Code that depends on the order in which it was checked is not kept.
      func run(in current: State) -> Result {
        current.interpreter.budget.meter.pointee.stackFloor = stackFloor
        let result = work(current.interpreter, current.sources.standIn(for: file))
        current.interpreter.endWork()
        state = State(interpreter: current.interpreter, sources: current.sources, runs: current.runs + 1)
        if current.interpreter.program.hasMetExtendedAlias { discard() }
        current.sources.letGoOfEdition()
        return result
      }

      if let kept = state, canGoOn(from: kept, with: libraryChecker, to: sources) {
        let result = run(in: kept)
        if state != nil { return result }
      }
      discard()
      return run(in: makeState(sources, checkedBy: libraryChecker))
    }
  }

  /// Has the next run read some files again, as it would after a save.
  package func forgetFiles(at paths: Set<String>) { state?.sources.unwantedPaths.formUnion(paths) }

  private func canGoOn(from state: State, with checker: TypeChecker, to sources: any SourceSet) -> Bool {
    state.runs < Self.mostRuns && state.interpreter.libraryChecker === checker && state.sources.move(to: sources)
  }

  private func makeState(_ edition: any SourceSet, checkedBy libraryChecker: TypeChecker) -> State {
    let sources = KeptSources(edition)
    let budget = Budget(cancellation: nil)
    let interpreter = Interpreter(sources, library: library, checkedBy: libraryChecker, budget: budget)
    return State(interpreter: interpreter, sources: sources)
  }

  private func discard() {
    state?.interpreter.discardCode()
    state = nil
  }
}

import SwiftExpressions
import SwiftOutline
import SwiftProgram
import TypeChecking

/// Runs Swift. A result is the one that Swift would give, or it is unknown, with a reason and a place.
///
/// It does no I/O and sees no environment, and every run ends within its budget. Each body is type-checked when it is
/// first called, and then lowered to closures once for each choice of its generic arguments.
package final class Interpreter {
  /// How an evaluation ended.
  package enum Outcome {
    /// The value may be unknown, or have parts that are.
    case value(Value, RuntimeType)
    case halted(Halt)
  }

  package let budget: Budget
  /// This is nil unless the library asks for guesses.
  package let guesses: Guesses?
  /// Whatever the natives of a library need from their host, such as the repository's colour sets.
  package var host: Any?
  /// This makes each read of one of the repository's global or static variables, by calling its second argument, and
  /// gives the value to go on with.
  package var readGlobal: ((Member, () throws -> Value) throws -> Value)?
  /// This must be set before any code is run.
  package var inputWatcher: InputWatcher?
  /// While the host keeps something here, a kept interpreter leaves the run as it is, so that it can be resumed.
  package var pausedWork: AnyObject?
  package private(set) var checker: TypeChecker
  package private(set) var heap: Heap
  package private(set) var scheduler: Scheduler
  package private(set) var observation = Observation()
  /// The state of the generator of random numbers, which starts the same in every run.
  package var randomState: UInt64 = 0
  let library: Library
  let libraryChecker: TypeChecker
  private let sources: any SourceSet
  private(set) lazy var linker = Linker(self)
  private var libraryStates: [ObjectIdentifier: AnyObject] = [:]
  private var types: [SwiftType: RuntimeType] = [:]
  /// The context of running code, in which every type is concrete.
  package private(set) var context: GenericContext

  /// Makes an interpreter for the length of some work, on a thread with a stack that is large enough for it.
  ///
  /// No value, type or member may outlive the work.
  package static func with<Result>(
    _ sources: any SourceSet, library: Library, cancellation: Cancellation? = nil, _ work: (Interpreter) -> Result
  ) -> Result {
    LargeStack.run { stackFloor in
      let libraryChecker = library.borrowChecker()
      defer { library.takeBack(libraryChecker) }
      let budget = Budget(cancellation: cancellation)
      let interpreter = Interpreter(sources, library: library, checkedBy: libraryChecker, budget: budget)
      interpreter.budget.meter.pointee.stackFloor = stackFloor
      defer {
        interpreter.endWork()
        interpreter.discardCode()
      }
      return work(interpreter)
    }
  }

  init(_ sources: any SourceSet, library: Library, checkedBy libraryChecker: TypeChecker, budget: Budget) {
    self.libraryChecker = libraryChecker
    self.sources = sources
    self.library = library
    self.budget = budget
    guesses = library.isGuessing ? Guesses() : nil
    checker = TypeChecker(sources, library: libraryChecker, budget: budget, isGuessing: library.isGuessing)
    context = GenericContext(checker.program, requirements: [], revealsOpaque: true)
    heap = Heap(budget: budget, guesses: guesses)
    scheduler = Scheduler(budget: budget)
  }

  package var program: Program { checker.program }

  /// What the natives of one library keep for the length of a run, by its type.
  package subscript<State: AnyObject>(state type: State.Type) -> State? {
    get { libraryStates[ObjectIdentifier(type)] as? State }
    set { libraryStates[ObjectIdentifier(type)] = newValue }
  }

  /// Starts a program afresh: with no objects, no global that has a value, and a budget of this many steps.
  ///
  /// Code that is ready is kept, unless the last run went over its budget and so may have left some half-checked. Then
  /// members and types that were found before are no longer valid.
  package func startRun(steps: Int) {
    let keepsCode = budget.halt == nil || budget.halt?.cause == .trap
    endRun()
    if !keepsCode {
      discardCode()
      checker = TypeChecker(sources, library: libraryChecker, budget: budget, isGuessing: library.isGuessing)
      context = GenericContext(checker.program, requirements: [], revealsOpaque: true)
      linker = Linker(self)
    }
    guesses?.removeAll()
    heap = Heap(budget: budget, guesses: guesses)
    scheduler = Scheduler(budget: budget)
    randomState = 0
    budget.restart(steps: steps)
  }

  /// Evaluates code as if it stood at the top level of a file, or in one of the file's types or extensions.
  package func evaluate(_ code: String, in file: SourceFile, inside container: Container? = nil) -> Outcome {
    let snippet = SourceFile(code: code, onLine: 1, of: file)
    let all = snippet.tokens.indices
    let parsed = try? ExpressionParser.expression(all, of: snippet.tokens, operators: program.operators(in: file))
    let body = checker.body(giving: parsed ?? Expression(.unreadable, all), of: snippet, in: container)
    return outcome(of: body.result) { try linker.routine(for: body, Substitution()).call(.void) }
  }

  /// Makes a closure without parameters of some statements of a file, which a result builder of the library transforms.
  package func closure(of statements: [Statement], builder: String, in file: SourceFile, inside container: Container?)
    throws -> TypedValue
  {
    let body = checker.body(of: statements, builder: program.libraryType(builder), of: file, in: container)
    let function = FunctionValue(try linker.routine(for: body, Substitution()))
    return TypedValue(.function(function), type(context.reduce(.function([], result: body.result))))
  }

  /// Reads a global or static variable or an enum's case, or else a property of an instance.
  package func value(of use: MemberUse, on instance: Value? = nil) -> Outcome {
    outcome(of: context.substitute(program.signature(of: use.member).result, use.substitution)) {
      let owner = use.member.owner.map { use.selfType ?? $0.selfType.applying(use.substitution) }
      var receiver = instance ?? owner.map { .type(type(context.reduce($0))) } ?? .void
      return try Dispatcher(use, access: .usual, linker: linker).accessor(for: receiver).get(&receiver, [])
    }
  }

  /// The type must be concrete and reduced.
  package func type(_ type: SwiftType) -> RuntimeType {
    if let known = types[type] { return known }
    let made = RuntimeType(type, identity: types.count, in: self)
    types[type] = made
    return made
  }

  /// One of the library's types, such as `libraryType("Array", element)`.
  package func libraryType(_ name: String, _ arguments: RuntimeType...) -> RuntimeType {
    let bare = context.reduce(program.libraryType(name))
    return type(bare.nominal.map { arguments.isEmpty ? bare : .nominal($0, arguments.map(\.type)) } ?? bare)
  }

  /// Runs something that gives a value of a type, and catches whatever ends it early.
  package func outcome(of resultType: SwiftType, _ work: () throws -> Value) -> Outcome {
    do {
      let value = try work()
      let type = type(context.reduce(resultType))
      return budget.halt.map(Outcome.halted) ?? .value(value, type)
    } catch let halt as Halt {
      return .halted(halt)
    } catch {
      let cause = (error as? Abandon)?.cause ?? Unknown("it throws an error")
      return budget.halt.map(Outcome.halted) ?? .value(.unknown(cause), type(.unknown(cause)))
    }
  }

  /// Lets go of the last run's values and of all that the host gave.
  func endWork() {
    endRun()
    readGlobal = nil
    inputWatcher = nil
    host = nil
  }

  private func endRun() {
    scheduler.stopAll()
    pausedWork = nil
    libraryStates = [:]
    heap.removeAll()
    observation = Observation()
    linker.forgetGlobals()
  }

  func discardCode() {
    linker.discardCode()
    for type in types.values { type.discardAnswers() }
    types = [:]
  }
}

import Interpreter

/// `Task`, its cancellation, `async let`, continuations and global actors.
enum Tasks {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct Task<Success, Failure: Error>: Hashable",
      [
        .source(
          """
          let _state = _TaskState()
          let _promise = _Promise<Success>()
          init(_starting operation: @escaping () throws -> Success) {
            let promise = _promise
            _state.start(operation) { promise.settle($0) }
          }
          var isCancelled: Bool { _state.isCancelled }
          func cancel() { _state.cancel() }
          var value: Success {
            get async throws { try _promise.get() }
          }
          var result: Result<Success, Failure> {
            get async {
              do {
                return .success(try _promise.get())
              } catch {
                return .failure(error as! Failure)
              }
            }
          }
          static func == (lhs: Self, rhs: Self) -> Bool { lhs._state === rhs._state }
          func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(_state)) }
          """)
      ]),
    starting(failure: "Never", effects: "async", mark: "@_closureDoesNotThrow"),
    starting(failure: "any Error", effects: "async throws", mark: "@_closureThrows"),
    LibraryTable(
      "extension Task where Success == Never, Failure == Never",
      [
        .source(
          """
          static var isCancelled: Bool { _Scheduler.currentState?.isCancelled ?? false }
          static func checkCancellation() throws {
            if isCancelled { throw CancellationError() }
          }
          static func yield() async { _Scheduler.park(seconds: 0) }
          static func sleep(nanoseconds duration: UInt64) async throws { try _sleep(seconds: Double(duration) / 1e9) }
          static func sleep(for duration: Duration, tolerance: Duration? = nil) async throws {
            try _sleep(seconds: duration._seconds)
          }
          static func _sleep(seconds: Double) throws {
            guard _Scheduler.isKnown(seconds), !isCancelled else { throw CancellationError() }
            let number = _Scheduler.currentNumber
            _Scheduler.currentState?.cancellationHandlers.append { _Scheduler.wake(number) }
            _Scheduler.park(seconds: seconds)
            _Scheduler.currentState?.cancellationHandlers.removeLast()
            try checkCancellation()
          }
          """)
      ]),
    LibraryTable(
      "struct TaskPriority: RawRepresentable, Comparable",
      [
        .source(
          """
          var rawValue: UInt8
          init(rawValue: UInt8) { self.rawValue = rawValue }
          static var high: TaskPriority { TaskPriority(rawValue: 25) }
          static var medium: TaskPriority { TaskPriority(rawValue: 21) }
          static var low: TaskPriority { TaskPriority(rawValue: 17) }
          static var background: TaskPriority { TaskPriority(rawValue: 9) }
          static var userInitiated: TaskPriority { high }
          static var utility: TaskPriority { low }
          static func < (lhs: TaskPriority, rhs: TaskPriority) -> Bool { lhs.rawValue < rhs.rawValue }
          """)
      ]),
    LibraryTable(
      "struct CancellationError: Error, CustomStringConvertible, CustomDebugStringConvertible",
      [
        .source(
          """
          init() {}
          var description: String { "CancellationError()" }
          var debugDescription: String { "Swift.CancellationError()" }
          """)
      ]),
    LibraryTable(
      "final class _AsyncLet<Value>",
      [
        .source(
          """
          let state = _TaskState()
          let promise = _Promise<Value>()
          init(_ operation: @escaping () async throws -> Value) {
            let promise = promise
            let parent = _Scheduler.currentState
            let key = parent?.adopt(state)
            state.start(operation) { outcome in
              parent?.children[key!] = nil
              promise.settle(outcome)
            }
          }
          var value: Value {
            get async throws { try promise.get() }
          }
          deinit {
            state.cancel()
            promise.wait()
          }
          """)
      ]),
    continuation("CheckedContinuation"),
    continuation("UnsafeContinuation"),
    LibraryTable(
      globalsOf: "Swift",
      [
        suspending("Checked"),
        suspending("Unsafe"),
        .source(
          """
          func withTaskCancellationHandler<T>(
            operation: () async throws -> T, onCancel handler: () -> Void
          ) async rethrows -> T {
            guard let state = _Scheduler.currentState else { return try await operation() }
            if state.isCancelled { handler() }
            state.cancellationHandlers.append(handler)
            defer { state.cancellationHandlers.removeLast() }
            return try await operation()
          }
          """),
      ]),

    LibraryTable(
      "protocol GlobalActor",
      [
        .source(
          """
          associatedtype ActorType: Actor
          static var shared: ActorType { get }
          """)
      ]),
    LibraryTable(
      "final actor MainActor: GlobalActor",
      [
        .source(
          """
          static let shared = MainActor()
          init() {}
          static func run<T>(resultType: T.Type = T.self, body: () throws -> T) async rethrows -> T { try body() }
          static func assumeIsolated<T>(_ operation: () throws -> T) rethrows -> T { try operation() }
          """)
      ]),
    LibraryTable("protocol Observable", module: "Observation"),
  ]

  private static func starting(failure: String, effects: String, mark: String) -> LibraryTable {
    let parameters = """
      name: String? = nil, priority: TaskPriority? = nil, operation: @escaping () \(effects) -> Success
      """
    return LibraryTable(
      "extension Task where Failure == \(failure)",
      [
        .source(
          """
          \(mark) init(\(parameters)) { self.init(_starting: operation) }
          \(mark) static func detached(\(parameters)) -> Task<Success, Failure> {
            let task = Task<Success, Failure>(_starting: operation)
            task._state.locals = [:]
            return task
          }
          """)
      ])
  }

  private static func continuation(_ name: String) -> LibraryTable {
    LibraryTable(
      "struct \(name)<T, E: Error>",
      [
        .source(
          """
          let _promise = _Promise<T>()
          init(_unresumed: Void) {}
          func _resume(_ outcome: _Outcome<T>) {
            if _promise.isSettled { _trap("a continuation is resumed twice") }
            _promise.settle(outcome)
          }
          func resume(returning value: T) { _resume(.returned(value)) }
          func resume(throwing error: E) { _resume(.threw(error)) }
          func resume() where T == Void { _resume(.returned(())) }
          func resume(with result: Result<T, E>) { _resume(_Scheduler.attempt { try result.get() }) }
          func resume<Failure: Error>(with result: Result<T, Failure>) where E == any Error {
            _resume(_Scheduler.attempt { try result.get() })
          }
          """)
      ])
  }

  private static func suspending(_ kind: String) -> LibraryTable.Entry {
    .source(
      """
      func with\(kind)Continuation<T>(_ body: (\(kind)Continuation<T, Never>) -> Void) async -> T {
        let continuation = \(kind)Continuation<T, Never>(_unresumed: ())
        body(continuation)
        return try! continuation._promise.get()
      }
      func with\(kind)ThrowingContinuation<T>(_ body: (\(kind)Continuation<T, any Error>) -> Void) async throws -> T {
        let continuation = \(kind)Continuation<T, any Error>(_unresumed: ())
        body(continuation)
        return try continuation._promise.get()
      }
      """)
  }
}

import Interpreter
import SwiftProgram

/// What tasks, groups and streams are built from: the scheduler's operations, a task's state, and a value to wait for.
///
/// Whatever a task waits for holds its state, and the state holds its closures. So when code that cannot be run gets
/// hold of a task or a continuation, all that the task could go on to change becomes unknown.
enum Scheduling {
  static let tables: [LibraryTable] = [
    LibraryTable("enum _Scheduler", operations),
    LibraryTable(
      "enum _Outcome<Value>",
      [
        .source(
          """
          case returned(Value)
          case threw(any Error)
          func get() throws -> Value {
            switch self {
            case .returned(let value): return value
            case .threw(let error): throw error
            }
          }
          """)
      ]),
    LibraryTable(
      "final class _TaskState",
      [
        .source(
          """
          var isCancelled = false
          var operation: Any?
          var cancellationHandlers: [() -> Void] = []
          var children: [Int: _TaskState] = [:]
          var startedChildren = 0
          var locals = _TaskLocals.current

          func start<Value>(
            _ operation: @escaping () throws -> Value, then finish: @escaping (_Outcome<Value>) -> Void
          ) {
            self.operation = (operation, finish)
            var pending: (() throws -> Value)? = operation
            _Scheduler.spawn(as: self) {
              let outcome = _Scheduler.attempt(pending!)
              pending = nil
              self.operation = nil
              finish(outcome)
            }
          }

          /// Returns the child's key, which is to be removed when the child has finished.
          func adopt(_ child: _TaskState) -> Int {
            startedChildren += 1
            children[startedChildren] = child
            child.isCancelled = isCancelled
            return startedChildren
          }

          func cancel() {
            guard !isCancelled else { return }
            isCancelled = true
            for handler in cancellationHandlers.reversed() { handler() }
            for child in children.values { child.cancel() }
          }
          """)
      ]),
    LibraryTable(
      "final class _Promise<Value>",
      [
        .source(
          """
          var isSettled = false
          var outcome: _Outcome<Value>?
          var waiters: [(number: Int, state: _TaskState?)] = []

          func settle(_ outcome: _Outcome<Value>) {
            self.outcome = .some(outcome)
            isSettled = true
            for waiter in waiters { _Scheduler.wake(waiter.number) }
            waiters = []
          }

          func wait() {
            while !isSettled {
              waiters.append((_Scheduler.currentNumber, _Scheduler.currentState))
              _Scheduler.park(waitingFor: self)
            }
          }

          func get() throws -> Value {
            wait()
            return try outcome!.get()
          }
          """)
      ]),
  ]

  private static let operations: [LibraryTable.Entry] = [
    .native("static var now: Double") { .double($0.interpreter.scheduler.now) },
    .native("static var currentNumber: Int") { .int($0.interpreter.scheduler.currentTask) },
    // The main task and the blocks of dispatch queues have no state, since nothing can cancel them.
    .native("static var currentState: _TaskState?") { $0.interpreter.scheduler.context },
    .native("static func spawn(as state: _TaskState?, _ work: @escaping () -> Void)") { call in
      let state = call[0]
      let work = try call[1].asFunction
      try call.interpreter.scheduler.spawn { [unowned interpreter = call.interpreter] in
        interpreter.scheduler.context = state
        do {
          _ = try work()
        } catch let abandon as Abandon {
          interpreter.heap.escape(.function(work), because: abandon.cause)
        }
      }
      return .void
    },
    // The outcome of code that is abandoned is unknown, and is passed on like any other.
    .native("static func attempt<Value>(_ operation: () throws -> Value) -> _Outcome<Value>") { call in
      do {
        return .enumCase(0, payload: Record.make([try call[0].asFunction()]))
      } catch let thrown as Thrown {
        return .enumCase(1, payload: Record.make([thrown.error]))
      }
    },
    .native("static func wake(_ number: Int)") { call in
      call.interpreter.scheduler.wake(try call[0].asInt)
      return .void
    },
    // If the wait could never end, the call is abandoned, which makes its argument's variables unknown.
    .native("static func park(waitingFor object: AnyObject)") { call in
      try call.interpreter.scheduler.park()
      return .void
    },
    .native("static func park(seconds: Double)") { call in
      try call.interpreter.scheduler.park(seconds: try call[0].asDouble)
      return .void
    },
    // This is unknown for a time that is, which lets code give up before it sleeps for that time.
    .native("static func isKnown(_ seconds: Double) -> Bool") { _ in .bool(true) },
  ]
}
